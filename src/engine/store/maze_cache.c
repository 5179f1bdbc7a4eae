#include "engine/store/maze_cache.h"

#include "base/value_key.h"
#include "engine/lesson/clues.h"
#include "engine/maze/levels.h"
#include "engine/maze/maker.h"
#include "engine/maze/survey.h"

#include <pthread.h>

struct MazeCache {
    pthread_mutex_t lock;
    GHashTable *by_recipe;
    GridCache *grids;
};

static void made_maze_free(void *made)
{
    g_bytes_unref(((MadeMaze *)made)->packed);
    g_free(made);
}

MazeCache *maze_cache_new(void)
{
    MazeCache *cache = g_new0(MazeCache, 1);
    pthread_mutex_init(&cache->lock, NULL);
    cache->by_recipe = value_key_table_new(made_maze_free);
    cache->grids = grid_cache_new();
    return cache;
}

void maze_cache_free(MazeCache *cache)
{
    g_hash_table_unref(cache->by_recipe);
    grid_cache_free(cache->grids);
    pthread_mutex_destroy(&cache->lock);
    g_free(cache);
}

uint64_t maze_spec_seed(const MazeSpec *spec, uint32_t attempt)
{
    return hash_number(spec->lineage, attempt) >> (64 - SEED_BITS);
}

Grid *maze_cache_get_grid(MazeCache *cache, const Recipe *recipe)
{
    return grid_cache_get(cache->grids, recipe_grid_spec(recipe));
}

static MadeMaze *describe(const Maze *maze, const Survey *survey, uint64_t seed, uint32_t attempt)
{
    MadeMaze made = {.packed = maze_pack(maze),
                     .seed = seed,
                     .walls_hash = maze_hash_walls(maze),
                     .attempt = attempt,
                     .cells = maze->grid->graph.cell_count,
                     .solution_length = survey->length,
                     .dead_ends = maze_count_dead_ends(maze),
                     .score = survey->score,
                     .level = level_of_score(survey->score)};
    return g_memdup2(&made, sizeof made);
}

static MadeMaze *make(MazeCache *cache, const MazeSpec *spec, uint32_t first_attempt,
                      GCancellable *cancellable)
{
    Recipe recipe = spec->recipe;
    g_autoptr(Grid) grid = maze_cache_get_grid(cache, &recipe);
    for (uint32_t i = 0; grid != NULL && i < ATTEMPTS_FOR_SEARCH; i++) {
        recipe.seed = maze_spec_seed(spec, first_attempt + i);
        g_autoptr(Maze) maze = maze_make(&recipe, grid, cancellable);
        if (maze == NULL) {
            continue;
        }
        g_autoptr(Survey) survey = survey_new(maze);
        survey_update(survey, maze);
        if (!spec->asks_sums || clues_would_ask_enough(survey, maze)) {
            return describe(maze, survey, recipe.seed, first_attempt + i);
        }
    }
    return NULL;
}

/* Returns what the cache has under the key once it has been offered made, which may be NULL. */
static const MadeMaze *find_or_keep(MazeCache *cache, const ValueKey *key, MadeMaze *made)
{
    pthread_mutex_lock(&cache->lock);
    const MadeMaze *kept = g_hash_table_lookup(cache->by_recipe, key);
    if (kept == NULL && made != NULL) {
        kept = made;
        g_hash_table_insert(cache->by_recipe, g_memdup2(key, sizeof *key), g_steal_pointer(&made));
    }
    pthread_mutex_unlock(&cache->lock);
    g_clear_pointer(&made, made_maze_free);
    return kept;
}

const MadeMaze *maze_cache_get(MazeCache *cache, const MazeSpec *spec, uint32_t first_attempt,
                               GCancellable *cancellable)
{
    /* The style is left out, as it moves no wall. */
    const Recipe *recipe = &spec->recipe;
    ValueKey key = {{spec->lineage, first_attempt, value_key_pair(recipe->grid, recipe->ends),
                     value_key_pair(recipe->size.columns, recipe->size.rows),
                     value_key_pair(recipe->algorithm, recipe->lesson_digest),
                     value_key_pair(recipe->weave, recipe->braid),
                     value_key_pair(recipe->goal.kind, recipe->goal.value),
                     (uintptr_t)recipe->picture,
                     value_key_pair(recipe->picture_use, spec->asks_sums)}};
    const MadeMaze *kept = find_or_keep(cache, &key, NULL);
    return kept ? kept : find_or_keep(cache, &key, make(cache, spec, first_attempt, cancellable));
}

uint32_t maze_cache_count(MazeCache *cache)
{
    return g_hash_table_size(cache->by_recipe);
}
