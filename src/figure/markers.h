#pragma once

#include "figure/figure.h"
#include "scene/canvas.h"

/* Marks the start and the finish. The key of a closed maze gets a pair of dots to join. */
void markers_draw(const Figure *figure, Canvas *canvas);

/* Whether a picture takes the place of a lesson's last clue. */
bool markers_cover_finish_cell(const Figure *figure);
