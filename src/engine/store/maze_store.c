#include "engine/store/maze_store.h"

#include "base/pipeline.h"
#include "engine/store/repeats.h"

enum {
    FEWEST_REMAKES = 8,
    WORK_FOR_REMAKES = 100000, /* In cells, so that a tiny grid can give nearly all its mazes. */
    SEARCH_COST = 30,          /* In plain carvings. */
    CELLS_IN_WORK = 4000000,
    MAZES_AHEAD = 256,
};

struct MazeStore {
    MazeCache *cache;
    const MazeSpec *specs;
    const MadeMaze **mazes;
    uint64_t most_tiles;
};

struct MazeBatch {
    MazeStore *store;
    Progress progress;
    GArray *indexes; /* Of its mazes, rising. */
    Pipeline *pipeline;
    GCancellable *stop; /* Follows the caller's, and is also cancelled when the batch is freed. */
    gulong link;
    GHashTable *walls_seen;
};

MazeStore *maze_store_new(MazeCache *cache, const MazeSpec *specs, uint32_t count)
{
    MazeStore store = {cache, specs, g_new0(const MadeMaze *, count), 1};
    for (uint32_t i = 0; i < count; i++) {
        const Recipe *recipe = &specs[i].recipe;
        store.most_tiles =
            MAX(store.most_tiles, tiling_of(recipe->grid)->count_tiles(recipe->size));
    }
    return g_memdup2(&store, sizeof store);
}

void maze_store_free(MazeStore *store)
{
    g_free(store->mazes);
    g_free(store);
}

uint32_t maze_store_threads(const MazeStore *store, Progress progress)
{
    return (uint32_t)CLAMP(CELLS_IN_WORK / store->most_tiles, 1, progress_threads(progress));
}

static const MadeMaze *make(const MazeBatch *batch, uint32_t index, uint32_t first_attempt)
{
    return maze_cache_get(batch->store->cache, &batch->store->specs[index], first_attempt,
                          batch->stop);
}

static void *make_first_attempt(uint32_t place, void *context)
{
    const MazeBatch *batch = context;
    return (void *)make(batch, g_array_index(batch->indexes, uint32_t, place), 0);
}

static void pass_on_cancel(GCancellable *callers G_GNUC_UNUSED, void *stop)
{
    g_cancellable_cancel(stop);
}

MazeBatch *maze_batch_start(MazeStore *store, MazeRun run, Progress progress)
{
    MazeBatch *batch = g_new(MazeBatch, 1);
    *batch = (MazeBatch){.store = store,
                         .progress = progress,
                         .indexes =
                             repeats_list_needed(store->cache, store->specs, run.first, run.count),
                         .stop = g_cancellable_new(),
                         .walls_seen = g_hash_table_new(g_int64_hash, g_int64_equal)};
    if (progress.cancellable != NULL) {
        batch->link = g_cancellable_connect(progress.cancellable, G_CALLBACK(pass_on_cancel),
                                            batch->stop, NULL);
    }
    batch->pipeline = pipeline_new((PipelineJob){.make = make_first_attempt,
                                                 .context = batch,
                                                 .count = batch->indexes->len,
                                                 .threads = maze_store_threads(store, progress),
                                                 .lead = MAZES_AHEAD});
    return batch;
}

void maze_batch_free(MazeBatch *batch)
{
    g_cancellable_disconnect(batch->progress.cancellable, batch->link);
    g_cancellable_cancel(batch->stop);
    pipeline_free(batch->pipeline);
    g_object_unref(batch->stop);
    g_hash_table_unref(batch->walls_seen);
    g_array_unref(batch->indexes);
    g_free(batch);
}

static BatchOutcome keep_unless_repeated(MazeBatch *batch, uint32_t index, const MadeMaze *made)
{
    uint32_t cost = batch->store->specs[index].recipe.goal.kind == GOAL_NONE ? 1 : SEARCH_COST;
    uint32_t remakes = made ? MAX(FEWEST_REMAKES, WORK_FOR_REMAKES / made->cells / cost) : 0;
    while (made != NULL && !g_hash_table_add(batch->walls_seen, (void *)&made->walls_hash)) {
        if (remakes-- == 0) {
            return BATCH_ONLY_REPEATS;
        }
        made = make(batch, index, made->attempt + 1);
    }
    batch->store->mazes[index] = made;
    return made != NULL ? BATCH_DONE : BATCH_NOT_FOUND;
}

BatchOutcome maze_batch_finish(MazeBatch *batch, uint32_t *failed)
{
    BatchOutcome outcome = BATCH_DONE;
    for (uint32_t i = 0; i < batch->indexes->len && outcome == BATCH_DONE; i++) {
        *failed = g_array_index(batch->indexes, uint32_t, i);
        outcome = keep_unless_repeated(batch, *failed, pipeline_take(batch->pipeline));
        if (!progress_report(batch->progress, i + 1, batch->indexes->len, NULL)) {
            return BATCH_CANCELLED;
        }
    }
    return outcome;
}

const MadeMaze *maze_store_describe(const MazeStore *store, uint32_t index)
{
    return store->mazes[index];
}

Recipe maze_store_recipe(const MazeStore *store, uint32_t index)
{
    Recipe recipe = store->specs[index].recipe;
    recipe.seed = store->mazes[index]->seed;
    if (recipe.picture != NULL && recipe.built_in_digest == 0) {
        recipe.walls_digest = recipe_digest(store->mazes[index]->walls_hash);
    }
    return recipe;
}

Maze *maze_store_get(const MazeStore *store, uint32_t index)
{
    g_autoptr(Grid) grid = maze_cache_get_grid(store->cache, &store->specs[index].recipe);
    return maze_unpack(grid, store->mazes[index]->packed);
}
