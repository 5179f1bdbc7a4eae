#pragma once

#include "figure/look.h"
#include "figure/network.h"
#include "figure/pen.h"

void walls_draw(Pen *pen, const Maze *maze, const Look *look);

/* Adds walls to the pen's path, as few and long strokes. */
void walls_trace(Pen *pen, const Link *links, uint32_t count);
