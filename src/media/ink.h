#pragma once

#include "engine/grid/silhouette.h"

#include <cairo.h>

/* Finds the subject of an image: dark on light, or opaque on transparent. May return NULL. */
Silhouette *ink_find_silhouette(cairo_surface_t *image);

/* Finds the clear space in the middle of a frame, as shares of the image's width and height. */
Rect ink_find_clear_middle(cairo_surface_t *image);
