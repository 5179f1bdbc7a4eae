#pragma once

/* Holds a plan's mazes once they are made, packed small, for any thread to take down. */

#include "engine/store/grid_cache.h"
#include "plan/plan.h"

typedef struct {
    GBytes *packed;
    uint64_t seed, walls_hash;
    uint32_t attempt;
    uint32_t cells, solution_length, dead_ends, score, level;
} MadeMaze;

typedef struct {
    const Plan *plan;
    GridCache *grids;
    MadeMaze **mazes;
    GHashTable *walls_seen;
} Shelf;

Shelf *shelf_new(const Plan *plan);

void shelf_free(Shelf *shelf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shelf, shelf_free)

/* Makes a maze, on any thread. Returns NULL if a few seeds in a row do not give one. */
MadeMaze *shelf_make(const Shelf *shelf, uint32_t index);

void made_maze_free(MadeMaze *made);

/* Call in order, with what shelf_make gave. A maze that repeats an earlier one is made anew. */
bool shelf_put(Shelf *shelf, uint32_t index, MadeMaze *made, GError **error);

/* The whole recipe of a maze on the shelf, from which its ID is spelled. */
Recipe shelf_recipe(const Shelf *shelf, uint32_t index);

Maze *shelf_take_down(const Shelf *shelf, uint32_t index);
