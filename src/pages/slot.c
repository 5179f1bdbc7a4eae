#include "pages/slot.h"

#include "engine/maze/levels.h"
#include "scene/text.h"

#include <string.h>

static const double DOT_PITCH = 0.56, DOT_SHARE = 0.7; /* In ems; of the pitch. */
static const double LEAST_DOT_PITCH = 5;
static const double ID_EMS = 0.66; /* For each character. */

enum { STARS_PAST_LEVELS = 5 };

static Size measure_dots(double type_size)
{
    double pitch = MAX(DOT_PITCH * type_size, LEAST_DOT_PITCH);
    return (Size){pitch * (LEVEL_COUNT - 1 + DOT_SHARE), pitch * DOT_SHARE};
}

/* A row of dots, `level` of them filled. */
static void draw_dots(Canvas *canvas, uint32_t level, Rect box)
{
    double pitch = (box.width - box.height) / (LEVEL_COUNT - 1);
    double rim = MAX(box.height * 0.11, canvas->least_line);
    Path *all = path_new();
    Path *hollow = path_new();
    for (uint32_t dot = 0; dot < LEVEL_COUNT; dot++) {
        Point center = {box.x + box.height / 2 + dot * pitch, rect_center(box).y};
        path_add_dot(all, center);
        if (dot >= level) {
            path_add_dot(hollow, center);
        }
    }
    canvas_stroke(canvas, all, box.height, TONE_TEXT);
    canvas_stroke(canvas, hollow, box.height - 2 * rim, TONE_PAPER);
}

static void draw_stars(Canvas *canvas, Rect box)
{
    double pitch = box.width / STARS_PAST_LEVELS;
    for (int star = 0; star < STARS_PAST_LEVELS; star++) {
        Point center = {box.x + (star + 0.5) * pitch, rect_center(box).y};
        canvas_fill(canvas, path_new_star(center, pitch * 0.48), TONE_TEXT);
    }
}

/* Print lines up with the maze's sides, unless the maze is too narrow for it. */
static Rect narrow_to(Rect strip, const SlotText *text, const Figure *figure, double least_width)
{
    if (text->fills_width) {
        return strip;
    }
    double width = MIN(MAX(figure_bounds(figure).width, least_width), strip.width);
    return rect_around(rect_center(strip), (Size){width, strip.height});
}

/* Each of these draws at the right of the label's line, and returns the width that it took. */
static double draw_level_as_star(Canvas *canvas, const SlotText *text, Type type, Rect line)
{
    g_autofree char *number = g_strdup_printf("%u%s", text->level, text->is_past_levels ? "+" : "");
    Rect used = text_draw(canvas, number, type, line);
    canvas_fill(
        canvas,
        path_new_star((Point){used.x - type.size * 0.6, rect_center(line).y}, type.size * 0.46),
        type.tone);
    return used.width + type.size * 1.1;
}

static double draw_level_as_dots(Canvas *canvas, const SlotText *text, Size dots, Rect line)
{
    Point center = {rect_right(line) - dots.width / 2, rect_center(line).y};
    if (text->is_past_levels) {
        draw_stars(canvas, rect_around(center, dots));
    } else {
        draw_dots(canvas, text->level, rect_around(center, dots));
    }
    return dots.width;
}

static void draw_label(const SlotText *text, const SlotParts *parts, const Figure *figure,
                       Canvas *canvas)
{
    double small = type_small_size(figure->spec.settings->text_size.value);
    Type type = {
        .size = parts->label_size, .is_bold = true, .tone = TONE_TEXT, .may_shorten = true};
    Type aside = {.size = MAX(small, type.size * 0.75), .tone = TONE_QUIET, .align = ALIGN_RIGHT};
    Size dots = measure_dots(type.size);
    double gap = type.size * 0.6;
    double wanted = text->level > 0 ? dots.width : text_width(canvas, text->note, aside);
    Rect line = narrow_to(parts->label, text, figure,
                          text_width(canvas, text->label, type) + wanted + 2 * gap);
    double taken = 0;
    if (text->level > 0) {
        taken = parts->label.width > 2.1 * dots.width
                    ? draw_level_as_dots(canvas, text, dots, line)
                    : draw_level_as_star(canvas, text, aside, line);
    } else if (text->note != NULL) {
        /* The smaller note shares the label's baseline. */
        Rect box = rect_inset(line, (Insets){.left = line.width * 0.5});
        box.y += text_baseline(0, type.size) - text_baseline(0, aside.size);
        Rect used = text_draw(canvas, text->note, aside, box);
        taken = used.width;
        if (text->linked_page > 0) {
            canvas_link(canvas, used, text->linked_page);
        }
    }
    line.width -= taken > 0 ? taken + gap : 0;
    text_draw(canvas, text->label, type, line);
}

/* Left to wrap, IDs side by side would each break in another place, or shrink. */
static char *break_in_middle(const char *id)
{
    const char *dash = strchr(id + strlen(id) / 2 - 2, '-');
    return dash != NULL ? g_strdup_printf("%.*s\n%s", (int)(dash + 1 - id), id, dash + 1)
                        : g_strdup(id);
}

static void draw_caption(const SlotText *text, const SlotParts *parts, const Figure *figure,
                         Canvas *canvas)
{
    double text_size = figure->spec.settings->text_size.value;
    Type id = {.size = type_id_size(text_size), .tone = TONE_QUIET};
    Type reference = {.size = type_small_size(text_size), .tone = TONE_QUIET, .align = ALIGN_RIGHT};
    double id_width = text->id ? (double)strlen(text->id) * ID_EMS * id.size : 0;
    double reference_width =
        text->reference ? (double)strlen(text->reference) * 0.55 * reference.size : 0;
    Rect box = narrow_to(parts->caption, text, figure,
                         parts->stacks_caption ? MAX(id_width, reference_width)
                                               : id_width + reference_width);
    if (text->reference != NULL) {
        reference.align = parts->stacks_caption ? ALIGN_LEFT : ALIGN_RIGHT;
        Rect line = parts->stacks_caption ? rect_cut_top(&box, LINE_PITCH * reference.size) : box;
        Rect used = text_draw(canvas, text->reference, reference, line);
        canvas_link(canvas, used, text->linked_page);
        box.width -= parts->stacks_caption ? 0 : used.width + id.size;
    }
    bool has_two_lines =
        text->id != NULL && id_width > box.width && box.height > 1.9 * LINE_PITCH * id.size;
    g_autofree char *lines = has_two_lines ? break_in_middle(text->id) : g_strdup(text->id);
    text_draw(canvas, lines, id, box);
}

void slot_draw_text(const SlotText *text, const SlotParts *parts, const Figure *figure,
                    Canvas *canvas)
{
    if (parts->label.height > 0) {
        draw_label(text, parts, figure, canvas);
    }
    if (parts->caption.height > 0) {
        draw_caption(text, parts, figure, canvas);
    }
}
