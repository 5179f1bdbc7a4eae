#pragma once

#include "base/geometry.h"

#include <cairo.h>
#include <stdbool.h>

/* A parsed SVG file. It can refer to files in its own folder and below, and to nothing else. */
typedef struct Svg Svg;

Svg *svg_parse(GBytes *file, const char *path, GError **error);
void svg_free(Svg *svg);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Svg, svg_free)

Size svg_get_size(const Svg *svg);

/* These stretch the drawing over a box; the second over one from the origin. */
bool svg_draw(const Svg *svg, cairo_t *cr, Rect box, GError **error);
bool svg_render(const Svg *svg, cairo_surface_t *surface, Size size, GError **error);
