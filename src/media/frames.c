#include "media/frames.h"

#include "base/error.h"
#include "media/cairo_cleanup.h"
#include "media/picture.h"
#include "media/picture_surface.h"
#include "media/pixels.h"

#include <stdlib.h>

enum { FRAME_PIXELS = 400, SAME_TONE = 12, LEAST_PLAIN_PIXELS = 4 };
static const double LEAST_CLEAR_SHARE = 0.4, DARKEST_MIDDLE = 0.7;
static const double UNNOTICED_STRETCH = 1.02, PIECE_OVERLAP = 0.3; /* The second hides the seams. */

/* The largest clear rectangle through the middle: for each top row, the span of columns that is
 * clear narrows as the bottom row moves down. */
static Rect find_clear_middle(const Pixels *pixels, int palest_ink)
{
    g_autofree uint32_t *lefts = g_new(uint32_t, pixels->height);
    g_autofree uint32_t *rights = g_new(uint32_t, pixels->height);
    for (uint32_t y = 0; y < pixels->height; y++) {
        const uint8_t *row = pixels->paleness + (size_t)y * pixels->width;
        lefts[y] = rights[y] = pixels->width / 2;
        while (lefts[y] > 0 && row[lefts[y] - 1] > palest_ink) {
            lefts[y]--;
        }
        while (rights[y] < pixels->width && row[rights[y]] > palest_ink) {
            rights[y]++;
        }
    }
    Rect best = {0};
    for (uint32_t top = 0; top <= pixels->height / 2; top++) {
        for (uint32_t y = top, left = 0, right = pixels->width; y < pixels->height; y++) {
            left = MAX(left, lefts[y]);
            right = MIN(right, rights[y]);
            Rect clear = {left, top, right - left, y + 1 - top};
            if (y >= pixels->height / 2 && clear.width * clear.height > best.width * best.height) {
                best = clear;
            }
        }
    }
    return (Rect){best.x / pixels->width, best.y / pixels->height, best.width / pixels->width,
                  best.height / pixels->height};
}

/* A line is a row or a column: `length` pixels, `step` apart. */
static bool are_same_lines(const uint8_t *first, const uint8_t *second, size_t length, size_t step)
{
    for (size_t i = 0; i < length; i++) {
        if (abs(first[i * step] - second[i * step]) > SAME_TONE) {
            return false;
        }
    }
    return true;
}

/* Only spans beside the clear middle count, so that the border keeps its width. */
static PlainSpans find_plain_spans(const Pixels *pixels, bool of_rows, Span clear)
{
    size_t lines = of_rows ? pixels->height : pixels->width;
    size_t pitch = of_rows ? pixels->width : 1;
    size_t last = (size_t)(clear.to * (double)lines);
    PlainSpans plain = {0};
    for (size_t start = (size_t)(clear.from * (double)lines), end = start; start < last;
         start = end) {
        while (end < last &&
               are_same_lines(pixels->paleness + start * pitch, pixels->paleness + end * pitch,
                              pixels->count / lines, of_rows ? 1 : pixels->width)) {
            end++;
        }
        if (end - start >= LEAST_PLAIN_PIXELS && plain.count < MOST_PLAIN_SPANS) {
            plain.spans[plain.count++] =
                (Span){(double)(start + 1) / (double)lines, (double)(end - 1) / (double)lines};
        }
    }
    return plain;
}

static bool is_roomy(Rect clear)
{
    return MIN(clear.width, clear.height) >= LEAST_CLEAR_SHARE;
}

bool frame_measure(const char *path, Frame *frame, GError **error)
{
    g_autoptr(Picture) picture = picture_load(path, PICTURE_FOR_TRACING, error);
    if (picture == NULL) {
        return false;
    }
    g_autoptr(cairo_surface_t) image = picture_rasterize(picture, FRAME_PIXELS);
    g_auto(Pixels) pixels = pixels_read(image);
    g_autoptr(cairo_surface_t) flat = surface_lay_on(image, WHITE, false);
    uint32_t middle = pixels.height / 2 * pixels.width + pixels.width / 2;
    uint32_t color = ((const uint32_t *)cairo_image_surface_get_data(flat))[middle];
    *frame = (Frame){.size = picture_get_size(picture),
                     .clear = find_clear_middle(&pixels, NEARLY_WHITE - 1),
                     .middle = {(color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                                (color & 0xff) / 255.0}};
    if (!is_roomy(frame->clear) && color_lightness(frame->middle) >= DARKEST_MIDDLE) {
        for (uint32_t i = 0, tone = pixels.paleness[middle]; i < pixels.count; i++) {
            pixels.paleness[i] = (uint8_t)(UINT8_MAX - abs(pixels.paleness[i] - (int)tone));
        }
        frame->clear = find_clear_middle(&pixels, UINT8_MAX - 2 * SAME_TONE);
    }
    frame->columns =
        find_plain_spans(&pixels, false, (Span){frame->clear.x, rect_right(frame->clear)});
    frame->rows =
        find_plain_spans(&pixels, true, (Span){frame->clear.y, rect_bottom(frame->clear)});
    return is_roomy(frame->clear) ||
           refuse(error,
                  "the frame \"%s\" leaves no room for mazes; give a picture whose middle is "
                  "transparent, or of one pale color",
                  path);
}

static Rect transposed_if(bool is_wanted, Rect rect)
{
    return is_wanted ? (Rect){rect.y, rect.x, rect.height, rect.width} : rect;
}

/* Fills an area that is taller than the frame, whose own height there would be `height`. */
static FittedFrame lengthen(const PlainSpans *plain, Rect clear, Rect area, double height)
{
    double plain_share = 0;
    for (uint32_t i = 0; i < plain->count; i++) {
        plain_share += plain->spans[i].to - plain->spans[i].from;
    }
    double stretched = height + (area.height - height) / plain_share;
    FittedFrame fitted = {.count = 2 * plain->count + 1,
                          .clear = rect_part((Rect){area.x, area.y, area.width, height}, clear)};
    fitted.clear.height += area.height - height;
    double y = area.y;
    double from = 0;
    for (uint32_t i = 0; i < fitted.count; i++) {
        double to = i % 2 == 1             ? plain->spans[i / 2].to
                    : i + 1 < fitted.count ? plain->spans[i / 2].from
                                           : 1;
        double whole = i % 2 == 1 ? stretched : height;
        Rect clip = {area.x, y, area.width, (to - from) * whole + PIECE_OVERLAP};
        fitted.pieces[i] =
            (FramePiece){{area.x, y - from * whole, area.width, whole}, rect_overlap(clip, area)};
        y += (to - from) * whole;
        from = to;
    }
    return fitted;
}

FittedFrame frame_fit(const Frame *frame, Rect area, bool must_fill)
{
    Rect within = rect_fit(frame->size, area);
    bool widens = area.width / within.width > area.height / within.height;
    double stretch = widens ? area.width / within.width : area.height / within.height;
    const PlainSpans *plain = widens ? &frame->columns : &frame->rows;
    if (stretch <= UNNOTICED_STRETCH || plain->count == 0) {
        Rect box = stretch <= UNNOTICED_STRETCH ? area
                   : must_fill ? rect_around(rect_center(area), (Size){within.width * stretch,
                                                                       within.height * stretch})
                               : within;
        return (FittedFrame){{{box, area}}, 1, rect_part(box, frame->clear)};
    }
    FittedFrame fitted =
        lengthen(plain, transposed_if(widens, frame->clear), transposed_if(widens, area),
                 widens ? within.width : within.height);
    fitted.clear = transposed_if(widens, fitted.clear);
    for (uint32_t i = 0; i < fitted.count; i++) {
        fitted.pieces[i] = (FramePiece){transposed_if(widens, fitted.pieces[i].box),
                                        transposed_if(widens, fitted.pieces[i].clip)};
    }
    return fitted;
}
