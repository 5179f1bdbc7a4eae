#pragma once

#include "render/look.h"
#include "render/pen.h"

/* Draws the corridors as outlines, with a bridge at each crossing. */
void tubes_draw(Pen *pen, const Maze *maze, const Look *look);

/* A tube is rounded where this is 2. A gate counts double, as its stub starts from the center. */
uint32_t tubes_count_doors(const Maze *maze, const Look *look, CellIndex cell);

/* Where a mark belongs in a cell: a bend, or a dead end on a circle, misses its center. */
Point tubes_cell_middle(const Maze *maze, const Look *look, CellIndex cell);
