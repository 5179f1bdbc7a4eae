#include "plan/page_features.h"

Rect page_features_puzzle_area(const PlannedChapter *chapter, const PageFormat *format,
                               uint32_t page)
{
    Rect area = page_format_live_area(format, page);
    Rect frame = page_format_frame_area(format, page);
    double gap = MIN(frame.width, frame.height) / 40;
    for (uint32_t i = 0; i < chapter->settings->frame.value.count; i++) {
        area = rect_overlap(
            rect_shrink(frame_fit(&chapter->frames[i], frame, format->has_bleed).clear, gap), area);
    }
    return area;
}

static bool has_running_heads(const Plan *plan)
{
    return plan->book->running_heads.value &&
           (plan->book->title.value != NULL || plan->config->chapters[0].name != NULL);
}

/* Pupils must not see each other's levels, a closed maze or a lesson has none, and a
 * scene is for a child who needs none. */
bool page_features_shows_level(const Plan *plan, const Settings *chapter)
{
    return plan->book->level_dots.value && plan->pupils == NULL &&
           chapter->markers.value != MARKERS_NONE && chapter->markers.value != MARKERS_SCENE &&
           chapter->lesson.value.kind == LESSON_NONE;
}

/* A sheet's only maze needs no number. */
static bool has_label_line(const Plan *plan, const PlannedChapter *chapter)
{
    const char *label = chapter->settings->label.value;
    bool shows_level = page_features_shows_level(plan, chapter->settings);
    if (label != NULL) {
        return *label != '\0' || shows_level;
    }
    bool is_only_maze =
        plan->book->worksheet.value && chapter->count == 1 && plan->chapter_count == 1;
    return !is_only_maze || (shows_level && !plan_has_sets(plan));
}

PageFeatures page_features_of_puzzles(const Plan *plan, const PlannedChapter *chapter)
{
    const Settings *book = plan->book;

    double width = page_features_puzzle_area(chapter, &plan->main.format, 1).width;
    bool is_worksheet = book->worksheet.value;
    Answers answers = book->answers.value;
    return (PageFeatures){
        .text_size = book->text_size.value,
        .has_running_head =
            has_running_heads(plan) && chapter->settings->markers.value != MARKERS_SCENE,
        .has_page_number = book->page_numbers.value,
        .has_name_line = is_worksheet,
        .has_heading = is_worksheet && (book->title.value != NULL || chapter->name != NULL),
        .instruction_lines =
            reference_count_lines(chapter->instructions, width / book->text_size.value),
        .has_label = has_label_line(plan, chapter),
        .has_id = book->ids.value,
        .has_reference =
            book->page_numbers.value && (answers == ANSWERS_END || answers == ANSWERS_CHAPTER),
        .markers = chapter->settings->markers.value,
    };
}

PageFeatures page_features_of_key(const Plan *plan, const PlannedChapter *chapter)
{
    const Settings *book = plan->book;
    Markers markers = chapter->settings->markers.value;
    bool is_plain = markers == MARKERS_NONE || markers == MARKERS_DOTS;
    return (PageFeatures){
        .text_size = book->text_size.value,
        .has_page_number = book->page_numbers.value,
        .has_heading = true,
        .has_label = true,
        .has_id =
            book->ids.value && book->worksheet.value, /* Tells two pupils of one name apart. */
        .markers = is_plain ? markers : MARKERS_ARROWS,
    };
}

PageFeatures page_features_of_prose(const Plan *plan)
{
    return (PageFeatures){.text_size = plan->book->text_size.value,
                          .has_page_number = plan->book->page_numbers.value};
}
