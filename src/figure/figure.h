#pragma once

/* One maze in a box, with its markers and, if wanted, its solution. */

#include "config/settings.h"
#include "figure/look.h"
#include "figure/marker_sizes.h"
#include "figure/pen.h"

typedef enum {
    SOLUTION_HIDDEN,
    SOLUTION_AS_KEY,     /* A thin dark line among pale walls. */
    SOLUTION_AS_EXAMPLE, /* A band through the maze as it looks on its page. */
} SolutionView;

typedef struct {
    Recipe recipe;
    const Settings *settings; /* Of its chapter. */
    Rect box;
    Markers markers; /* Those drawn, which need not be the chapter's. */
    uint32_t turn;   /* In the lists of pictures for its markers. */
    SolutionView solution;
    double hidden_way; /* The share of an example's solution that is left to the reader. */
    bool is_closed;
    bool is_ornament; /* Open, with no lesson, and walls in proportion whatever is set. */
    ColorRole wall_role;
    double least_line, least_type;
} FigureSpec;

typedef struct {
    FigureSpec spec;
    Maze *maze;
    Look look;
    Placement placement; /* From the grid's units to the page's. */
    MarkerSizes marker_sizes;
    GArray *clues; /* NULL if none are shown. */
    Pen *walls;    /* NULL until it is traced. */
    Pen *way;      /* NULL unless it is traced and solved. */
} Figure;

/* An unsolved puzzle, as its settings have it. */
FigureSpec figure_spec(const Recipe *recipe, const Settings *settings, Rect box);

void figure_free(Figure *figure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Figure, figure_free)

/* What the walls cover, on the page. */
Rect figure_bounds(const Figure *figure);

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
