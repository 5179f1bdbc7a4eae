#pragma once

#include "render/figure.h"

/* Whether the markers of a placed figure stay inside box. */
bool markers_have_room(const Figure *figure, Rect box);

void markers_draw(const Figure *figure, Canvas *canvas);
