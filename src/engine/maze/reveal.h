#pragma once

#include "engine/maze/algorithm.h"
#include "engine/maze/maze.h"

/* A picture is laid on blocks of 2x2 cells, with a border of one block left round it. */
enum { REVEAL_BLOCK = 2, REVEAL_BORDER = 4 /* Cells in all, across or down. */ };

/* Returns a perfect maze, on a plain square grid, whose solution runs through every cell of the
 * picture; or NULL if the grid is too small to show any of it. */
Maze *reveal_carve(Grid *grid, const Silhouette *picture, Algorithm algorithm, Random *random);
