#pragma once

#include "base/random.h"
#include "engine/maze/maze.h"

/* Passes corridors under or over that share of a perfect maze's straight cells, and leaves it
 * perfect. kept_way, if not NULL, is a GArray of Step that stays open. */
void weave_maze(Maze *maze, uint32_t percent, const GArray *kept_way, Random *random);
