#pragma once

/* The line down the middle of a corridor, within one cell. Tubes and solutions both follow it. */

#include "engine/maze/maze.h"
#include "figure/pen.h"

/* Leaving `from` across edge. */
Waypoint passage_exit(const Grid *grid, EdgeIndex edge, CellIndex from);

/* Leaving the maze at an end, which must have a wall. */
Waypoint passage_gate(const Grid *grid, MazeEnd end);

/* Where the way in by a door meets the cell's middle line. On a circle, a cell may have two doors
 * side by side; elsewhere this is its center. */
Point passage_landing(const Grid *grid, CellIndex cell, Point door);

/* From the door where the pen stands to the cell's center, and from there to a door. */
void passage_enter(Pen *pen, CellIndex cell);
void passage_leave(Pen *pen, CellIndex cell, Point door);
