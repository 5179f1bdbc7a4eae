#pragma once

/* A figure is placed, then traced, and then drawn. The first two steps are for any thread. */

#include "figure/figure.h"
#include "scene/canvas.h"

/* Takes the maze. */
Figure *figure_new(FigureSpec spec, Maze *maze);

/* How a figure shares its walls with the other figures of its maze in one PDF. */
typedef struct {
    uint32_t name; /* 0 if it does not. */
    bool is_held_elsewhere;
} WallSharing;

void figure_trace(Figure *figure, WallSharing sharing);

/* Of a figure that is not traced, only the markers and clues are drawn. */
void figure_draw(const Figure *figure, Canvas *canvas);

/* Adds what a pen has drawn, where the figure's grid lies. Accepts NULL. */
void figure_add_pen(const Figure *figure, const Pen *pen, Canvas *canvas);

/* For a figure that shares its walls with no other. */
Figure *figure_new_traced(FigureSpec spec, Maze *maze);
