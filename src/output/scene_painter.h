#pragma once

/* Draws scenes with Cairo. */

#include "media/assets.h"
#include "scene/scene.h"

/* Draws the scene's area from the surface's origin, with `scale` of its units to a point. */
bool scene_paint(const Scene *scene, Assets *assets, cairo_surface_t *surface, double scale,
                 GError **error);

/* The same for another area, and the first `count` items. */
bool scene_paint_part(const Scene *scene, uint32_t count, Rect area, Assets *assets,
                      cairo_surface_t *surface, double scale, GError **error);

/* Draws an item's line level, from origin, in the context's color. */
void scene_paint_line(const TextItem *item, Fonts *fonts, Point origin, cairo_t *cr);
