#pragma once

/* Simulated solvers. They read the walls and nothing else: not the score, nor the real solver. */

#include "base/random.h"
#include "engine/maze/maze.h"

/* Each returns the work of getting from one cell to another in a perfect maze without crossings. */
typedef double (*Solver)(const Maze *maze, CellIndex from, CellIndex to, Random *random);

/* The cells entered by one who takes random turns and backs up at dead ends. */
double solve_at_random(const Maze *maze, CellIndex from, CellIndex to, Random *random);

/* The steps taken with one hand on the wall. A coin picks the hand. */
double solve_along_wall(const Maze *maze, CellIndex from, CellIndex to, Random *random);

/* The cells entered by one who always goes on from the known cell nearest the goal. */
double solve_nearest_first(const Maze *maze, CellIndex from, CellIndex to, Random *random);
