#pragma once

#include "base/geometry.h"
#include "base/units.h"

#include <cairo.h>
#include <stdbool.h>

/* An SVG, PNG, JPEG or WebP file, upright as a viewer shows it. For one thread at a time. */
typedef struct Picture Picture;

typedef enum {
    PICTURE_AS_IS, /* In sRGB. An SVG stays vectors, unless it has filters; transparency is kept. */
    PICTURE_OPAQUE,      /* Laid on a ground, for print shops, which take no transparency. */
    PICTURE_GRAY,        /* Laid on a ground, and with no color. The library's become line art. */
    PICTURE_FOR_TRACING, /* With its colors as they are stored, so that no profile moves a wall. */
} PictureTreatment;

/* Refuses, by name, a file that is missing, damaged, of another kind or over 100 megapixels. */
Picture *picture_load(const char *path, PictureTreatment treatment, GError **error);
void picture_free(Picture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, picture_free)

/* In pixels as held, 16 million at most; for an SVG only the proportions mean anything. */
Size picture_get_size(const Picture *picture);

/* The pixels that it has to give, were it all as coarse as its coarsest part. May be infinite. */
Size picture_get_resolution(const Picture *picture);

/* About how many pixels it holds in memory. */
double picture_count_pixels(const Picture *picture);

/* Whether it is vectors in opaque black and white alone. */
bool picture_is_black_and_white(const Picture *picture);

/* Whether it is drawn differently at each size, as line art is. */
bool picture_depends_on_size(const Picture *picture);

/* Whether it is drawn without transparency. */
bool picture_needs_no_ground(const Picture *picture);

/* The size at which a PDF should hold the picture, in points, to print it so large or smaller. */
Size picture_size_in_pdf(const Picture *picture, Size printed);

/* Stretches the picture over box, which must not be empty. */
void picture_draw(Picture *picture, cairo_t *cr, Rect box, Color ground);

/* Returns an ARGB32 image of the untreated picture, long_side pixels along its longer side. */
cairo_surface_t *picture_rasterize(const Picture *picture, int long_side);
