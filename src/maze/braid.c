#include "maze/braid.h"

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

static uint32_t anchor_of(const Survey *survey, CellIndex cell)
{
    return survey->standings[survey->walk->visit_of[cell]].anchor;
}

EdgeIndex braid_choose_wall(const Maze *maze, const Survey *survey, const CornerWalls *walls,
                            CellIndex cell, EdgeIndex spared, Random *random)
{
    if (maze_count_exits(maze, cell) != 1) {
        return NO_INDEX;
    }
    const Step *steps = graph_steps(&maze->grid->graph, cell);
    uint32_t degree = graph_degree(&maze->grid->graph, cell);
    uint32_t here = anchor_of(survey, cell);
    uint32_t least_skipped = UINT32_MAX;
    EdgeIndex chosen = NO_INDEX;
    for (uint32_t i = 0, first = random_below(random, degree); i < degree; i++) {
        Step step = steps[(first + i) % degree];
        if (maze->open[step.edge] || step.edge == spared ||
            maze_touches_crossing(maze, step.edge) ||
            !corner_walls_can_spare(walls, maze, step.edge)) {
            continue;
        }
        uint32_t there = anchor_of(survey, step.cell);
        if (MAX(here, there) - MIN(here, there) < least_skipped) {
            least_skipped = MAX(here, there) - MIN(here, there);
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
    for (uint32_t i = 0, opened = 0; i < count && opened < quota; i++) {
        EdgeIndex edge = braid_choose_wall(maze, survey, walls, dead_ends[i], NO_INDEX, random);
        if (edge != NO_INDEX) {
            opened += maze_count_exits(maze, graph_across(graph, edge, dead_ends[i])) == 1 ? 2 : 1;
            corner_walls_flip(walls, maze, edge);
            maze->has_loops = true;
        }
    }
}
