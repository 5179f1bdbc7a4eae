/* Grows one tree along its lightest edge. An edge's weight is its place in one random order. */
#include "engine/maze/carve/carvers.h"

#include "base/min_heap.h"

void carve_prim(const Graph *graph, Random *random, Step *tree)
{
    g_autofree EdgeIndex *by_weight = random_order(random, graph->edge_count);
    g_autofree uint32_t *weights = g_new(uint32_t, graph->edge_count);
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        weights[by_weight[i]] = i;
    }
    g_autofree bool *joined = g_new0(bool, graph->cell_count);
    g_autofree uint32_t *storage = g_new0(uint32_t, graph->edge_count);
    MinHeap frontier = {storage, 0};
    CellIndex cell = random_below(random, graph->cell_count);
    for (uint32_t count = 1; count < graph->cell_count; count++) {
        joined[cell] = true;
        const Step *steps = graph_steps(graph, cell);
        for (uint32_t i = 0; i < graph_degree(graph, cell); i++) {
            if (!joined[steps[i].cell]) {
                min_heap_push(&frontier, weights[steps[i].edge]);
            }
        }
        while (joined[cell]) {
            EdgeIndex edge = by_weight[min_heap_pop(&frontier)];
            cell = graph->edge_cells[edge][joined[graph->edge_cells[edge][0]]];
            *tree = (Step){cell, edge};
        }
        tree++;
    }
}
