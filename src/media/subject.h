#pragma once

/* Finds what a user's picture shows, which is not always its ink. */

#include "engine/grid/silhouette.h"

#include <cairo.h>

/* How many cells along its longer side a silhouette needs, for its strokes to hold corridors. */
uint32_t subject_cells_for_strokes(const Silhouette *silhouette);

/* Returns NULL if there is nothing. *is_ambiguous is set if the picture could show either a dark
 * square with a hole, or a light figure. */
Silhouette *subject_find(cairo_surface_t *image, bool *is_ambiguous);
