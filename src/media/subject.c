/* The ink is the subject unless one of the rules below says otherwise. Each is narrow, since a
 * picture that they pass keeps its mazes. */

#include "media/subject.h"

#include "base/disjoint_sets.h"
#include "media/ink.h"

#include <string.h>

/* A stroke narrower than this is a bare corridor, and a slanting one breaks up. */
static const double CELLS_ACROSS_STROKE = 2.2;

enum { LEAST_TONE_STEP = 10, CELLS_FOR_LINE_ART = 64, GAP_IN_OUTLINE = 2 };

typedef struct {
    uint32_t count, largest_part, box_area, on_border;
} Measures;

uint32_t subject_cells_for_strokes(const Silhouette *silhouette)
{
    double strokes = MAX(silhouette->width, silhouette->height) / silhouette->thickness;
    return (uint32_t)(strokes * CELLS_ACROSS_STROKE);
}

static bool is_on_border(const Pixels *pixels, uint32_t i)
{
    return i < pixels->width || i + pixels->width >= pixels->count ||
           (i + 1) % MAX(pixels->width, 1) < 2;
}

static uint32_t border_length(const Pixels *pixels)
{
    return 2 * (pixels->width + pixels->height - 2);
}

/* Joins neighbours whose mark is `value`. One item more stands for all that lies round the image.
 */
static DisjointSets *join_parts(const Pixels *pixels, const bool *marks, bool value)
{
    DisjointSets *parts = sets_new(pixels->count + 1);
    for (uint32_t i = 0; i < pixels->count; i++) {
        if (marks[i] == value && i % pixels->width > 0 && marks[i - 1] == value) {
            sets_join(parts, i, i - 1);
        }
        if (marks[i] == value && i >= pixels->width && marks[i - pixels->width] == value) {
            sets_join(parts, i, i - pixels->width);
        }
    }
    return parts;
}

static Measures measure(const Pixels *pixels, const bool *marks, bool value)
{
    g_autoptr(DisjointSets) parts = join_parts(pixels, marks, value);
    Measures found = {0};
    Rect box = {0};
    for (uint32_t i = 0; i < pixels->count; i++) {
        if (marks[i] == value) {
            uint32_t row = i / pixels->width;
            Rect pixel = {i % pixels->width, row, 1, 1};
            box = found.count++ > 0 ? rect_union(box, pixel) : pixel;
            found.largest_part = MAX(found.largest_part, sets_size(parts, i));
            found.on_border += is_on_border(pixels, i);
        }
    }
    found.box_area = (uint32_t)(box.width * box.height);
    return found;
}

static bool is_rectangle(Measures measures)
{
    return measures.count > 0.95 * measures.box_area;
}

/* Spreads the marks that are `value` by a pixel in each direction, so many times. */
static void spread(const Pixels *pixels, bool *marks, bool value, int times)
{
    for (uint32_t width = pixels->width; times > 0; times--) {
        g_autofree bool *before = g_memdup2(marks, pixels->count);
        for (uint32_t i = 0; i < pixels->count; i++) {
            bool is_reached = (i % width > 0 && before[i - 1] == value) ||
                              ((i + 1) % width > 0 && before[i + 1] == value) ||
                              (i >= width && before[i - width] == value) ||
                              (i + width < pixels->count && before[i + width] == value);
            marks[i] = is_reached ? value : marks[i];
        }
    }
}

/* Marks all that the marks enclose, though their outline has small gaps. */
static void fill_enclosed(const Pixels *pixels, bool *marks)
{
    spread(pixels, marks, true, GAP_IN_OUTLINE);
    g_autoptr(DisjointSets) spaces = join_parts(pixels, marks, false);
    for (uint32_t i = 0; i < pixels->count; i++) {
        if (!marks[i] && is_on_border(pixels, i)) {
            sets_join(spaces, i, pixels->count);
        }
    }
    for (uint32_t i = 0; i < pixels->count; i++) {
        marks[i] = sets_find(spaces, i) != sets_find(spaces, pixels->count);
    }
    spread(pixels, marks, false, GAP_IN_OUTLINE);
}

/* A white card on transparency is paper, not a cut-out, if something is drawn on it. */
static void see_through_card(const Pixels *pixels, bool *ink)
{
    g_autofree bool *dark = g_new(bool, pixels->count);
    ink_mark_dark(pixels, dark);
    Measures card = measure(pixels, ink, true);
    Measures drawing = measure(pixels, dark, true);
    if (is_rectangle(card) && drawing.count > 0 && drawing.box_area < card.box_area &&
        2 * drawing.count < card.count) {
        memcpy(ink, dark, pixels->count);
    }
}

/* Where ink lies all round the border, it is the ground of one large, light figure. */
static void turn_if_on_dark(const Pixels *pixels, bool *ink, bool *is_ambiguous)
{
    Measures light = measure(pixels, ink, false);
    if (light.on_border > border_length(pixels) / 50) {
        return;
    }
    bool is_figure = light.largest_part >= pixels->count / 10;
    *is_ambiguous =
        !is_figure && light.largest_part > 0.9 * light.count && light.count > pixels->count / 100;
    for (uint32_t i = 0; is_figure && i < pixels->count; i++) {
        ink[i] = !ink[i];
    }
}

/* Returns the marks of all that is ink or darker than the paper, and of all that this encloses. */
static bool *mark_whole_drawing(const Pixels *pixels, const bool *ink)
{
    uint32_t tones[UINT8_MAX + 1] = {0};
    int paper = UINT8_MAX;
    for (uint32_t i = 0; i < pixels->count; i++) {
        tones[pixels->paleness[i]] += is_on_border(pixels, i) && !ink[i];
        paper = tones[pixels->paleness[i]] > tones[paper] ? pixels->paleness[i] : paper;
    }
    bool *marks = g_new(bool, pixels->count);
    for (uint32_t i = 0; i < pixels->count; i++) {
        marks[i] = ink[i] || pixels->paleness[i] + LEAST_TONE_STEP <= paper;
    }
    fill_enclosed(pixels, marks);
    return marks;
}

/* The ink is a few details on a pale figure, such as the eyes of a face. */
static bool is_detail_of(const Pixels *pixels, const bool *ink, const bool *whole)
{
    uint32_t pale = 0;
    for (uint32_t i = 0; i < pixels->count; i++) {
        pale += whole[i] && !ink[i] && pixels->paleness[i] + LEAST_TONE_STEP <= UINT8_MAX;
    }
    Measures details = measure(pixels, ink, true);
    Measures figure = measure(pixels, whole, true);
    bool is_one_figure =
        details.largest_part > 0.85 * details.count && details.count > figure.count / 10;
    return pale > 2 * details.count && figure.box_area > 1.2 * details.box_area && !is_one_figure &&
           !is_rectangle(figure) && figure.on_border < border_length(pixels) / 10;
}

Silhouette *subject_find(cairo_surface_t *image, bool *is_ambiguous)
{
    g_auto(Pixels) pixels = pixels_read(image);
    g_autofree bool *ink = g_new(bool, pixels.count);
    if (ink_mark_cut_out(&pixels, ink)) {
        see_through_card(&pixels, ink);
    } else {
        ink_mark_dark(&pixels, ink);
        turn_if_on_dark(&pixels, ink, is_ambiguous);
    }
    g_autoptr(Silhouette) inked = silhouette_new(ink, pixels.width, pixels.height);
    g_autofree bool *whole = mark_whole_drawing(&pixels, ink);
    g_autoptr(Silhouette) filled = silhouette_new(whole, pixels.width, pixels.height);
    if (inked == NULL || filled == NULL) {
        return g_steal_pointer(&filled);
    }
    bool is_outline = subject_cells_for_strokes(inked) > CELLS_FOR_LINE_ART &&
                      filled->ink_count > 2 * inked->ink_count;
    return is_outline || is_detail_of(&pixels, ink, whole) ? g_steal_pointer(&filled)
                                                           : g_steal_pointer(&inked);
}
