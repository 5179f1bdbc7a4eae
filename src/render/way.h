#pragma once

#include "render/look.h"
#include "render/pen.h"

/* Draws a maze's solution as one line, broken only where it passes under a bridge. */
void way_draw(Pen *pen, const Maze *maze, const Look *look);

/* Fills the cells of the solution instead, to show the picture that it draws. */
void way_shade(Pen *pen, const Maze *maze, const Look *look);

/* Adds the outline of a cell to the pen's path. */
void way_outline_cell(Pen *pen, CellIndex cell);
