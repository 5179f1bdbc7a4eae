#include "media/ink.h"

enum { MIDDLE_GRAY = 128, LEAST_CONTRAST = 40 };

bool ink_mark_cut_out(const Pixels *pixels, bool *ink)
{
    uint32_t opaque = 0;
    uint32_t white = 0;
    for (uint32_t i = 0; i < pixels->count; i++) {
        opaque += pixels->opacity[i] >= HALF_OPAQUE;
        white += pixels->opacity[i] >= HALF_OPAQUE && pixels->paleness[i] >= NEARLY_WHITE;
    }
    for (uint32_t i = 0; i < pixels->count; i++) {
        ink[i] = pixels->opacity[i] >= HALF_OPAQUE &&
                 (2 * white > opaque || pixels->paleness[i] < NEARLY_WHITE);
    }
    return pixels->count - opaque > pixels->count / 50;
}

void ink_mark_dark(const Pixels *pixels, bool *ink)
{
    int darkest = UINT8_MAX;
    int palest = 0;
    for (uint32_t i = 0; i < pixels->count; i++) {
        darkest = MIN(darkest, pixels->paleness[i]);
        palest = MAX(palest, pixels->paleness[i]);
    }
    int threshold =
        palest - darkest < LEAST_CONTRAST ? MIDDLE_GRAY : (2 * darkest + 3 * palest) / 5;
    for (uint32_t i = 0; i < pixels->count; i++) {
        ink[i] = pixels->paleness[i] < threshold;
    }
}

Silhouette *ink_find_silhouette(cairo_surface_t *image)
{
    g_auto(Pixels) pixels = pixels_read(image);
    g_autofree bool *ink = g_new(bool, pixels.count);
    if (!ink_mark_cut_out(&pixels, ink)) {
        ink_mark_dark(&pixels, ink);
    }
    return silhouette_new(ink, pixels.width, pixels.height);
}
