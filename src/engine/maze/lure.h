#pragma once

#include "engine/maze/survey.h"

/* Returns the middle of each cell, which a search would otherwise work out again at every step.
 * Free with g_free. */
Point *lure_find_centers(const Grid *grid);

/* How many wrong cells draw in someone who steers for the far end: the mean of going forwards and
 * backwards. They are reached without straying as far from that end as the right way has yet to. */
uint32_t lure_measure(const Survey *survey, const Point *centers);
