#include "scene/text.h"

#include "base/error.h"
#include "base/type_scale.h"

#include <string.h>

static const double BASELINE_DROP = 0.34; /* Below the middle of a line, in ems. */
static const double HEADLINE_SIZE = 24, HEADLINE_PITCH = 1.14;
static const double SHRINK = 0.94, SLACK = 0.05;
enum { QUOTED_CHARACTERS = 30 };

/* Lines stand at our own pitch, since a font's is often too loose for a label. */
typedef struct {
    Fonts *fonts;
    TextSpec spec;
    PangoLayout *layout;
    double pitch, paragraph_gap;
    double first_baseline; /* From the top. */
    Size extent;
} Block;

/* Along a line: where its box or its ink starts, whichever is first, and how far both reach. */
typedef struct {
    double start, width, ink_top, ink_bottom;
} LineSpan;

static LineSpan measure_line(PangoLayoutLine *line)
{
    PangoRectangle ink;
    PangoRectangle box;
    pango_layout_line_get_extents(line, &ink, &box);
    int start = MIN(ink.x, box.x);
    int end = MAX(ink.x + ink.width, box.x + box.width);
    return (LineSpan){pango_units_to_double(start), pango_units_to_double(end - start),
                      pango_units_to_double(ink.y), pango_units_to_double(ink.y + ink.height)};
}

double text_baseline(double y, double size)
{
    return y + BASELINE_DROP * size;
}

/* From the baseline of a line to that of the next. */
static double advance(const Block *block, const GSList *line)
{
    const PangoLayoutLine *next = line->next != NULL ? line->next->data : NULL;
    return block->pitch + (next != NULL && next->is_paragraph_start ? block->paragraph_gap : 0);
}

static void lay_out(Block *block)
{
    block->layout = fonts_lay_out(block->fonts, block->spec);
    double baseline = text_baseline(LINE_PITCH * block->spec.size / 2, block->spec.size);
    double top = 0;
    double bottom = 0;
    double y = 0;
    block->extent.width = 0;
    for (const GSList *line = pango_layout_get_lines_readonly(block->layout); line;
         line = line->next) {
        LineSpan span = measure_line(line->data);
        block->extent.width = MAX(block->extent.width, span.width);
        top = MIN(top, y + baseline + span.ink_top);
        bottom = y + MAX(LINE_PITCH * block->spec.size, baseline + span.ink_bottom);
        y += advance(block, line);
    }
    block->first_baseline = baseline - top;
    block->extent.height = bottom - top;
}

static void wrap(Block *block, double width)
{
    block->spec.width = MAX(width, 1);
    lay_out(block);
}

static Block start_block(Canvas *canvas, const char *text, Type type, double size)
{
    Block block = {.fonts = canvas->assets->fonts,
                   .spec = {text, size, .is_bold = type.is_bold},
                   .paragraph_gap = type.is_prose ? size * 0.6 : 0,
                   .pitch = size * (size >= HEADLINE_SIZE ? HEADLINE_PITCH : LINE_PITCH)};
    lay_out(&block);
    return block;
}

static bool fits(const Block *block, Size room)
{
    return block->extent.width <= room.width + SLACK && block->extent.height <= room.height + SLACK;
}

/* Evens out the lines of a heading, so that no word is left alone on the last. */
static void balance(Block *block, double width)
{
    int lines = pango_layout_get_line_count(block->layout);
    double narrow = width / 2;
    for (int i = 0; lines > 1 && i < 6; i++) {
        double trial = (narrow + width) / 2;
        wrap(block, trial);
        *(pango_layout_get_line_count(block->layout) > lines ? &narrow : &width) = trial;
    }
    wrap(block, width);
}

static Block fit(Canvas *canvas, const char *text, Type type, Size room)
{
    double least = canvas->least_type;
    if (type.may_shorten && strchr(text, '\n') != NULL) {
        text = g_strdelimit(g_string_chunk_insert(canvas->scene->texts, text), "\n", ' ');
    }
    for (int step = 0;; step++) {
        double size = MAX(type.size * pow(SHRINK, step), least);
        Block block = start_block(canvas, text, type, size);
        if (fits(&block, room)) {
            return block;
        }
        /* Ink may overhang a line's box, and a word is broken only when shrinking does not help. */
        double width = room.width - size / 8;
        block.spec.breaks_words = size <= MAX(least, type.size / 2);
        wrap(&block, width);
        if (fits(&block, room) && type.align == ALIGN_CENTER) {
            balance(&block, width);
        }
        if (!fits(&block, room) && size == least && type.may_shorten) {
            block.spec.is_shortened = true;
            lay_out(&block);
        }
        if (fits(&block, room) || size == least) {
            return block;
        }
    }
}

static bool admit(Canvas *canvas, const char *text)
{
    g_autoptr(GError) failure = NULL;
    return text != NULL && *text != '\0' &&
           (fonts_admit(canvas->assets->fonts, text, &failure) ||
            faults_add_from(&canvas->faults, NULL, failure));
}

static void report_overflow(Canvas *canvas, const char *text)
{
    g_autofree char *start =
        g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), QUOTED_CHARACTERS));
    faults_add(&canvas->faults, NULL,
               "\"%s%s\" does not fit its place, even in %g pt type; shorten it, or use larger "
               "paper or fewer mazes a page",
               g_strdelimit(start, "\n", ' '), g_str_equal(start, text) ? "" : "...",
               canvas->least_type);
}

/* indent is the share of its spare width that goes before each line. */
static void add_lines(Canvas *canvas, const Block *block, Rect used, double indent, Type type)
{
    TextItem item = {block->spec, .heading = canvas->text_heading, .tone = type.tone};
    double baseline = used.y + block->first_baseline;
    for (const GSList *link = pango_layout_get_lines_readonly(block->layout); link;
         link = link->next, item.line++) {
        PangoLayoutLine *line = link->data;
        LineSpan span = measure_line(line);
        bool is_mirrored = type.align == ALIGN_LEFT && line->resolved_dir == PANGO_DIRECTION_RTL;
        double start = used.x + (used.width - span.width) * (is_mirrored ? 1 : indent) - span.start;
        item.origin = canvas_text_point(canvas, (Point){start, baseline});
        canvas_add(canvas, (SceneItem){ITEM_TEXT, .text = item});
        baseline += advance(block, link);
    }
}

Rect text_draw(Canvas *canvas, const char *text, Type type, Rect box)
{
    static const double across[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTER] = 0.5, [ALIGN_RIGHT] = 1};
    static const double down[] = {[ANCHOR_TOP] = 0, [ANCHOR_MIDDLE] = 0.5, [ANCHOR_BOTTOM] = 1};
    Block block = admit(canvas, text) ? fit(canvas, text, type, rect_size(box)) : (Block){0};
    if (type.is_prose && type.align == ALIGN_LEFT && block.layout != NULL &&
        pango_layout_get_line_readonly(block.layout, 0)->resolved_dir == PANGO_DIRECTION_RTL) {
        type.align = ALIGN_RIGHT;
    }
    Rect used = {box.x + (box.width - block.extent.width) * across[type.align],
                 box.y + (box.height - block.extent.height) * down[type.anchor], block.extent.width,
                 block.extent.height};
    if (block.layout == NULL) {
        return used;
    }
    /* Tall marks of the least type may reach into the gap that surrounds every box. */
    if (!fits(&block, (Size){box.width, box.height + block.spec.size / 2})) {
        report_overflow(canvas, text);
    }
    add_lines(canvas, &block, used, across[type.align], type);
    canvas_cover(canvas, rect_between(canvas_text_point(canvas, (Point){used.x, used.y}),
                                      canvas_text_point(
                                          canvas, (Point){rect_right(used), rect_bottom(used)})));
    return used;
}

Size text_measure(Canvas *canvas, const char *text, Type type, Size room)
{
    return admit(canvas, text) ? fit(canvas, text, type, room).extent : (Size){0, 0};
}

double text_width(Canvas *canvas, const char *text, Type type)
{
    return text_measure(canvas, text, type, (Size){INFINITY, INFINITY}).width;
}

void text_stack(Canvas *canvas, const char *text, Type type, Rect *area, double height)
{
    type.anchor = ANCHOR_TOP;
    Rect box = {area->x, area->y, area->width, MIN(height, area->height)};
    rect_cut_top(area, text_draw(canvas, text, type, box).height);
}
