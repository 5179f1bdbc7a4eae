#pragma once

/* Fits a maze and its markers in a box. The scale and the weight of the walls decide each other. */

#include "figure/figure.h"

/* Sets a figure's placement and marker sizes, and the width of its walls. */
void placement_settle(Figure *figure);
