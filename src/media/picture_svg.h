#pragma once

#include "base/geometry.h"

#include <cairo.h>
#include <stdbool.h>

/* A parsed SVG file. It can refer to files in its own folder and below, and to nothing else. */
typedef struct Svg Svg;

/* With converts, the colors of the bitmaps in it become sRGB. */
Svg *svg_parse(GBytes *file, const char *path, bool converts, GError **error);
void svg_free(Svg *svg);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Svg, svg_free)

Size svg_get_size(const Svg *svg);

/* Pixels to a unit of that size, in its coarsest bitmap; infinite if it has none. */
double svg_get_density(const Svg *svg);

bool svg_has_filters(const Svg *svg);

/* These stretch the drawing over a box; the second over one from the origin. */
bool svg_draw(const Svg *svg, cairo_t *cr, Rect box, GError **error);
bool svg_render(const Svg *svg, cairo_surface_t *surface, Size size, GError **error);

/* For the strokes that set none, in the units of its size. */
void svg_set_stroke_width(Svg *svg, double width);
