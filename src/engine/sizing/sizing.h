#pragma once

/* Chooses how many cells a maze has. Seeds depend on every choice made here. */

#include "engine/maze/recipe.h"

typedef struct {
    const Recipe *recipe;  /* With all but its seed, size and goal. */
    GridSize given;        /* As one end of a SizeRamp. */
    Size aim;              /* The room of a usual slot, which no text or marker changes. */
    Size limit;            /* The least room that the real slot can have. */
    double least_corridor; /* In points. */
    bool is_for_beginners; /* Its level, where none is set, is that of a lesson. */
} Fitting;

/* Returns false if no size that fits suits the goal. *size is then the nearest miss. */
bool sizing_choose(const Fitting *fitting, Goal goal, GridSize *size);

/* The width and height of a maze, in corridors. */
Size sizing_span(const Recipe *recipe, GridSize size);

/* About how many cells a maze has, without building its grid. */
double sizing_estimate_cells(const Recipe *recipe);

/* The most columns and rows that the slot holds. */
GridSize sizing_most(const Fitting *fitting);

/* The circle for a given size: one number is its rings, and two are a box that it fits. */
GridSize sizing_rings(GridSize given);
