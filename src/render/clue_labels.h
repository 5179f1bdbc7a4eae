#pragma once

#include "render/figure.h"

/* Prints a lesson's numbers, letters or sums in the figure's cells. */
void clue_labels_draw(const Figure *figure, Canvas *canvas);
