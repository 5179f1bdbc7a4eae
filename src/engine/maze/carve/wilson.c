/* Wanders from each cell until it meets the tree, and adds the walk with its loops erased. */
#include "engine/maze/carve/carvers.h"

void carve_wilson(const Graph *graph, Random *random, Step *tree)
{
    g_autofree bool *joined = g_new0(bool, graph->cell_count);
    /* Only the last way out of each cell is remembered, which is what erases the loops. */
    g_autofree uint8_t *exits = g_new0(uint8_t, graph->cell_count);
    joined[random_below(random, graph->cell_count)] = true;
    for (CellIndex first = 0; first < graph->cell_count; first++) {
        for (CellIndex cell = first; !joined[cell];) {
            exits[cell] = (uint8_t)random_below(random, graph_degree(graph, cell));
            cell = graph_steps(graph, cell)[exits[cell]].cell;
        }
        for (CellIndex cell = first; !joined[cell]; cell = tree++->cell) {
            joined[cell] = true;
            *tree = graph_steps(graph, cell)[exits[cell]];
        }
    }
}
