#pragma once

#include "engine/grid/grid.h"

/* Shares grids among mazes and threads, and forgets them when they take too much memory. */
typedef struct GridCache GridCache;

GridCache *grid_cache_new(void);
void grid_cache_free(GridCache *cache);

/* Returns a new reference, or NULL as grid_new does. */
Grid *grid_cache_get(GridCache *cache, GridSpec spec);
