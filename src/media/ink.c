#include "media/ink.h"

#include <string.h>

enum { HALF = 128, NEARLY_WHITE = 235, LEAST_CONTRAST = 40 };

typedef struct {
    uint32_t width, height, count;
    uint8_t *opacity;
    uint8_t *paleness; /* The least channel when laid on white, so that yellow counts as ink. */
} Pixels;

static void pixels_clear(Pixels *pixels)
{
    g_free(pixels->opacity);
    g_free(pixels->paleness);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pixels, pixels_clear)

static uint32_t read_pixel(const unsigned char *row, cairo_format_t format, size_t x)
{
    if (format == CAIRO_FORMAT_A8) {
        return (uint32_t)row[x] << 24;
    }
    uint32_t pixel = 0;
    memcpy(&pixel, row + x * sizeof pixel, sizeof pixel);
    return format == CAIRO_FORMAT_RGB24 ? pixel | 0xff000000U : pixel;
}

static Pixels read_pixels(cairo_surface_t *image)
{
    cairo_surface_flush(image);
    Pixels pixels = {.width = (uint32_t)cairo_image_surface_get_width(image),
                     .height = (uint32_t)cairo_image_surface_get_height(image)};
    pixels.count = pixels.width * pixels.height;
    pixels.opacity = g_malloc0(pixels.count);
    pixels.paleness = g_malloc0(pixels.count);
    cairo_format_t format = cairo_image_surface_get_format(image);
    const unsigned char *row = cairo_image_surface_get_data(image);
    for (uint32_t y = 0; y < pixels.height; y++, row += cairo_image_surface_get_stride(image)) {
        for (uint32_t x = 0; x < pixels.width; x++) {
            uint32_t pixel = read_pixel(row, format, x);
            uint32_t least = MIN(MIN(pixel >> 16 & 0xff, pixel >> 8 & 0xff), pixel & 0xff);
            pixels.opacity[y * pixels.width + x] = (uint8_t)(pixel >> 24);
            pixels.paleness[y * pixels.width + x] = (uint8_t)(least + 0xff - (pixel >> 24));
        }
    }
    return pixels;
}

/* White parts of a cut-out, such as eyes, are holes; unless white is what it is made of. */
static bool mark_cut_out(const Pixels *pixels, bool *ink)
{
    uint32_t opaque = 0;
    uint32_t white = 0;
    for (uint32_t i = 0; i < pixels->count; i++) {
        opaque += pixels->opacity[i] >= HALF;
        white += pixels->opacity[i] >= HALF && pixels->paleness[i] >= NEARLY_WHITE;
    }
    for (uint32_t i = 0; i < pixels->count; i++) {
        ink[i] = pixels->opacity[i] >= HALF &&
                 (2 * white > opaque || pixels->paleness[i] < NEARLY_WHITE);
    }
    return pixels->count - opaque > pixels->count / 50;
}

static void mark_dark(const Pixels *pixels, bool *ink)
{
    int darkest = UINT8_MAX;
    int palest = 0;
    for (uint32_t i = 0; i < pixels->count; i++) {
        darkest = MIN(darkest, pixels->paleness[i]);
        palest = MAX(palest, pixels->paleness[i]);
    }
    int threshold = palest - darkest < LEAST_CONTRAST ? HALF : (2 * darkest + 3 * palest) / 5;
    for (uint32_t i = 0; i < pixels->count; i++) {
        ink[i] = pixels->paleness[i] < threshold;
    }
}

Silhouette *ink_find_silhouette(cairo_surface_t *image)
{
    g_auto(Pixels) pixels = read_pixels(image);
    g_autofree bool *ink = g_new(bool, pixels.count);
    if (!mark_cut_out(&pixels, ink)) {
        mark_dark(&pixels, ink);
    }
    return silhouette_new(ink, pixels.width, pixels.height);
}

/* The largest clear rectangle through the middle: for each top row, the span of columns that is
 * clear narrows as the bottom row moves down. */
Rect ink_find_clear_middle(cairo_surface_t *image)
{
    g_auto(Pixels) pixels = read_pixels(image);
    g_autofree uint32_t *lefts = g_new(uint32_t, pixels.height);
    g_autofree uint32_t *rights = g_new(uint32_t, pixels.height);
    for (uint32_t y = 0; y < pixels.height; y++) {
        const uint8_t *row = pixels.paleness + (size_t)y * pixels.width;
        lefts[y] = rights[y] = pixels.width / 2;
        while (lefts[y] > 0 && row[lefts[y] - 1] >= NEARLY_WHITE) {
            lefts[y]--;
        }
        while (rights[y] < pixels.width && row[rights[y]] >= NEARLY_WHITE) {
            rights[y]++;
        }
    }
    Rect best = {0};
    for (uint32_t top = 0; top <= pixels.height / 2; top++) {
        for (uint32_t y = top, left = 0, right = pixels.width; y < pixels.height; y++) {
            left = MAX(left, lefts[y]);
            right = MIN(right, rights[y]);
            Rect clear = {left, top, right - left, y + 1 - top};
            if (y >= pixels.height / 2 && clear.width * clear.height > best.width * best.height) {
                best = clear;
            }
        }
    }
    return (Rect){best.x / pixels.width, best.y / pixels.height, best.width / pixels.width,
                  best.height / pixels.height};
}
