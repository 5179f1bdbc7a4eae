/* Walks to a random unvisited neighbour and, when stuck, backs up along its own trail. */
#include "engine/maze/carve/carvers.h"

void carve_backtracker(const Graph *graph, Random *random, Step *tree)
{
    g_autofree bool *visited = g_new0(bool, graph->cell_count);
    g_autofree CellIndex *stack = g_new0(CellIndex, graph->cell_count);
    uint32_t top = 0;
    stack[top] = random_below(random, graph->cell_count);
    visited[stack[top]] = true;
    for (const Step *end = tree + graph->cell_count - 1; tree < end;) {
        if (pick_step(graph, stack[top], visited, false, random, tree)) {
            visited[tree->cell] = true;
            stack[++top] = tree++->cell;
        } else {
            top--;
        }
    }
}
