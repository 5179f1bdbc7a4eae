#pragma once

#include <stdint.h>

/* Dense from zero, so that a maze keeps its own state in plain arrays indexed by these. */
typedef uint32_t CellIndex, EdgeIndex;

/* One step out of a cell: the cell reached and the edge crossed. */
typedef struct {
    CellIndex cell;
    EdgeIndex edge;
} Step;

/* All that carving sees. Connected, with at most one edge for a pair of cells. */
typedef struct {
    uint32_t cell_count, edge_count;
    uint32_t *first_step; /* Cell c owns the steps from [c] up to, not at, [c + 1], clockwise. */
    Step *steps;
    CellIndex (*edge_cells)[2];
} Graph;

static inline const Step *graph_steps(const Graph *graph, CellIndex cell)
{
    return &graph->steps[graph->first_step[cell]];
}

static inline uint32_t graph_degree(const Graph *graph, CellIndex cell)
{
    return graph->first_step[cell + 1] - graph->first_step[cell];
}

static inline CellIndex graph_across(const Graph *graph, EdgeIndex edge, CellIndex from)
{
    return graph->edge_cells[edge][0] + graph->edge_cells[edge][1] - from;
}

/* The cells must be neighbours. */
static inline EdgeIndex graph_edge_between(const Graph *graph, CellIndex from, CellIndex to)
{
    const Step *step = graph_steps(graph, from);
    while (step->cell != to) {
        step++;
    }
    return step->edge;
}
