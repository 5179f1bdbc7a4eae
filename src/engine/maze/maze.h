#pragma once

#include "engine/grid/grid.h"

typedef struct {
    CellIndex cell;
    uint32_t wall; /* The boundary wall that is opened there, or NO_INDEX for an inner cell. */
} MazeEnd;

/* In a crossing, four edges are open, and one leaves it only straight ahead. */
typedef uint8_t Crossing; /* 0 for none, or 1 + the index of a step along the upper corridor. */

typedef struct {
    Grid *grid;
    bool *open;          /* For each edge. */
    Crossing *crossings; /* For each cell. */
    uint32_t crossing_count;
    bool has_loops;
    MazeEnd start, finish;
} Maze;

/* Every wall stands. Takes a reference to the grid. */
Maze *maze_new(Grid *grid);

void maze_free(Maze *maze);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Maze, maze_free)

uint32_t maze_count_exits(const Maze *maze, CellIndex cell);
uint32_t maze_count_dead_ends(const Maze *maze);

/* The step straight on through a crossing that was entered by edge. */
Step maze_step_through(const Maze *maze, CellIndex crossing, EdgeIndex edge);

/* Whether edge leads along the lower corridor of cell; false if that is no crossing. */
bool maze_passes_under(const Maze *maze, CellIndex cell, EdgeIndex edge);

bool maze_touches_crossing(const Maze *maze, EdgeIndex edge);

MazeEnd maze_end_at_wall(const Grid *grid, uint32_t wall);

/* A maze at a bit for each edge, without its grid, so that a whole book's can be kept. */
GBytes *maze_pack(const Maze *maze);
Maze *maze_unpack(Grid *grid, GBytes *bytes);

/* Equal for mazes with the same cells and walls, wherever their ends are. */
uint64_t maze_hash_walls(const Maze *maze);
