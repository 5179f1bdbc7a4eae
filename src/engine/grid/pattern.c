#include "engine/grid/pattern.h"

static WholePoint block_size(const Pattern *pattern)
{
    return (WholePoint){BLOCK_SIDE * pattern->pitch.x, BLOCK_SIDE * pattern->pitch.y};
}

static bool are_equal(WholePoint one, WholePoint other)
{
    return one.x == other.x && one.y == other.y;
}

/* A place may be up to one block outside the first. */
static WholePoint place_in_block(WholePoint place)
{
    return (WholePoint){(place.x + BLOCK_SIDE) % BLOCK_SIDE, (place.y + BLOCK_SIDE) % BLOCK_SIDE};
}

static const PatternTile *tile_of(const Pattern *pattern, WholePoint place)
{
    WholePoint within = place_in_block(place);
    return &pattern->tiles[within.y * BLOCK_SIDE + within.x];
}

/* The corner after the last is the first. */
static WholePoint corner_of(const Pattern *pattern, WholePoint place, uint32_t corner)
{
    WholePoint within = place_in_block(place);
    const PatternTile *tile = tile_of(pattern, place);
    WholePoint point = tile->corners[corner < tile->count ? corner : 0];
    return (WholePoint){point.x + (place.x - within.x) * pattern->pitch.x,
                        point.y + (place.y - within.y) * pattern->pitch.y};
}

static WholePoint find_neighbour(const Pattern *pattern, WholePoint place, uint32_t side)
{
    WholePoint from = corner_of(pattern, place, side);
    WholePoint to = corner_of(pattern, place, side + 1);
    WholePoint found = {0, 0};
    for (int i = 0; i < 3 * 3; i++) {
        WholePoint step = {i % 3 - 1, i / 3 - 1};
        WholePoint other = {place.x + step.x, place.y + step.y};
        for (uint32_t j = 0; j < tile_of(pattern, other)->count; j++) {
            bool shares_it = are_equal(corner_of(pattern, other, j), to) &&
                             are_equal(corner_of(pattern, other, j + 1), from);
            found = shares_it ? step : found;
        }
    }
    return found;
}

static uint32_t number_corner(Block *block, WholePoint point)
{
    uint32_t number = 0;
    while (number < block->corner_count && !are_equal(block->corners[number], point)) {
        number++;
    }
    block->corners[number] = point;
    block->corner_count = MAX(block->corner_count, number + 1);
    return number;
}

void *block_new(void *pattern)
{
    Block *block = g_new0(Block, 1);
    block->pattern = pattern;
    WholePoint size = block_size(pattern);
    for (int i = 0; i < BLOCK_TILES; i++) {
        const PatternTile *tile = &block->pattern->tiles[i];
        Point sum = {0, 0};
        for (uint32_t side = 0; side < tile->count; side++) {
            WholePoint point = tile->corners[side];
            block->sides[i][side] = (PatternSide){
                number_corner(block, (WholePoint){point.x % size.x, point.y % size.y}),
                {point.x / size.x, point.y / size.y},
                find_neighbour(pattern, (WholePoint){i % BLOCK_SIDE, i / BLOCK_SIDE}, side)};
            sum = (Point){sum.x + point.x, sum.y + point.y};
        }
        block->centers[i] = (Point){round(sum.x / tile->count), round(sum.y / tile->count)};
    }
    return block;
}

Size block_extent(const Block *block, GridSize size)
{
    const Pattern *pattern = block->pattern;
    return (Size){(double)size.columns * pattern->pitch.x + pattern->overhang.x,
                  (double)size.rows * pattern->pitch.y + pattern->overhang.y};
}

GridSize block_fit(const Block *block, Size room)
{
    const Pattern *pattern = block->pattern;
    return (GridSize){count_steps(room.width - pattern->overhang.x, pattern->pitch.x),
                      count_steps(room.height - pattern->overhang.y, pattern->pitch.y)};
}

/* One more than the tiles take, for the corners of the last. */
static uint32_t count_blocks(uint32_t tiles)
{
    return (tiles + BLOCK_SIDE - 1) / BLOCK_SIDE + 1;
}

uint32_t block_count_corners(const Block *block, GridSize size)
{
    return count_blocks(size.columns) * count_blocks(size.rows) * block->corner_count;
}

static Point move_to_block(const Block *block, Point point, uint32_t column, uint32_t row)
{
    WholePoint size = block_size(block->pattern);
    return (Point){point.x + (double)column * size.x, point.y + (double)row * size.y};
}

Point block_center(const Block *block, GridSize size, TileIndex tile)
{
    uint32_t column = tile % size.columns;
    uint32_t row = tile / size.columns;
    return move_to_block(block, block->centers[row % BLOCK_SIDE * BLOCK_SIDE + column % BLOCK_SIDE],
                         column / BLOCK_SIDE, row / BLOCK_SIDE);
}

Point block_corner(const Block *block, GridSize size, CornerIndex corner)
{
    WholePoint point = block->corners[corner % block->corner_count];
    uint32_t owner = corner / block->corner_count;
    return move_to_block(block, (Point){point.x, point.y}, owner % count_blocks(size.columns),
                         owner / count_blocks(size.columns));
}

uint32_t block_sides(const Block *block, GridSize size, TileIndex tile, TileSide sides[MOST_SIDES])
{
    uint32_t column = tile % size.columns;
    uint32_t row = tile / size.columns;
    uint32_t kind = row % BLOCK_SIDE * BLOCK_SIDE + column % BLOCK_SIDE;
    uint32_t count = block->pattern->tiles[kind].count;
    for (uint32_t i = 0; i < count; i++) {
        const PatternSide *side = &block->sides[kind][i];
        uint32_t owner =
            (row / BLOCK_SIDE + (uint32_t)side->corner_block.y) * count_blocks(size.columns) +
            column / BLOCK_SIDE + (uint32_t)side->corner_block.x;
        sides[i] = (TileSide){
            owner * block->corner_count + side->corner,
            tile_at(size, column + (uint32_t)side->beyond.x, row + (uint32_t)side->beyond.y)};
    }
    return count;
}
