#include "engine/maze/maze.h"

#include "base/random.h"

#include <string.h>

typedef struct {
    MazeEnd start, finish;
    uint32_t crossing_count;
    bool has_loops;
    uint8_t bytes[]; /* The edges' bits and then, if there are any, the crossings. */
} PackedMaze;

Maze *maze_new(Grid *grid)
{
    Maze *maze = g_new0(Maze, 1);
    maze->grid = grid_ref(grid);
    maze->open = g_new0(bool, grid->graph.edge_count);
    maze->crossings = g_new0(Crossing, grid->graph.cell_count);
    return maze;
}

void maze_free(Maze *maze)
{
    if (maze != NULL) {
        grid_unref(maze->grid);
        g_free(maze->open);
        g_free(maze->crossings);
        g_free(maze);
    }
}

uint32_t maze_count_exits(const Maze *maze, CellIndex cell)
{
    const Step *steps = graph_steps(&maze->grid->graph, cell);
    uint32_t count = 0;
    for (uint32_t i = 0; i < graph_degree(&maze->grid->graph, cell); i++) {
        count += maze->open[steps[i].edge];
    }
    return count;
}

uint32_t maze_count_dead_ends(const Maze *maze)
{
    uint32_t count = 0;
    for (CellIndex cell = 0; cell < maze->grid->graph.cell_count; cell++) {
        count += maze_count_exits(maze, cell) == 1 && cell != maze->start.cell &&
                 cell != maze->finish.cell;
    }
    return count;
}

Step maze_step_through(const Maze *maze, CellIndex crossing, EdgeIndex edge)
{
    const Step *steps = graph_steps(&maze->grid->graph, crossing);
    uint32_t degree = graph_degree(&maze->grid->graph, crossing);
    uint32_t side = 0;
    while (steps[side].edge != edge) {
        side++;
    }
    return steps[(side + degree / 2) % degree];
}

bool maze_passes_under(const Maze *maze, CellIndex cell, EdgeIndex edge)
{
    if (maze->crossings[cell] == 0) {
        return false;
    }
    EdgeIndex upper = graph_steps(&maze->grid->graph, cell)[maze->crossings[cell] - 1].edge;
    return edge != upper && edge != maze_step_through(maze, cell, upper).edge;
}

bool maze_touches_crossing(const Maze *maze, EdgeIndex edge)
{
    const CellIndex *cells = maze->grid->graph.edge_cells[edge];
    return maze->crossings[cells[0]] != 0 || maze->crossings[cells[1]] != 0;
}

MazeEnd maze_end_at_wall(const Grid *grid, uint32_t wall)
{
    return (MazeEnd){grid->boundary[wall].cell, wall};
}

static size_t count_edge_bytes(const Graph *graph)
{
    return (graph->edge_count + 7) / 8;
}

GBytes *maze_pack(const Maze *maze)
{
    const Graph *graph = &maze->grid->graph;
    size_t crossing_bytes = maze->crossing_count > 0 ? graph->cell_count : 0;
    size_t size = sizeof(PackedMaze) + count_edge_bytes(graph) + crossing_bytes;
    PackedMaze *packed = g_malloc0(size);
    *packed = (PackedMaze){maze->start, maze->finish, maze->crossing_count, maze->has_loops};
    for (EdgeIndex edge = 0; edge < graph->edge_count; edge++) {
        packed->bytes[edge / 8] |= (uint8_t)(maze->open[edge] << edge % 8);
    }
    memcpy(packed->bytes + count_edge_bytes(graph), maze->crossings, crossing_bytes);
    return g_bytes_new_take(packed, size);
}

Maze *maze_unpack(Grid *grid, GBytes *bytes)
{
    const PackedMaze *packed = g_bytes_get_data(bytes, NULL);
    Maze *maze = maze_new(grid);
    maze->start = packed->start;
    maze->finish = packed->finish;
    maze->crossing_count = packed->crossing_count;
    maze->has_loops = packed->has_loops;
    for (EdgeIndex edge = 0; edge < grid->graph.edge_count; edge++) {
        maze->open[edge] = (packed->bytes[edge / 8] >> edge % 8) & 1;
    }
    memcpy(maze->crossings, packed->bytes + count_edge_bytes(&grid->graph),
           maze->crossing_count > 0 ? grid->graph.cell_count : 0);
    return maze;
}

uint64_t maze_hash_walls(const Maze *maze)
{
    const Grid *grid = maze->grid;
    uint64_t hash = hash_number(grid->spec.kind, grid->spec.size.columns);
    hash = hash_number(hash_number(hash, grid->graph.cell_count), grid->boundary_count);
    return hash_bytes(hash, maze->open, grid->graph.edge_count);
}
