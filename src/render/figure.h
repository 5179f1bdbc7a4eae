#pragma once

/* One maze in a box, with its markers and, if wanted, its solution. */

#include "plan/layout.h"
#include "render/canvas.h"
#include "render/pen.h"

typedef struct {
    Recipe recipe;
    const Settings *settings; /* Of its chapter. */
    Rect box;
    Markers markers; /* Those drawn, which need not be the chapter's. */
    bool is_solved, is_closed;
    bool is_ornament; /* Open, with no lesson, and walls in proportion whatever is set. */
    bool keeps_color; /* Though the book is gray, as on its cover. */
    Color wall_color;
    double least_line;
    Rect puzzle_box;       /* For a key, which keeps the proportions of its puzzle's walls. */
    uint32_t shared_walls; /* A PDF holds the walls once for figures of one number; 0 for none. */
} FigureSpec;

/* Grid units become points by scale, and then shift. */
typedef struct {
    double scale;
    Point shift;
} Placement;

typedef struct {
    FigureSpec spec;
    Maze *maze;
    Look look;
    Placement placement;
    MarkerSizes marker_sizes;
    Pen *walls, *way; /* The way is NULL unless it is solved, */
    GArray *clues;    /* and these without a lesson. */
} Figure;

/* An unsolved puzzle, as its settings have it. */
FigureSpec figure_spec(const Recipe *recipe, const Settings *settings, Rect box);

/* Does all the work that needs no canvas, on any thread. Takes the maze. */
Figure *figure_new(FigureSpec spec, Maze *maze);

void figure_free(Figure *figure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Figure, figure_free)

void figure_draw(const Figure *figure, Canvas *canvas);

/* Paints a pen's drawing where the figure's grid lies. */
void figure_paint(const Figure *figure, const Pen *pen, Canvas *canvas);

/* What the walls cover, on the page. */
Rect figure_bounds(const Figure *figure);

/* The same, with its markers. */
Rect figure_extent(const Figure *figure, const Canvas *canvas);

/* The width of a corridor, from the middle of one wall to the other, in points. */
double figure_open_width(const Figure *figure);

/* How much of its box's height the maze and its markers leave empty. */
double figure_spare_height(const Figure *figure);

/* The middle of the corridor in a cell, on the page. */
Point figure_cell_center(const Figure *figure, CellIndex cell);

static inline Point figure_point(const Figure *figure, Point in_grid)
{
    return point_toward(figure->placement.shift, in_grid, figure->placement.scale);
}
