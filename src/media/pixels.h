#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdint.h>

enum { HALF_OPAQUE = 128, NEARLY_WHITE = 235 };

/* What tracing needs of an image, row by row. */
typedef struct {
    uint32_t width, height, count;
    uint8_t *opacity;
    uint8_t *paleness; /* The least channel when laid on white, so that yellow counts as ink. */
} Pixels;

Pixels pixels_read(cairo_surface_t *image);
void pixels_clear(Pixels *pixels);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pixels, pixels_clear)
