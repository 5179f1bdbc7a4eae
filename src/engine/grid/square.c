#include "engine/grid/tiling.h"

enum { SIDE = 2 };

static Size extent(GridSize size)
{
    return (Size){(double)size.columns * SIDE, (double)size.rows * SIDE};
}

static GridSize fit(Size room)
{
    return (GridSize){count_steps(room.width, SIDE), count_steps(room.height, SIDE)};
}

static uint32_t count_corners(GridSize size)
{
    return (size.columns + 1) * (size.rows + 1);
}

static Point center(GridSize size, TileIndex tile)
{
    uint32_t row = tile / size.columns;
    return (Point){(tile % size.columns + 0.5) * SIDE, (row + 0.5) * SIDE};
}

static Point corner(GridSize size, CornerIndex index)
{
    uint32_t line = index / (size.columns + 1);
    return (Point){index % (size.columns + 1) * SIDE, line * SIDE};
}

static uint32_t sides(GridSize size, TileIndex tile, TileSide found[MOST_SIDES])
{
    uint32_t column = tile % size.columns;
    uint32_t row = tile / size.columns;
    CornerIndex top = tile + row;
    CornerIndex bottom = top + size.columns + 1;
    found[0] = (TileSide){top, tile_at(size, column, row - 1)};
    found[1] = (TileSide){top + 1, tile_at(size, column + 1, row)};
    found[2] = (TileSide){bottom + 1, tile_at(size, column, row + 1)};
    found[3] = (TileSide){bottom, tile_at(size, column - 1, row)};
    return 4;
}

const Tiling SQUARE_TILING = {
    .choice = {"square", "the classic maze of right angles"},
    .corridor = SIDE,
    .clearance = SIDE,
    .lane = SIDE * 0.7,
    .direct_share = 1,
    .crossing_sides = 4,
    .is_two_colored = true,
    .extent = extent,
    .fit = fit,
    .count_tiles = count_tiles_in_rows,
    .count_corners = count_corners,
    .center = center,
    .corner = corner,
    .sides = sides,
};
