#include "bench/solvers.h"

/* Cells that have been seen through an opening and not yet entered. */
typedef struct {
    CellIndex *cells;
    uint32_t count;
    bool *seen;
} Frontier;

static void frontier_clear(Frontier *frontier)
{
    g_free(frontier->cells);
    g_free(frontier->seen);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Frontier, frontier_clear)

static Frontier frontier_start(const Maze *maze, CellIndex from)
{
    uint32_t cells = maze->grid->graph.cell_count;
    Frontier frontier = {g_new0(CellIndex, cells), 0, g_new0(bool, cells)};
    frontier.seen[from] = true;
    return frontier;
}

static void look_around(Frontier *frontier, const Maze *maze, CellIndex cell)
{
    const Step *steps = graph_steps(&maze->grid->graph, cell);
    for (uint32_t i = 0; i < graph_degree(&maze->grid->graph, cell); i++) {
        if (maze->open[steps[i].edge] && !frontier->seen[steps[i].cell]) {
            frontier->seen[steps[i].cell] = true;
            frontier->cells[frontier->count++] = steps[i].cell;
        }
    }
}

double solve_at_random(const Maze *maze, CellIndex from, CellIndex to, Random *random)
{
    g_auto(Frontier) frontier = frontier_start(maze, from);
    uint32_t work = 0;
    for (CellIndex cell = from; cell != to; cell = frontier.cells[--frontier.count]) {
        uint32_t earlier = frontier.count;
        look_around(&frontier, maze, cell);
        random_shuffle(random, frontier.cells + earlier, frontier.count - earlier);
        work++;
    }
    return work;
}

double solve_along_wall(const Maze *maze, CellIndex from, CellIndex to, Random *random)
{
    const Graph *graph = &maze->grid->graph;
    bool turns_clockwise = random_chance(random, 50);
    uint32_t work = 0;
    for (CellIndex cell = from, side = 0; cell != to; work++) {
        uint32_t degree = graph_degree(graph, cell);
        do {
            side = (side + (turns_clockwise ? 1 : degree - 1)) % degree;
        } while (!maze->open[graph_steps(graph, cell)[side].edge]);
        Step step = graph_steps(graph, cell)[side];
        cell = step.cell;
        for (side = 0; graph_steps(graph, cell)[side].edge != step.edge;) {
            side++;
        }
    }
    return work;
}

double solve_nearest_first(const Maze *maze, CellIndex from, CellIndex to, Random *random)
{
    const Grid *grid = maze->grid;
    g_autofree double *distances = g_new0(double, grid->graph.cell_count);
    for (CellIndex cell = 0; cell < grid->graph.cell_count; cell++) {
        distances[cell] = point_distance(grid_cell_center(grid, cell), grid_cell_center(grid, to));
    }
    g_auto(Frontier) frontier = frontier_start(maze, from);
    uint32_t work = 0;
    for (CellIndex cell = from; cell != to; work++) {
        look_around(&frontier, maze, cell);
        uint32_t nearest = random_below(random, frontier.count);
        for (uint32_t i = 0; i < frontier.count; i++) {
            if (distances[frontier.cells[i]] < distances[frontier.cells[nearest]]) {
                nearest = i;
            }
        }
        cell = frontier.cells[nearest];
        frontier.cells[nearest] = frontier.cells[--frontier.count];
    }
    return work;
}
