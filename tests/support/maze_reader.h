#pragma once

/* Reads a maze back from its ink. It is told where the cells lie, and nothing of the walls. The
 * solution must be printed in pure red. */

#include "figure/figure.h"
#include "support/raster.h"

typedef enum { DOOR_SHUT, DOOR_OPEN, DOOR_ON_WAY } Door;

/* The grid's edges, and then its boundary walls. */
typedef struct {
    const Grid *grid;
    uint32_t door_count;
    Door *doors;
    uint32_t (*places)[2]; /* That each joins: a cell, the floor under its bridge, or NO_INDEX. */
    CellIndex goal;        /* The cell that holds a marker, or NO_INDEX. */
    bool may_loop;
} ReadMaze;

ReadMaze *read_maze(const Raster *raster, const Figure *figure);

void read_maze_free(ReadMaze *maze);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReadMaze, read_maze_free)

/* Where a door is, on the page. */
Doorway read_maze_doorway(const Figure *figure, uint32_t door);

/* Returns "" if the puzzle is in one piece, with no loop that was not asked for, and the key is
 * that maze with a shortest way through it; else the fault. */
const char *read_maze_fault(const ReadMaze *puzzle, const ReadMaze *key);

uint32_t read_maze_count(const ReadMaze *maze, Door kind);
