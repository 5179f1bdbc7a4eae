#pragma once

#include "maze/survey.h"

/* Returns the middle of each cell, which a search would otherwise work out again at every step.
 * Free with g_free. */
Point *lure_find_centers(const Grid *grid);

/* How many wrong cells, roughly, draw in someone who steers for the far end: the mean of going
 * forwards and backwards. They are those of branches that set off more directly than the right
 * way, and of branches that come before the right way turns back. */
double lure_measure(const Survey *survey, const Point *centers);
