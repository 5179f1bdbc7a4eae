/* Rings round one central tile. The count of tiles in a ring doubles at rings 2, 3, 6, 12, 24, ...
 * so that each is from 0.8 to 1.6 rings wide. Tiles are numbered outwards and then clockwise, and
 * tile t's first inner corner is corner t - 1. */
#include "engine/grid/tiling.h"

enum { RING_WIDTH = 40, FIRST_RING_TILES = 6 };

typedef struct {
    uint32_t index, tile_count;
    uint64_t first_tile;
} Ring;

/* Walks outwards, a band of like rings at a time, to a ring's index or to a tile's ring. */
static Ring find_ring(uint64_t index, uint64_t tile)
{
    if (index == 0 || tile == 0) {
        return (Ring){0, 1, 0};
    }
    for (Ring band = {1, FIRST_RING_TILES, 1};; band.tile_count *= 2) {
        uint32_t band_rings = band.index < 3 ? 1 : band.index;
        uint64_t rings = MIN(index - band.index, (tile - band.first_tile) / band.tile_count);
        band.index += (uint32_t)MIN(rings, band_rings);
        band.first_tile += MIN(rings, band_rings) * band.tile_count;
        if (rings < band_rings) {
            return band;
        }
    }
}

static Ring ring_at(uint32_t index)
{
    return find_ring(index, UINT64_MAX);
}

static Ring ring_of(TileIndex tile)
{
    return find_ring(UINT64_MAX, tile);
}

/* A series, since shapes are sampled at these points and libraries' sines differ in the last bit.
 */
static double sine_of_turns(double turns)
{
    double angle = (turns - floor(turns + 0.5)) * 2 * G_PI;
    double term = angle;
    double sum = angle;
    for (int power = 3; power < 22; power += 2) {
        term *= angle * angle * (-1.0 / (power * (power - 1)));
        sum += term;
    }
    return sum;
}

/* The whole is turned by half an outer tile, which puts one at the very top. */
static Point locate(GridSize size, double radius, double turns)
{
    turns -= 0.5 / ring_at(size.rows - 1).tile_count;
    return (Point){(size.rows + radius * sine_of_turns(turns)) * RING_WIDTH,
                   (size.rows - radius * sine_of_turns(turns + 0.25)) * RING_WIDTH};
}

static Size extent(GridSize size)
{
    return (Size){2.0 * size.rows * RING_WIDTH, 2.0 * size.rows * RING_WIDTH};
}

static GridSize fit(Size room)
{
    uint32_t rings = count_steps(MIN(room.width, room.height), 2 * RING_WIDTH);
    return (GridSize){rings, rings};
}

static uint64_t count_tiles(GridSize size)
{
    return ring_at(size.rows).first_tile;
}

static uint32_t count_corners(GridSize size)
{
    return (uint32_t)count_tiles(size) - 1 + ring_at(size.rows - 1).tile_count;
}

static Point center(GridSize size, TileIndex tile)
{
    Ring ring = ring_of(tile);
    return locate(size, tile == 0 ? 0 : ring.index + 0.5,
                  ((double)(tile - ring.first_tile) + 0.5) / ring.tile_count);
}

/* The rim has only the last ring's corners. */
static uint32_t corners_round(GridSize size, uint32_t radius)
{
    return ring_at(MIN(radius, size.rows - 1)).tile_count;
}

static Point corner(GridSize size, CornerIndex index)
{
    Ring ring = ring_of(index + 1);
    return locate(size, ring.index,
                  (double)(index + 1 - ring.first_tile) / corners_round(size, ring.index));
}

static uint32_t sides(GridSize size, TileIndex tile, TileSide found[MOST_SIDES])
{
    Ring ring = ring_of(tile);
    TileIndex first = (TileIndex)ring.first_tile;
    TileIndex first_outside = first + ring.tile_count;
    uint32_t place = tile - first;
    uint32_t spread = corners_round(size, ring.index + 1) / ring.tile_count;
    uint32_t count = 0;
    for (; count < spread; count++) {
        TileIndex outside = first_outside + place * spread + count;
        found[count] = (TileSide){outside - 1, ring.index + 1 < size.rows ? outside : NO_INDEX};
    }
    if (tile == 0) {
        return count;
    }
    Ring inner = ring_at(ring.index - 1);
    uint32_t next = (place + 1) % ring.tile_count;
    TileIndex inside = (TileIndex)inner.first_tile + place / (ring.tile_count / inner.tile_count);
    found[count++] = (TileSide){first_outside + next * spread - 1, first + next};
    found[count++] = (TileSide){first + next - 1, inside};
    found[count++] = (TileSide){tile - 1, first + (place + ring.tile_count - 1) % ring.tile_count};
    return count;
}

const Tiling CIRCLE_TILING = {
    .choice = {"circle", "rings round a central room"},
    .corridor = RING_WIDTH,
    .clearance = RING_WIDTH * 0.85,
    .lane = RING_WIDTH * 0.6,
    .direct_share = 1,
    .crossing_sides = 4,
    .is_round = true,
    .extent = extent,
    .fit = fit,
    .count_tiles = count_tiles,
    .count_corners = count_corners,
    .center = center,
    .corner = corner,
    .sides = sides,
};
