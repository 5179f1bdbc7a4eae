#pragma once

#include "figure/network.h"
#include "figure/pen.h"

/* The walls that stand in a maze, as links between corners: first the outer ones, then the rest. */
typedef struct {
    Link *links;
    uint32_t outer_count, count;
} Walls;

/* Traces walls that curve into each other wherever they meet, and returns their two paths. */
void curved_walls_trace(Pen *pen, const Walls *walls, Path **outer, Path **inner);
