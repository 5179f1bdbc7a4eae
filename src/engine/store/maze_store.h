#pragma once

/* The mazes of one book, made on demand. No two have the same walls: the later one is made anew. */

#include "base/progress.h"
#include "engine/store/maze_cache.h"

typedef struct MazeStore MazeStore;

typedef struct {
    uint32_t first, count;
} MazeRun;

/* The cache and the specs must outlive it. */
MazeStore *maze_store_new(MazeCache *cache, const MazeSpec *specs, uint32_t count);
void maze_store_free(MazeStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MazeStore, maze_store_free)

/* How many threads may hold these mazes at once, within a bounded memory. */
uint32_t maze_store_threads(const MazeStore *store, Progress progress);

/* Some mazes in the making, so that their caller can do other work meanwhile. */
typedef struct MazeBatch MazeBatch;

MazeBatch *maze_batch_start(MazeStore *store, MazeRun run, Progress progress);

/* Stops the work that is left. */
void maze_batch_free(MazeBatch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MazeBatch, maze_batch_free)

typedef enum { BATCH_DONE, BATCH_CANCELLED, BATCH_NOT_FOUND, BATCH_ONLY_REPEATS } BatchOutcome;

/* Waits until the store has the batch. Otherwise *failed is the maze at which it stopped. */
BatchOutcome maze_batch_finish(MazeBatch *batch, uint32_t *failed);

/* These are for any thread, and for mazes that a batch has made. */

const MadeMaze *maze_store_describe(const MazeStore *store, uint32_t index);

/* With its seed and digests, as its ID spells it. */
Recipe maze_store_recipe(const MazeStore *store, uint32_t index);

/* Returns a copy of its own. */
Maze *maze_store_get(const MazeStore *store, uint32_t index);
