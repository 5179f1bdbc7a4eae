#pragma once

#include "base/random.h"
#include "engine/maze/survey.h"

/* Counts the walls at each corner. A corner with none would leave an open room, not a loop. */
typedef uint8_t CornerWalls;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CornerWalls, g_free)

CornerWalls *corner_walls_new(const Maze *maze);

/* Opens a closed edge or closes an open one, and keeps the counts. */
void corner_walls_flip(CornerWalls *walls, Maze *maze, EdgeIndex edge);

bool corner_walls_can_spare(const CornerWalls *walls, const Maze *maze, EdgeIndex edge);

/* Returns a wall to open, other than `spared`, if cell is a dead end; otherwise NO_INDEX. It is
 * the one that skips the least of the solution, so that loops add choices and not short cuts. */
EdgeIndex braid_choose_wall(const Maze *maze, const Survey *survey, const CornerWalls *walls,
                            CellIndex cell, EdgeIndex spared, Random *random);

/* Opens that share of the dead ends into loops. The maze's ends must be set. */
void braid_maze(Maze *maze, uint32_t percent, Random *random);
