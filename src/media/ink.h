#pragma once

/* Tells ink from paper. Stored mazes depend on every figure here. */

#include "engine/grid/silhouette.h"
#include "media/pixels.h"

/* Marks what is opaque, and returns false if nearly all is. White parts of a cut-out, such as eyes,
 * are holes, unless white is what it is made of. */
bool ink_mark_cut_out(const Pixels *pixels, bool *ink);

void ink_mark_dark(const Pixels *pixels, bool *ink);

/* The first of those, or else the second. May return NULL. */
Silhouette *ink_find_silhouette(cairo_surface_t *image);
