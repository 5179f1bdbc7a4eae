#include "engine/maze/braid.h"

enum { HARMLESS_SKIP = 8 };

CornerWalls *corner_walls_new(const Maze *maze)
{
    const Grid *grid = maze->grid;
    CornerWalls *walls = g_new0(CornerWalls, grid->corner_count);
    for (uint32_t i = 0; i < grid->boundary_count; i++) {
        walls[grid->boundary[i].wall.from]++;
    }
    for (EdgeIndex edge = 0; edge < grid->graph.edge_count; edge++) {
        if (!maze->open[edge]) {
            walls[grid->edge_walls[edge].from]++;
            walls[grid->edge_walls[edge].to]++;
        }
    }
    return walls;
}

void corner_walls_flip(CornerWalls *walls, Maze *maze, EdgeIndex edge)
{
    Wall wall = maze->grid->edge_walls[edge];
    int change = maze->open[edge] ? 1 : -1;
    walls[wall.from] = (CornerWalls)(walls[wall.from] + change);
    walls[wall.to] = (CornerWalls)(walls[wall.to] + change);
    maze->open[edge] = !maze->open[edge];
}

bool corner_walls_can_spare(const CornerWalls *walls, const Maze *maze, EdgeIndex edge)
{
    Wall wall = maze->grid->edge_walls[edge];
    return walls[wall.from] > 1 && walls[wall.to] > 1;
}

/* By how many cells a passage between two cells would shorten the solution. */
static uint32_t measure_short_cut(const Survey *survey, CellIndex from, CellIndex to)
{
    const Standing *first = &survey->standings[survey->walk->visit_of[from]];
    const Standing *second = &survey->standings[survey->walk->visit_of[to]];
    uint32_t skipped = MAX(first->anchor, second->anchor) - MIN(first->anchor, second->anchor);
    /* The loops that are opened later will shorten the detour too. */
    return skipped - MIN(skipped, MIN(first->distance + second->distance + 1, HARMLESS_SKIP));
}

EdgeIndex braid_choose_wall(const Maze *maze, const Survey *survey, const CornerWalls *walls,
                            CellIndex cell, EdgeIndex spared, Random *random)
{
    if (maze_count_exits(maze, cell) != 1) {
        return NO_INDEX;
    }
    const Step *steps = graph_steps(&maze->grid->graph, cell);
    uint32_t degree = graph_degree(&maze->grid->graph, cell);
    uint32_t least_skipped = UINT32_MAX;
    EdgeIndex chosen = NO_INDEX;
    for (uint32_t i = 0, first = random_below(random, degree); i < degree; i++) {
        Step step = steps[(first + i) % degree];
        if (maze->open[step.edge] || step.edge == spared ||
            maze_touches_crossing(maze, step.edge) ||
            !corner_walls_can_spare(walls, maze, step.edge)) {
            continue;
        }
        uint32_t skipped = measure_short_cut(survey, cell, step.cell);
        if (skipped < least_skipped) {
            least_skipped = skipped;
            chosen = step.edge;
        }
    }
    return chosen;
}

void braid_maze(Maze *maze, uint32_t percent, Random *random)
{
    const Graph *graph = &maze->grid->graph;
    g_autoptr(CornerWalls) walls = corner_walls_new(maze);
    g_autoptr(Survey) survey = survey_new(maze);
    survey_update(survey, maze);
    g_autofree CellIndex *dead_ends = g_new(CellIndex, graph->cell_count);
    uint32_t count = 0;
    for (CellIndex cell = 0; cell < graph->cell_count; cell++) {
        dead_ends[count] = cell;
        count += maze_count_exits(maze, cell) == 1;
    }
    random_shuffle(random, dead_ends, count);
    uint32_t quota = (count * percent + 99) / 100;
    /* Twice through the list: short cuts are made only if the quota needs them. */
    for (uint32_t i = 0, opened = 0; i < 2 * count && opened < quota; i++) {
        CellIndex cell = dead_ends[i % count];
        EdgeIndex edge = braid_choose_wall(maze, survey, walls, cell, NO_INDEX, random);
        if (edge == NO_INDEX) {
            continue;
        }
        CellIndex beyond = graph_across(graph, edge, cell);
        if (i >= count || measure_short_cut(survey, cell, beyond) == 0) {
            opened += maze_count_exits(maze, beyond) == 1 ? 2 : 1;
            corner_walls_flip(walls, maze, edge);
            maze->has_loops = true;
        }
    }
}
