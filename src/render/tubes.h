#pragma once

#include "render/look.h"
#include "render/pen.h"

/* Draws the corridors as outlines, with a bridge at each crossing. */
void tubes_draw(Pen *pen, const Maze *maze, const Look *look);
