/* Hexagons with a point at the top; odd rows are set half a tile to the right. The corners lie on
 * zigzag lines between the rows. 26/15 is within 0.1% of the square root of 3. */
#include "engine/grid/tiling.h"

enum { HALF_WIDTH = 26, WIDTH = 2 * HALF_WIDTH, PEAK = 15, ROW_STEP = 3 * PEAK };

static Size extent(GridSize size)
{
    return (Size){(double)size.columns * WIDTH + HALF_WIDTH, (double)size.rows * ROW_STEP + PEAK};
}

static GridSize fit(Size room)
{
    return (GridSize){count_steps(room.width - HALF_WIDTH, WIDTH),
                      count_steps(room.height - PEAK, ROW_STEP)};
}

static uint32_t corners_in_line(GridSize size)
{
    return 2 * size.columns + 2;
}

static uint32_t count_corners(GridSize size)
{
    return corners_in_line(size) * (size.rows + 1);
}

static Point center(GridSize size, TileIndex tile)
{
    uint32_t row = tile / size.columns;
    return (Point){tile % size.columns * WIDTH + (row % 2 + 1) * HALF_WIDTH,
                   row * ROW_STEP + 2 * PEAK};
}

static Point corner(GridSize size, CornerIndex index)
{
    uint32_t line = index / corners_in_line(size);
    uint32_t place = index % corners_in_line(size);
    return (Point){place * HALF_WIDTH, line * ROW_STEP + ((line + place) % 2 == 0 ? PEAK : 0)};
}

static uint32_t sides(GridSize size, TileIndex tile, TileSide found[MOST_SIDES])
{
    uint32_t column = tile % size.columns;
    uint32_t row = tile / size.columns;
    uint32_t right = column + row % 2; /* The column of the right-hand tile above and below. */
    CornerIndex top = row * corners_in_line(size) + 2 * column + row % 2;
    CornerIndex bottom = top + corners_in_line(size);
    found[0] = (TileSide){top, tile_at(size, right - 1, row - 1)};
    found[1] = (TileSide){top + 1, tile_at(size, right, row - 1)};
    found[2] = (TileSide){top + 2, tile_at(size, column + 1, row)};
    found[3] = (TileSide){bottom + 2, tile_at(size, right, row + 1)};
    found[4] = (TileSide){bottom + 1, tile_at(size, right - 1, row + 1)};
    found[5] = (TileSide){bottom, tile_at(size, column - 1, row)};
    return 6;
}

const Tiling HEX_TILING = {
    .choice = {"hex", "a honeycomb, with up to six ways out of a cell"},
    .corridor = ROW_STEP,
    .clearance = WIDTH,
    .lane = 25,
    .direct_share = 0.75,
    .crossing_sides = 6,
    .extent = extent,
    .fit = fit,
    .count_tiles = count_tiles_in_rows,
    .count_corners = count_corners,
    .center = center,
    .corner = corner,
    .sides = sides,
};
