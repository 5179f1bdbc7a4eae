#pragma once

#include "engine/maze/recipe.h"

#include <gio/gio.h>

/* Returns NULL if the grid is too small for the picture, if the search does not reach the goal, or
 * if it is cancelled. */
Maze *maze_make(const Recipe *recipe, Grid *grid, GCancellable *cancellable);
