#pragma once

/* The library's pictures are flat shapes, one over another. */

#include <glib.h>
#include <stdbool.h>

/* Returns such an SVG as a page of a coloring book: each shape white with a black outline, and the
 * darkest ones, such as eyes, black. The outlines' width is left to a style sheet. */
GBytes *line_art_from_flat(GBytes *svg);

bool flat_art_is_opaque(GBytes *svg);
