#include "pages/page_heads.h"

#include "plan/wording.h"
#include "scene/text.h"

static const double RULE = 0.5;
static const double NAME_SHARE = 0.66; /* Of the line; the date has the rest. */

static void draw_running_head(const PageLayout *layout, Canvas *canvas)
{
    const char *title = layout->plan->book->title.value;
    const char *chapter = plan_chapter_of(layout->plan, layout->page->first)->name;
    bool is_right = layout->number % 2 == 1;
    Rect part = layout->parts.running_head;
    Type type = {.size = type_small_size(layout->features.text_size),
                 .tone = TONE_QUIET,
                 .align = is_right ? ALIGN_RIGHT : ALIGN_LEFT,
                 .anchor = ANCHOR_TOP,
                 .may_shorten = true};
    Rect line = rect_cut_top(&part, type.size * 1.6);
    text_draw(canvas, (is_right && chapter != NULL) || title == NULL ? chapter : title, type, line);
    canvas_rule(canvas, (Point){line.x, part.y}, (Point){rect_right(line), part.y}, RULE,
                TONE_FAINT);
}

/* A word, and then a line to write on, or the filling where that is known. */
static void draw_blank(Canvas *canvas, const char *word, const char *filling, double size, Rect box)
{
    double baseline = rect_bottom(box) - size * 0.6;
    Type type = {.size = size, .tone = TONE_TEXT, .anchor = ANCHOR_BOTTOM};
    Rect word_box = {box.x, box.y, box.width * 0.6, baseline + size * 0.31 - box.y};
    double start = rect_right(text_draw(canvas, word, type, word_box)) + size * 0.5;
    double rule = baseline + size * (filling != NULL ? 0.5 : 0.15);
    if (filling == NULL) {
        canvas_rule(canvas, (Point){start, rule}, (Point){rect_right(box), rule}, RULE, TONE_TEXT);
        return;
    }
    type.size = size * 1.5;
    type.is_bold = true;
    text_draw(canvas, filling, type,
              (Rect){start, box.y, rect_right(box) - start, baseline + type.size * 0.31 - box.y});
}

static void draw_name_line(const PageLayout *layout, const MazeSet *set, Canvas *canvas)
{
    double size = layout->features.text_size;
    Rect line = layout->parts.name_line;
    if (set->version > 0) {
        g_autofree char *version = wording_set_name(layout->plan, set);
        Type type = {.size = size,
                     .is_bold = true,
                     .tone = TONE_TEXT,
                     .align = ALIGN_RIGHT,
                     .anchor = ANCHOR_BOTTOM};
        Rect box = rect_inset(line, (Insets){.left = line.width * 0.75, .bottom = size * 0.29});
        line.width -= text_draw(canvas, version, type, box).width + 1.5 * size;
    }
    double name_width = line.width * NAME_SHARE;
    draw_blank(canvas, plan_phrase(layout->plan, PHRASE_NAME), set->pupil, size,
               (Rect){line.x, line.y, name_width - 1.5 * size, line.height});
    draw_blank(canvas, plan_phrase(layout->plan, PHRASE_DATE), NULL, size,
               rect_inset(line, (Insets){.left = name_width}));
}

/* aside, unless it is NULL, stands small at the right. */
static void draw_heading(const PageLayout *layout, const char *heading, const char *aside,
                         Canvas *canvas)
{
    double text_size = layout->features.text_size;
    Rect line = layout->parts.heading;
    Type large = {.size = type_heading_size(text_size), .is_bold = true, .tone = TONE_TEXT};
    Type small = {
        .size = text_size * 0.9, .tone = TONE_QUIET, .align = ALIGN_RIGHT, .may_shorten = true};
    if (aside != NULL) {
        double taken = MIN(text_width(canvas, heading, large) + large.size, line.width * 0.65);
        double drop = text_baseline(0, large.size) - text_baseline(0, small.size);
        Rect box = rect_inset(line, (Insets){.left = taken, .top = 2 * drop});
        line.width -= text_draw(canvas, aside, small, box).width + text_size;
    }
    text_draw(canvas, heading, large, line);
}

void page_heads_draw_for_puzzles(const PageLayout *layout, Canvas *canvas)
{
    const Plan *plan = layout->plan;
    const PlannedChapter *chapter = plan_chapter_of(plan, layout->page->first);
    const char *title = plan->book->title.value;
    if (layout->features.has_running_head) {
        draw_running_head(layout, canvas);
    }
    if (layout->features.has_name_line) {
        draw_name_line(layout, &plan->sets[plan->mazes[layout->page->first].set], canvas);
    }
    if (layout->features.has_heading) {
        draw_heading(layout, title ? title : chapter->name, title ? chapter->name : NULL, canvas);
    }
    Type type = {.size = layout->features.text_size, .tone = TONE_TEXT, .anchor = ANCHOR_TOP};
    text_draw(canvas, chapter->instructions, type, layout->parts.instructions);
}

void page_heads_draw_for_key(const PageLayout *layout, Canvas *canvas)
{
    const Plan *plan = layout->plan;
    const PlannedChapter *chapter = plan_chapter_of(plan, layout->page->first);
    bool is_one_chapter =
        chapter == plan_chapter_of(plan, layout->page->first + layout->page->count - 1);
    const char *aside = layout->document == &plan->key || plan_has_sets(plan)
                            ? plan->book->title.value
                        : is_one_chapter && plan->book->running_heads.value ? chapter->name
                                                                            : NULL;
    draw_heading(layout, plan_phrase(plan, PHRASE_ANSWERS), aside, canvas);
    Rect line = layout->parts.heading;
    double y = rect_bottom(line) + layout->features.text_size * 0.15;
    canvas_rule(canvas, (Point){line.x, y}, (Point){rect_right(line), y}, RULE, TONE_FAINT);
}
