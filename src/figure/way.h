#pragma once

#include "figure/look.h"
#include "figure/pen.h"

/* Draws a maze's solution as one line, but for the cells where it passes under a bridge. */
void way_draw(Pen *pen, const Maze *maze, const Look *look);

/* Draws it in those cells, for the bridges to cover. */
void way_draw_under_bridges(Pen *pen, const Maze *maze, const Look *look);

/* Fills the cells of the solution instead, to show the picture that it draws. */
void way_shade(Pen *pen, const Maze *maze, const Look *look);

/* Adds the outline of a cell to the pen's path. */
void way_outline_cell(Pen *pen, CellIndex cell);
