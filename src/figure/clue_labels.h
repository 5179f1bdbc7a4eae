#pragma once

#include "figure/figure.h"
#include "scene/canvas.h"

/* False for a key so small that they would bury the way. */
bool clue_labels_are_wanted(const Figure *figure);

/* Prints a lesson's numbers, letters or sums in the figure's cells. */
void clue_labels_draw(const Figure *figure, Canvas *canvas);
