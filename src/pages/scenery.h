#pragma once

#include "figure/figure.h"
#include "scene/canvas.h"

/* Draws what lies behind and round a themed maze: sky, ground, decorations and its sentence, all
 * clear of the walls, the hero and the goal. label may be NULL. */
void scenery_draw(const Figure *figure, const char *label, Canvas *canvas);
