#pragma once

/* Fits a maze and its markers in a box. The scale and the weight of the walls decide each other. */

#include "render/figure.h"

/* Sets a figure's placement and marker sizes, and returns the width of its walls in grid units. */
double placement_settle(Figure *figure);
