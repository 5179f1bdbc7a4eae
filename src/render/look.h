#pragma once

#include "base/units.h"
#include "engine/maze/recipe.h"
#include "plan/wall.h"

static const Color BLACK = {0, 0, 0}, WHITE = {1, 1, 1};

/* How one maze is inked. Widths are in its grid's units. */
typedef struct {
    Style style;
    bool is_outlined;  /* Corridors have outlines, rather than being the space between walls. */
    bool is_closed;    /* The outer wall stands at the ends too. */
    bool shades_holes; /* Eyes and windows then read as such, and not as rooms. */
    bool tints_letters;
    double wall, solution;
    Color wall_color, solution_color;
    Color ground_color; /* Between outlined corridors, which would else be hard to tell from the
                           gaps. */
} Look;

static inline bool look_opens(const Look *look, MazeEnd end)
{
    return !look->is_closed && end.wall != NO_INDEX;
}

static inline bool look_is_square(const Look *look, const Grid *grid)
{
    return look->style == STYLE_LINES && grid->spec.kind == GRID_SQUARE;
}

static inline bool look_is_curved(const Look *look, const Grid *grid)
{
    return look->style != STYLE_LINES || grid->tiling->is_round;
}
