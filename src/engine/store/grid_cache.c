#include "engine/store/grid_cache.h"

#include "engine/grid/grid_builder.h"

#include <pthread.h>

enum { MOST_CELLS_KEPT = 400000 };

struct GridCache {
    pthread_mutex_t lock;
    GHashTable *by_spec;
    uint64_t cell_count;
};

static guint hash_spec(const void *key)
{
    const GridSpec *spec = key;
    return g_direct_hash(spec->shape) + (spec->size.columns * 8191 + spec->size.rows) * 8 +
           spec->kind;
}

static gboolean are_equal_specs(const void *first_key, const void *second_key)
{
    const GridSpec *first = first_key;
    const GridSpec *second = second_key;
    return first->kind == second->kind && first->size.columns == second->size.columns &&
           first->size.rows == second->size.rows && first->shape == second->shape &&
           first->wants_clearing == second->wants_clearing;
}

GridCache *grid_cache_new(void)
{
    GridCache *cache = g_new0(GridCache, 1);
    pthread_mutex_init(&cache->lock, NULL);
    cache->by_spec =
        g_hash_table_new_full(hash_spec, are_equal_specs, NULL, (GDestroyNotify)grid_unref);
    return cache;
}

void grid_cache_free(GridCache *cache)
{
    g_hash_table_unref(cache->by_spec);
    pthread_mutex_destroy(&cache->lock);
    g_free(cache);
}

Grid *grid_cache_get(GridCache *cache, GridSpec spec)
{
    pthread_mutex_lock(&cache->lock);
    Grid *grid = g_hash_table_lookup(cache->by_spec, &spec);
    grid = grid ? grid_ref(grid) : NULL;
    if (grid == NULL && cache->cell_count > MOST_CELLS_KEPT) {
        g_hash_table_remove_all(cache->by_spec);
        cache->cell_count = 0;
    }
    pthread_mutex_unlock(&cache->lock);
    if (grid != NULL) {
        return grid;
    }
    /* Built outside the lock: two threads may build the same one, but neither waits. */
    grid = grid_new(spec);
    if (grid != NULL) {
        pthread_mutex_lock(&cache->lock);
        g_hash_table_replace(cache->by_spec, &grid->spec, grid_ref(grid));
        cache->cell_count += grid->graph.cell_count;
        pthread_mutex_unlock(&cache->lock);
    }
    return grid;
}
