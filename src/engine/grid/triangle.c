/* Rows of triangles that point up and down by turns, so a column is half a triangle wide.
 * 26/15 is within 0.1% of the square root of 3. */
#include "engine/grid/tiling.h"

enum { HALF_SIDE = 15, HEIGHT = 26 };

static Size extent(GridSize size)
{
    return (Size){(size.columns + 1.0) * HALF_SIDE, (double)size.rows * HEIGHT};
}

static GridSize fit(Size room)
{
    return (GridSize){count_steps(room.width - HALF_SIDE, HALF_SIDE),
                      count_steps(room.height, HEIGHT)};
}

static uint32_t count_corners(GridSize size)
{
    return (size.columns + 2) * (size.rows + 1);
}

static bool points_down(uint32_t column, uint32_t row)
{
    return (column + row) % 2 == 0;
}

static Point center(GridSize size, TileIndex tile)
{
    uint32_t column = tile % size.columns;
    uint32_t row = tile / size.columns;
    double thirds = points_down(column, row) ? 1 : 2;
    return (Point){(column + 1) * HALF_SIDE, (row + thirds / 3) * HEIGHT};
}

static Point corner(GridSize size, CornerIndex index)
{
    uint32_t line = index / (size.columns + 2);
    return (Point){index % (size.columns + 2) * HALF_SIDE, line * HEIGHT};
}

static uint32_t sides(GridSize size, TileIndex tile, TileSide found[MOST_SIDES])
{
    uint32_t column = tile % size.columns;
    uint32_t row = tile / size.columns;
    CornerIndex top = row * (size.columns + 2) + column;
    CornerIndex bottom = top + size.columns + 2;
    if (points_down(column, row)) {
        found[0] = (TileSide){top, tile_at(size, column, row - 1)};
        found[1] = (TileSide){top + 2, tile_at(size, column + 1, row)};
        found[2] = (TileSide){bottom + 1, tile_at(size, column - 1, row)};
    } else {
        found[0] = (TileSide){top + 1, tile_at(size, column + 1, row)};
        found[1] = (TileSide){bottom + 2, tile_at(size, column, row + 1)};
        found[2] = (TileSide){bottom, tile_at(size, column - 1, row)};
    }
    return 3;
}

const Tiling TRIANGLE_TILING = {
    .choice = {"triangle", "triangles, with sharp turns and slanting corridors"},
    .corridor = HEIGHT,
    .clearance = HEIGHT * 2.0 / 3,
    .lane = 14,
    .direct_share = 1,
    .is_two_colored = true,
    .extent = extent,
    .fit = fit,
    .count_tiles = count_tiles_in_rows,
    .count_corners = count_corners,
    .center = center,
    .corner = corner,
    .sides = sides,
};
