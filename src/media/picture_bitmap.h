#pragma once

#include "base/geometry.h"

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>

/* A decoded PNG, JPEG or WebP. */
typedef struct {
    cairo_surface_t *image; /* As stored. It carries its JPEG, if a PDF can embed that. */
    cairo_matrix_t upright; /* Turns the unit square from as stored to as seen. */
    bool is_gray_jpeg;
} Bitmap;

/* Goes by the first bytes, never by the extension. */
bool bitmap_recognize(GBytes *file);

/* For a file that is recognized. path names it in messages. With converts, its colors become sRGB.
 * The caller destroys the image. */
bool bitmap_decode(Bitmap *bitmap, GBytes *file, const char *path, bool converts, GError **error);

/* The same for a picture inside another, which librsvg would take as it is stored. *plain is set to
 * a PNG or JPEG that needs nothing more, unless the file is one. */
bool bitmap_make_plain(GBytes *file, const char *path, bool converts, Size *size, GBytes **plain,
                       GError **error);
