/* Takes the walls in a random order, and removes each that parts two sets of cells. */
#include "engine/maze/carve/carvers.h"

#include "base/disjoint_sets.h"

enum { LOOK_AHEAD = 16 }; /* In a large maze, every wall taken at random misses the cache. */

void carve_kruskal(const Graph *graph, Random *random, Step *tree)
{
    g_autofree EdgeIndex *order = random_order(random, graph->edge_count);
    g_autoptr(DisjointSets) sets = sets_new(graph->cell_count);
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        __builtin_prefetch(graph->edge_cells[order[MIN(i + LOOK_AHEAD, graph->edge_count - 1)]]);
        const CellIndex *cells = graph->edge_cells[order[i]];
        if (sets_join(sets, cells[0], cells[1])) {
            *tree++ = (Step){cells[1], order[i]};
        }
    }
}
