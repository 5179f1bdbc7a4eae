#include "engine/maze/algorithm.h"

#include "engine/maze/carve/carvers.h"

static const struct {
    Choice choice;
    void (*carve)(const Graph *graph, Random *random, Step *tree);
} ALGORITHMS[ALGORITHM_COUNT] = {
    [ALGORITHM_BACKTRACKER] = {{"backtracker", "long, winding corridors and few dead ends"},
                               carve_backtracker},
    [ALGORITHM_KRUSKAL] = {{"kruskal", "many forks and short dead ends"}, carve_kruskal},
    [ALGORITHM_PRIM] = {{"prim", "Kruskal's texture, grown outwards from one cell"}, carve_prim},
    [ALGORITHM_WILSON] = {{"wilson", "every possible maze is equally likely"}, carve_wilson},
    [ALGORITHM_HUNT_AND_KILL] = {{"hunt-and-kill", "long corridors, with more ways to choose from"},
                                 carve_hunt_and_kill},
    [ALGORITHM_GROWING_TREE] = {{"growing-tree", "a mix of winding corridors and forks"},
                                carve_growing_tree},
};

const Choice *algorithm_choice(unsigned index)
{
    return index < ALGORITHM_COUNT ? &ALGORITHMS[index].choice : NULL;
}

Step *algorithm_carve(Algorithm algorithm, const Graph *graph, Random *random)
{
    Step *tree = g_new(Step, graph->cell_count);
    ALGORITHMS[algorithm].carve(graph, random, tree);
    return tree;
}
