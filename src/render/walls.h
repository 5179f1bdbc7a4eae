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

/* Fills what the grid's boundary encloses: its cells or, without the outer walls, its holes. */
void walls_fill_between(Pen *pen, bool with_outer, Color color);
