#pragma once

#include "engine/maze/braid.h"
#include "engine/maze/survey.h"

/* Opens one wall and closes another on the loop that it makes, so the maze stays in one piece. */
typedef struct {
    EdgeIndex opened, closed;
} Swap;

/* Sends the solution a new way, longer by about `growth` cells. Returns false if none is seen. */
bool swap_reroute(const Maze *maze, const Survey *survey, int64_t growth, Random *random,
                  Swap *swap);

/* Hangs a piece of a wrong branch from somewhere else, which leaves the solution as it is. */
bool swap_regraft(const Maze *maze, const Survey *survey, Random *random, Swap *swap);

/* The same for a piece of the largest branch, so that no turn hides too much. */
bool swap_split_largest(const Maze *maze, const Survey *survey, Random *random, Swap *swap);
