#pragma once

#include "render/look.h"
#include "render/network.h"
#include "render/pen.h"

/* The walls that stand in a maze, as links between corners: first the outer ones, then the rest. */
typedef struct {
    Link *links;
    uint32_t outer_count, count;
} Walls;

void walls_draw(Pen *pen, const Maze *maze, const Look *look);

/* Adds walls to the pen's path, as few and long strokes. */
void walls_trace(Pen *pen, const Link *links, uint32_t count);
