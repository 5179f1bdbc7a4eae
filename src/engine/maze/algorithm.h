#pragma once

#include "base/choice.h"
#include "base/random.h"
#include "engine/grid/graph.h"

/* Printed IDs hold these values: add at the end. */
typedef enum {
    ALGORITHM_BACKTRACKER,
    ALGORITHM_KRUSKAL,
    ALGORITHM_PRIM,
    ALGORITHM_WILSON,
    ALGORITHM_HUNT_AND_KILL,
    ALGORITHM_GROWING_TREE,
    ALGORITHM_COUNT
} Algorithm;

const Choice *algorithm_choice(unsigned index);

/* Returns a spanning tree as cell_count - 1 steps, each into a cell, in the order of carving.
 * That order is the algorithm's whole story, which a storyboard replays. Free with g_free. */
Step *algorithm_carve(Algorithm algorithm, const Graph *graph, Random *random);
