#pragma once

/* Makes mazes and keeps them by recipe, packed small, for any thread. */

#include "engine/sizing/chapter_spec.h"
#include "engine/store/grid_cache.h"

#include <gio/gio.h>

enum { ATTEMPTS_FOR_SEARCH = 12 };

typedef struct {
    GBytes *packed;
    uint64_t seed, walls_hash;
    uint32_t attempt;
    uint32_t cells, solution_length, dead_ends, score, level;
} MadeMaze;

typedef struct MazeCache MazeCache;

MazeCache *maze_cache_new(void);
void maze_cache_free(MazeCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MazeCache, maze_cache_free)

uint64_t maze_spec_seed(const MazeSpec *spec, uint32_t attempt);

/* Returns the first maze that ATTEMPTS_FOR_SEARCH attempts in a row give, or NULL if none does or
 * it is cancelled. The cache keeps it. A recipe's picture must outlive the cache. */
const MadeMaze *maze_cache_get(MazeCache *cache, const MazeSpec *spec, uint32_t first_attempt,
                               GCancellable *cancellable);

/* Returns a new reference, or NULL as grid_new does. */
Grid *maze_cache_get_grid(MazeCache *cache, const Recipe *recipe);

/* How many mazes it has made. */
uint32_t maze_cache_count(MazeCache *cache);
