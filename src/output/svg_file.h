#pragma once

#include "base/geometry.h"

#include <cairo.h>

/* An SVG surface of a size in points, which appends to bytes. */
cairo_surface_t *svg_surface_new(GByteArray *bytes, Size size);

/* Returns a finished SVG with its surfaces numbered from 1. Cairo numbers them across the whole
 * process, so its bytes depend on what every thread has drawn before. */
GBytes *svg_renumber(const GByteArray *svg);

/* Puts a comment after the first line of a finished SVG. */
void svg_add_comment(GByteArray *svg, const char *comment);
