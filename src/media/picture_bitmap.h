#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>

/* A decoded PNG or JPEG. */
typedef struct {
    cairo_surface_t *image; /* As stored. It carries its JPEG, if a PDF can embed that. */
    cairo_matrix_t upright; /* Turns the unit square from as stored to as seen. */
    bool is_gray_jpeg;
} Bitmap;

/* Goes by the first bytes, never by the extension. */
bool bitmap_recognize(GBytes *file);

/* For a file that is recognized. path names it in messages. The caller destroys the image. */
bool bitmap_decode(Bitmap *bitmap, GBytes *file, const char *path, GError **error);
