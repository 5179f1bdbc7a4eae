#pragma once

#include "engine/maze/maze.h"

/* A cell as a breadth-first walk reached it. A crossing is visited once from each way in. */
typedef struct {
    CellIndex cell;
    EdgeIndex edge;  /* That it was entered by. NO_INDEX at a root, as is parent. */
    uint32_t parent; /* An earlier visit. */
    uint32_t depth;  /* In steps from its root. */
} Visit;

/* The solver. It keeps its arrays from one walk to the next, as a search makes thousands. */
typedef struct {
    Visit *visits;
    uint32_t count, capacity;
    uint32_t *visit_of; /* For each cell; NO_INDEX for crossings. */
} Walk;

/* Serves any maze with the same grid and no more crossings. */
Walk *walk_new(const Maze *maze);

void walk_free(Walk *walk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Walk, walk_free)

void walk_from(Walk *walk, const Maze *maze, CellIndex root);

/* Spreads from all the cells of a way at once. They become the first visits, in order. */
void walk_from_way(Walk *walk, const Maze *maze, const Step *way, uint32_t length);

/* Writes the way from the root to cell, the first step having no edge, and returns its length. */
uint32_t walk_trace(const Walk *walk, CellIndex cell, Step *way);

/* Returns the shortest way from start to finish as a GArray of Step. */
GArray *maze_solve(const Maze *maze);

/* The count of cells on the shortest way from start to finish if there were no walls. */
uint32_t maze_direct_length(const Maze *maze);
