#pragma once

/* Images, as Cairo holds them. */

#include "base/geometry.h"
#include "base/units.h"

#include <cairo.h>
#include <stdbool.h>

bool surface_is_image(cairo_surface_t *surface);

Size surface_size(cairo_surface_t *surface);

/* Returns an opaque copy of the image. */
cairo_surface_t *surface_lay_on(cairo_surface_t *image, Color ground, bool gray);

/* Stretches the surface over box. turn, unless it is NULL, maps the unit square onto itself. */
void surface_paint(cairo_surface_t *surface, const cairo_matrix_t *turn, cairo_t *cr, Rect box);
