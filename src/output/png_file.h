#pragma once

#include "base/geometry.h"

#include <cairo.h>
#include <stdbool.h>

/* Refuses a size, in points, that has too many pixels. */
bool png_check_size(Size size, double dpi, GError **error);

/* Returns a white RGB24 image of a size in points, or refuses one that is too large. */
cairo_surface_t *png_image_new(Size size, double dpi, GError **error);

/* Encodes such an image with its resolution, which Cairo cannot record; in gray if it is gray.
 * comment may be NULL. */
GBytes *png_encode(cairo_surface_t *image, double dpi, const char *comment, GError **error);
