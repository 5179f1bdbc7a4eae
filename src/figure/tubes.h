#pragma once

#include "figure/look.h"
#include "figure/pen.h"

/* Draws the corridors as outlines, and then a bridge at each crossing. */
void tubes_draw_corridors(Pen *pen, const Maze *maze, const Look *look);
void tubes_draw_bridges(Pen *pen, const Maze *maze, const Look *look);

/* A tube is rounded where this is 2. A gate counts double, as its stub starts from the center. */
uint32_t tubes_count_doors(const Maze *maze, const Look *look, CellIndex cell);

/* Where a mark belongs in a cell: a bend, or a dead end on a circle, misses its center. */
Point tubes_cell_middle(const Maze *maze, const Look *look, CellIndex cell);
