#include "engine/maze/walk.h"

#include <string.h>

/* It can be entered from four sides, and a way that a walk spreads from can pass it twice. */
enum { MORE_VISITS_TO_CROSSING = 5 };

Walk *walk_new(const Maze *maze)
{
    uint32_t cells = maze->grid->graph.cell_count;
    Walk *walk = g_new0(Walk, 1);
    walk->capacity = cells + MORE_VISITS_TO_CROSSING * maze->crossing_count;
    walk->visits = g_new(Visit, walk->capacity + 1); /* See visit_neighbours. */
    walk->visit_of = g_new(uint32_t, cells);
    return walk;
}

void walk_free(Walk *walk)
{
    if (walk != NULL) {
        g_free(walk->visits);
        g_free(walk->visit_of);
        g_free(walk);
    }
}

/* The search spends its time here. Walls are too random to predict, so every step is written down,
 * and the count moves past it only if it is taken. */
static uint32_t visit_neighbours(Walk *walk, const Maze *maze, uint32_t index, uint32_t count)
{
    const Graph *graph = &maze->grid->graph;
    const Visit visit = walk->visits[index];
    const Step *steps = graph_steps(graph, visit.cell);
    uint32_t degree = graph_degree(graph, visit.cell);
    Step through;
    if (maze->crossings[visit.cell] != 0) {
        through = maze_step_through(maze, visit.cell, visit.edge);
        steps = &through;
        degree = 1;
    }
    for (uint32_t i = 0; i < degree; i++) {
        const Step step = steps[i];
        uint32_t earlier = walk->visit_of[step.cell];
        bool taken = maze->open[step.edge] & (step.edge != visit.edge) & (earlier == NO_INDEX);
        bool claims = taken & (maze->crossings[step.cell] == 0);
        walk->visits[count] = (Visit){step.cell, step.edge, index, visit.depth + 1};
        /* A cell that is claimed held NO_INDEX, so this gives it count. */
        walk->visit_of[step.cell] = earlier + claims * (count - NO_INDEX);
        count += taken;
    }
    return count;
}

void walk_from_way(Walk *walk, const Maze *maze, const Step *way, uint32_t length)
{
    memset(walk->visit_of, 0xff, maze->grid->graph.cell_count * sizeof *walk->visit_of);
    for (uint32_t i = 0; i < length; i++) {
        walk->visits[i] = (Visit){way[i].cell, way[i].edge, NO_INDEX, 0};
        walk->visit_of[way[i].cell] = maze->crossings[way[i].cell] == 0 ? i : NO_INDEX;
    }
    uint32_t count = length;
    for (uint32_t index = 0; index < count; index++) {
        count = visit_neighbours(walk, maze, index, count);
    }
    walk->count = count;
}

void walk_from(Walk *walk, const Maze *maze, CellIndex root)
{
    walk_from_way(walk, maze, &(Step){root, NO_INDEX}, 1);
}

uint32_t walk_trace(const Walk *walk, CellIndex cell, Step *way)
{
    uint32_t last = walk->visit_of[cell];
    for (uint32_t index = last; index != NO_INDEX; index = walk->visits[index].parent) {
        const Visit *visit = &walk->visits[index];
        way[visit->depth] = (Step){visit->cell, visit->edge};
    }
    return walk->visits[last].depth + 1;
}

GArray *maze_solve(const Maze *maze)
{
    g_autoptr(Walk) walk = walk_new(maze);
    walk_from(walk, maze, maze->start.cell);
    GArray *way = g_array_new(false, false, sizeof(Step));
    g_array_set_size(way, walk->visits[walk->visit_of[maze->finish.cell]].depth + 1);
    walk_trace(walk, maze->finish.cell, &g_array_index(way, Step, 0));
    return way;
}

uint32_t maze_direct_length(const Maze *maze)
{
    g_autoptr(Maze) bare = maze_new(maze->grid);
    memset(bare->open, true, maze->grid->graph.edge_count);
    bare->start = maze->start;
    bare->finish = maze->finish;
    g_autoptr(GArray) way = maze_solve(bare);
    return way->len;
}
