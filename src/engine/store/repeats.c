/* Two mazes have the same walls only if their grids are alike, and then only if they have the same
 * seed or the grid is so small that it happens by chance. */

#include "engine/store/repeats.h"

/* Each inner cell about halves the chance that two seeds give one maze, even under `hardest`. */
enum { INNER_CELLS_BEYOND_CHANCE = 48 };

/* Never 0, so that it can be a key. */
static void *grid_family(const MazeSpec *spec)
{
    return GUINT_TO_POINTER(spec->recipe.size.columns * GRID_KIND_COUNT + spec->recipe.grid);
}

static bool repeats_by_chance(MazeCache *cache, const Recipe *recipe)
{
    g_autoptr(Grid) grid = maze_cache_get_grid(cache, recipe);
    uint32_t inner = 0;
    for (CellIndex cell = 0; grid != NULL && cell < grid->graph.cell_count; cell++) {
        inner += !grid->on_boundary[cell];
    }
    /* Triangles have few ways out, and a picture fixes much of a reveal. */
    inner /= recipe->grid == GRID_TRIANGLE ? 2 : recipe->picture_use == PICTURE_IS_REVEALED ? 4 : 1;
    return inner < INNER_CELLS_BEYOND_CHANCE;
}

static bool shares_seed(GHashTable *seeds, const MazeSpec *spec)
{
    bool shares = false;
    for (uint32_t attempt = 0; attempt < ATTEMPTS_FOR_SEARCH; attempt++) {
        shares |= g_hash_table_contains(seeds, &(uint64_t){maze_spec_seed(spec, attempt)});
    }
    return shares;
}

/* Returns the families whose earlier mazes the run might repeat. */
static GHashTable *find_families(MazeCache *cache, const MazeSpec *specs, uint32_t first,
                                 uint32_t count)
{
    GHashTable *families = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) seeds = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (uint32_t i = first; first > 0 && i < first + count; i++) {
        if (repeats_by_chance(cache, &specs[i].recipe)) {
            g_hash_table_add(families, grid_family(&specs[i]));
        }
        for (uint32_t attempt = 0; attempt < ATTEMPTS_FOR_SEARCH; attempt++) {
            uint64_t seed = maze_spec_seed(&specs[i], attempt);
            g_hash_table_add(seeds, g_memdup2(&seed, sizeof seed));
        }
    }
    for (uint32_t i = 0; count > 0 && i < first; i++) {
        if (shares_seed(seeds, &specs[i])) {
            g_hash_table_add(families, grid_family(&specs[i]));
        }
    }
    return families;
}

GArray *repeats_list_needed(MazeCache *cache, const MazeSpec *specs, uint32_t first, uint32_t count)
{
    g_autoptr(GHashTable) families = find_families(cache, specs, first, count);
    GArray *indexes = g_array_new(false, false, sizeof(uint32_t));
    for (uint32_t i = 0; i < first + count; i++) {
        if (i >= first || g_hash_table_contains(families, grid_family(&specs[i]))) {
            g_array_append_val(indexes, i);
        }
    }
    return indexes;
}
