#include "engine/grid/tiling.h"

static const Tiling *const TILINGS[GRID_KIND_COUNT] = {
    [GRID_SQUARE] = &SQUARE_TILING,     [GRID_HEX] = &HEX_TILING,
    [GRID_TRIANGLE] = &TRIANGLE_TILING, [GRID_CIRCLE] = &CIRCLE_TILING,
    [GRID_BRICK] = &BRICK_TILING,       [GRID_OCTAGON] = &OCTAGON_TILING,
    [GRID_PENTAGON] = &PENTAGON_TILING,
};

const Tiling *tiling_of(GridKind kind)
{
    return TILINGS[kind];
}

const Choice *grid_choice(unsigned index)
{
    return index < GRID_KIND_COUNT ? &TILINGS[index]->choice : NULL;
}

uint64_t count_tiles_in_rows(GridSize size)
{
    return (uint64_t)size.columns * size.rows;
}

uint32_t count_steps(double length, double step)
{
    /* The small extra keeps an exact fit from being lost to rounding. */
    return (uint32_t)CLAMP(length / step + 1e-9, 0, MOST_CELLS);
}
