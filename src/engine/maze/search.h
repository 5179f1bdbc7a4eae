#pragma once

#include "engine/maze/recipe.h"

#include <gio/gio.h>

/* Makes a fresh maze to the recipe, whatever its goal. May return NULL. */
typedef Maze *(*DraftFunction)(const Recipe *recipe, Grid *grid, Random *random);

/* Picks the best of a few drafts and improves it, a swap of two walls at a time. It is bounded by
 * steps, never by the clock, so it repeats. Returns NULL if the goal is not reached, or
 * if it is cancelled. */
Maze *search_maze(const Recipe *recipe, Grid *grid, DraftFunction draft, Random *random,
                  GCancellable *cancellable);
