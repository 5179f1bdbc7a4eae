#pragma once

#include "render/figure.h"

/* Whether the markers of a placed figure stay inside box. */
bool markers_have_room(const Figure *figure, Rect box);

/* How far an arrow or a dot at a corner reaches past the sides of box; 0 if none does. */
double markers_side_overrun(const Figure *figure, Rect box);

void markers_draw(const Figure *figure, Canvas *canvas);
