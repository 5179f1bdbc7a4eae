#pragma once

/* The ink of a page, as pixels on white. Places are in points, from the top left. */

#include "support/pages.h"

typedef struct {
    cairo_surface_t *image;
    int width, height;
    double scale; /* Pixels to a point. */
} Raster;

typedef struct {
    uint8_t red, green, blue;
} Pixel;

Raster *raster_of_page(Pdf *pdf, uint32_t number, double dpi);
Raster *raster_of_png(const char *path, double dpi);

void raster_free(Raster *raster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Raster, raster_free)

Pixel raster_at(const Raster *raster, Point place);

/* The box round every pixel that is not white. An empty page's has no width. */
Rect raster_ink_box(const Raster *raster);

/* Whether the area is of one color throughout. */
bool raster_is_even(const Raster *raster, Rect area);

/* In square points. */
double raster_colored_area(const Raster *raster);

/* How the ink divides the page. Tints count as ink, and specks of a few pixels as nothing. */
typedef struct {
    uint32_t rooms;  /* Stretches of bare paper that are cut off from the page's edge. */
    uint32_t pieces; /* Of ink. */
} Regions;

Regions raster_regions(const Raster *raster);

/* How far the box reaches out of its bounds; negative if it keeps clear of them. */
static inline double rect_overrun(Rect box, Rect bounds)
{
    return MAX(MAX(bounds.x - box.x, rect_right(box) - rect_right(bounds)),
               MAX(bounds.y - box.y, rect_bottom(box) - rect_bottom(bounds)));
}
