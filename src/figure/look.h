#pragma once

#include "engine/maze/recipe.h"
#include "plan/wall.h"
#include "scene/palette.h"

/* How one maze is inked. Widths are in its grid's units. */
typedef struct {
    Style style;
    bool is_outlined;  /* Corridors have outlines, rather than being the space between walls. */
    bool is_closed;    /* The outer wall stands at the ends too. */
    bool shades_holes; /* Eyes and windows then read as such, and not as rooms. */
    bool tints_letters;
    bool has_pale_walls; /* Then the solution lies on top of them. */
    double wall, solution;
    double hidden_way; /* The share of the solution, at its end, that is not drawn. */
    Tone wall_tone, solution_tone, marker_tone;
    Tone ground_tone; /* Between outlined corridors, which would else look like the gaps. */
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
