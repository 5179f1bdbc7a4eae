#pragma once

#include "base/random.h"
#include "engine/grid/graph.h"
#include "engine/grid/tiling.h"

/* Each fills tree with cell_count - 1 steps. */
void carve_backtracker(const Graph *graph, Random *random, Step *tree);
void carve_kruskal(const Graph *graph, Random *random, Step *tree);
void carve_prim(const Graph *graph, Random *random, Step *tree);
void carve_wilson(const Graph *graph, Random *random, Step *tree);
void carve_hunt_and_kill(const Graph *graph, Random *random, Step *tree);
void carve_growing_tree(const Graph *graph, Random *random, Step *tree);

/* Picks a step from cell to a neighbour whose mark is `wanted`. Returns false if there is none. */
static inline bool pick_step(const Graph *graph, CellIndex cell, const bool *marks, bool wanted,
                             Random *random, Step *picked)
{
    const Step *steps = graph_steps(graph, cell);
    Step found[MOST_SIDES];
    uint32_t count = 0;
    for (uint32_t i = 0; i < graph_degree(graph, cell); i++) {
        found[count] = steps[i];
        count += marks[steps[i].cell] == wanted;
    }
    if (count > 0) {
        *picked = found[random_below(random, count)];
    }
    return count > 0;
}
