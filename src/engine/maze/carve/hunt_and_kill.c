/* Walks until stuck, then goes on from the first unvisited cell that lies beside a visited one.
 * Those cells wait in a heap, since scanning the grid for each hunt would take quadratic time. */
#include "engine/maze/carve/carvers.h"

#include "base/min_heap.h"

void carve_hunt_and_kill(const Graph *graph, Random *random, Step *tree)
{
    g_autofree bool *visited = g_new0(bool, graph->cell_count);
    g_autofree bool *noticed = g_new0(bool, graph->cell_count);
    g_autofree CellIndex *storage = g_new0(CellIndex, graph->cell_count);
    MinHeap prey = {storage, 0};
    CellIndex cell = random_below(random, graph->cell_count);
    for (uint32_t count = 1; count < graph->cell_count; count++, cell = tree++->cell) {
        visited[cell] = noticed[cell] = true;
        bool walks_on = pick_step(graph, cell, visited, false, random, tree);
        const Step *steps = graph_steps(graph, cell);
        for (uint32_t i = 0; walks_on && i < graph_degree(graph, cell); i++) {
            if (!noticed[steps[i].cell] && steps[i].cell != tree->cell) {
                noticed[steps[i].cell] = true;
                min_heap_push(&prey, steps[i].cell);
            }
        }
        if (!walks_on) {
            while (visited[cell]) {
                cell = min_heap_pop(&prey);
            }
            pick_step(graph, cell, visited, true, random, tree);
            tree->cell = cell;
        }
    }
}
