#include "render/page_heads.h"

#include "plan/wording.h"
#include "render/text.h"

static const double RULE = 0.5;
static const double NAME_SHARE = 0.66; /* Of the line; the date has the rest. */

static void draw_running_head(const Leaf *leaf, Canvas *canvas)
{
    const char *title = leaf->plan->book->title.value;
    const char *chapter = plan_chapter_of(leaf->plan, leaf->page->first)->name;
    bool is_right = leaf->number % 2 == 1;
    Rect part = leaf->parts.running_head;
    Type type = {.size = layout_small_size(leaf->furniture.text_size),
                 .color = QUIET,
                 .align = is_right ? ALIGN_RIGHT : ALIGN_LEFT,
                 .anchor = ANCHOR_TOP,
                 .may_shorten = true};
    Rect line = rect_cut_top(&part, type.size * 1.6);
    text_draw(canvas, (is_right && chapter != NULL) || title == NULL ? chapter : title, type, line);
    canvas_rule(canvas, (Point){line.x, part.y}, (Point){rect_right(line), part.y}, RULE, FAINT);
}

/* A word, and then a line to write on, or the filling where that is known. */
static void draw_blank(Canvas *canvas, const char *word, const char *filling, double size, Rect box)
{
    double baseline = rect_bottom(box) - size * 0.6;
    Type type = {.size = size, .color = BLACK, .anchor = ANCHOR_BOTTOM};
    Rect word_box = {box.x, box.y, box.width * 0.6, baseline + size * 0.31 - box.y};
    double start = rect_right(text_draw(canvas, word, type, word_box)) + size * 0.5;
    double rule = baseline + size * (filling != NULL ? 0.5 : 0.15);
    if (filling == NULL) {
        canvas_rule(canvas, (Point){start, rule}, (Point){rect_right(box), rule}, RULE, BLACK);
        return;
    }
    type.size = size * 1.5;
    type.is_bold = true;
    text_draw(canvas, filling, type,
              (Rect){start, box.y, rect_right(box) - start, baseline + type.size * 0.31 - box.y});
}

static void draw_name_line(const Leaf *leaf, const MazeSet *set, Canvas *canvas)
{
    double size = leaf->furniture.text_size;
    Rect line = leaf->parts.name_line;
    if (set->version > 0) {
        g_autofree char *version = wording_set_name(leaf->plan, set);
        Type type = {.size = size,
                     .is_bold = true,
                     .color = BLACK,
                     .align = ALIGN_RIGHT,
                     .anchor = ANCHOR_BOTTOM};
        Rect box = rect_inset(line, (Insets){.left = line.width * 0.75, .bottom = size * 0.29});
        line.width -= text_draw(canvas, version, type, box).width + 1.5 * size;
    }
    double name_width = line.width * NAME_SHARE;
    draw_blank(canvas, plan_phrase(leaf->plan, PHRASE_NAME), set->pupil, size,
               (Rect){line.x, line.y, name_width - 1.5 * size, line.height});
    draw_blank(canvas, plan_phrase(leaf->plan, PHRASE_DATE), NULL, size,
               rect_inset(line, (Insets){.left = name_width}));
}

/* aside, unless it is NULL, stands small at the right. */
static void draw_heading(const Leaf *leaf, const char *heading, const char *aside, Canvas *canvas)
{
    double text_size = leaf->furniture.text_size;
    Rect line = leaf->parts.heading;
    Type large = {.size = layout_heading_size(text_size), .is_bold = true, .color = BLACK};
    Type small = {
        .size = text_size * 0.9, .color = QUIET, .align = ALIGN_RIGHT, .may_shorten = true};
    if (aside != NULL) {
        double taken = MIN(text_width(canvas, heading, large) + large.size, line.width * 0.65);
        double drop = text_baseline(0, large.size) - text_baseline(0, small.size);
        Rect box = rect_inset(line, (Insets){.left = taken, .top = 2 * drop});
        line.width -= text_draw(canvas, aside, small, box).width + text_size;
    }
    text_draw(canvas, heading, large, line);
}

void page_heads_draw_for_puzzles(const Leaf *leaf, Canvas *canvas)
{
    const Plan *plan = leaf->plan;
    const PlannedChapter *chapter = plan_chapter_of(plan, leaf->page->first);
    const char *title = plan->book->title.value;
    if (leaf->furniture.has_running_head) {
        draw_running_head(leaf, canvas);
    }
    if (leaf->furniture.has_name_line) {
        draw_name_line(leaf, &plan->sets[plan->mazes[leaf->page->first].set], canvas);
    }
    if (leaf->furniture.has_heading) {
        draw_heading(leaf, title ? title : chapter->name, title ? chapter->name : NULL, canvas);
    }
    Type type = {.size = leaf->furniture.text_size, .color = BLACK, .anchor = ANCHOR_TOP};
    text_draw(canvas, chapter->instructions, type, leaf->parts.instructions);
}

void page_heads_draw_for_key(const Leaf *leaf, Canvas *canvas)
{
    const Plan *plan = leaf->plan;
    const PlannedChapter *chapter = plan_chapter_of(plan, leaf->page->first);
    bool is_one_chapter =
        chapter == plan_chapter_of(plan, leaf->page->first + leaf->page->count - 1);
    const char *aside = leaf->document == &plan->key || plan_has_sets(plan)
                            ? plan->book->title.value
                        : is_one_chapter && plan->book->running_heads.value ? chapter->name
                                                                            : NULL;
    draw_heading(leaf, plan_phrase(plan, PHRASE_ANSWERS), aside, canvas);
    Rect line = leaf->parts.heading;
    double y = rect_bottom(line) + leaf->furniture.text_size * 0.15;
    canvas_rule(canvas, (Point){line.x, y}, (Point){rect_right(line), y}, RULE, FAINT);
}
