#include "plan/furniture.h"

static const double LETTER_EMS = 0.54; /* On average, in running text. */
static const double CONTENTS_ROW_EMS = 2.2;
enum { MOST_INSTRUCTION_LINES = 8 };

PageFormat furniture_tightest_format(const Settings *book)
{
    return page_format_of_book(book, UINT32_MAX);
}

Rect furniture_puzzle_area(const PlannedChapter *chapter, const PageFormat *format, uint32_t page)
{
    Rect live = page_format_live_area(format, page);
    if (chapter->settings->frame.value == NULL) {
        return live;
    }
    Rect frame = page_format_frame_area(format, page);
    Rect clear = {frame.x + chapter->clear.x * frame.width,
                  frame.y + chapter->clear.y * frame.height, chapter->clear.width * frame.width,
                  chapter->clear.height * frame.height};
    clear = rect_shrink(clear, MIN(frame.width, frame.height) / 40);
    return rect_inset(clear, (Insets){MAX(live.x - clear.x, 0), MAX(live.y - clear.y, 0),
                                      MAX(rect_right(clear) - rect_right(live), 0),
                                      MAX(rect_bottom(clear) - rect_bottom(live), 0)});
}

static uint32_t count_lines(const char *text, double ems_in_line)
{
    g_auto(GStrv) paragraphs = g_strsplit(text ? text : "", "\n", -1);
    uint32_t lines = 0;
    for (size_t i = 0; paragraphs[i] != NULL; i++) {
        double ems = (double)g_utf8_strlen(paragraphs[i], -1) * LETTER_EMS;
        lines += 1 + (uint32_t)(ems / MAX(ems_in_line, 1));
    }
    return MIN(lines, MOST_INSTRUCTION_LINES);
}

static bool has_running_heads(const Plan *plan)
{
    return plan->book->running_heads.value &&
           (plan->book->title.value != NULL || plan->config->chapters[0].name != NULL);
}

/* Pupils must not see each other's levels, and a closed maze or a lesson has none. */
bool furniture_shows_level(const Plan *plan, const Settings *chapter)
{
    return plan->book->level_dots.value && plan->pupils == NULL &&
           chapter->markers.value != MARKERS_NONE && chapter->lesson.value.kind == LESSON_NONE;
}

/* A sheet's only maze needs no number. */
static bool has_label_line(const Plan *plan, const PlannedChapter *chapter)
{
    const char *label = chapter->settings->label.value;
    bool shows_level = furniture_shows_level(plan, chapter->settings);
    if (label != NULL) {
        return *label != '\0' || shows_level;
    }
    bool is_only_maze =
        plan->book->worksheet.value && chapter->count == 1 && plan->chapter_count == 1;
    return !is_only_maze || (shows_level && !plan_has_sets(plan));
}

Furniture furniture_of_puzzles(const Plan *plan, const PlannedChapter *chapter)
{
    const Settings *book = plan->book;
    PageFormat format = furniture_tightest_format(book);
    double width = furniture_puzzle_area(chapter, &format, 1).width;
    bool is_worksheet = book->worksheet.value;
    Answers answers = book->answers.value;
    return (Furniture){
        .text_size = book->text_size.value,
        .has_running_head = has_running_heads(plan),
        .has_page_number = book->page_numbers.value,
        .has_name_line = is_worksheet,
        .has_heading = is_worksheet && (book->title.value != NULL || chapter->name != NULL),
        .instruction_lines = count_lines(chapter->instructions, width / book->text_size.value),
        .has_label = has_label_line(plan, chapter),
        .has_id = book->ids.value,
        .has_reference =
            book->page_numbers.value && (answers == ANSWERS_END || answers == ANSWERS_CHAPTER),
        .markers = chapter->settings->markers.value,
    };
}

Furniture furniture_usual(const Plan *plan)
{
    bool is_worksheet = plan->book->worksheet.value;
    return (Furniture){.text_size = USUAL_TEXT_SIZE,
                       .has_running_head = !is_worksheet,
                       .has_page_number = !is_worksheet,
                       .has_name_line = is_worksheet,
                       .has_heading = is_worksheet,
                       .instruction_lines = is_worksheet,
                       .has_label = true,
                       .has_id = true,
                       .has_reference = !is_worksheet,
                       .markers = MARKERS_ARROWS};
}

Furniture furniture_fullest(const Plan *plan, const PlannedChapter *chapter)
{
    Furniture fullest = furniture_usual(plan);
    Furniture real = furniture_of_puzzles(plan, chapter);
    fullest.text_size = MAX(fullest.text_size, real.text_size);
    fullest.instruction_lines = MAX(fullest.instruction_lines, real.instruction_lines);
    fullest.markers = real.markers == MARKERS_NONE ? fullest.markers : real.markers;
    return fullest;
}

Furniture furniture_of_key(const Plan *plan, const PlannedChapter *chapter)
{
    const Settings *book = plan->book;
    Markers markers = chapter->settings->markers.value;
    bool is_plain = markers == MARKERS_NONE || markers == MARKERS_DOTS;
    return (Furniture){
        .text_size = book->text_size.value,
        .has_page_number = book->page_numbers.value,
        .has_heading = true,
        .has_label = true,
        .has_id =
            book->ids.value && book->worksheet.value, /* Tells two pupils of one name apart. */
        .markers = is_plain ? markers : MARKERS_ARROWS,
    };
}

Furniture furniture_of_prose(const Plan *plan)
{
    return (Furniture){.text_size = plan->book->text_size.value,
                       .has_page_number = plan->book->page_numbers.value};
}

uint32_t furniture_contents_rows(const Plan *plan)
{
    Furniture furniture = furniture_of_prose(plan);
    PageFormat format = furniture_tightest_format(plan->book);
    double height = layout_page(page_format_live_area(&format, 1), &furniture).body.height;
    return (uint32_t)MAX(
        height * (1 - CONTENTS_HEADING_SHARE) / (CONTENTS_ROW_EMS * furniture.text_size), 1);
}
