#pragma once

/* A wall that the user sets is drawn just so thick, or else refused. Lengths are in points. */

#include "config/settings.h"

#define OUTER_WALL_WEIGHT 1.5 /* How much heavier it is than the others. */
#define THICKEST_AUTOMATIC_WALL 4.0
#define THICKEST_WALL_SHARE 0.4 /* Of a corridor, so that the way stays wider than the wall. */

/* The largest type, for a lesson in corridors so wide, that walls so thick leave room for. */
double wall_largest_clue(const Lesson *lesson, const Recipe *recipe, double corridor, double wall);

/* All pass an automatic wall, and return false once they have added a fault. */
bool wall_check_prints(const Settings *settings, GError **faults);
bool wall_check_fits(const Settings *settings, const Recipe *recipe, GridSize size, Size room,
                     GError **faults);

bool wall_check_spares_clues(const Settings *settings, const Recipe *recipe, Size room,
                             GError **faults);
