#pragma once

/* A tiling that repeats a block of two tiles by two. Only their corners are given; which corners
 * and walls they share follows from those. */

#include "engine/grid/tiling.h"

enum { BLOCK_SIDE = 2, BLOCK_TILES = BLOCK_SIDE * BLOCK_SIDE };

typedef struct {
    int x, y;
} WholePoint;

typedef struct {
    uint32_t count;
    WholePoint corners[MOST_SIDES]; /* Clockwise, from the top left of the whole tiling. */
} PatternTile;

/* A side of a tile of the block. */
typedef struct {
    uint32_t corner;         /* Among the block's own. */
    WholePoint corner_block; /* The block that owns the corner, from this one. */
    WholePoint beyond;       /* The next tile, in columns and rows from this one. */
} PatternSide;

typedef struct {
    WholePoint pitch;    /* From one column, and one row, to the next. */
    WholePoint overhang; /* By which the extent exceeds the pitches. */
    PatternTile tiles[BLOCK_TILES];
} Pattern;

/* What follows from a pattern. */
typedef struct {
    const Pattern *pattern;
    uint32_t corner_count;
    WholePoint corners[BLOCK_TILES * MOST_SIDES];
    Point centers[BLOCK_TILES];
    PatternSide sides[BLOCK_TILES][MOST_SIDES];
} Block;

/* A GThreadFunc, for g_once: takes a Pattern, and returns a new Block. */
void *block_new(void *pattern);

/* The functions of a Tiling. */
Size block_extent(const Block *block, GridSize size);
GridSize block_fit(const Block *block, Size room);
uint32_t block_count_corners(const Block *block, GridSize size);
Point block_center(const Block *block, GridSize size, TileIndex tile);
Point block_corner(const Block *block, GridSize size, CornerIndex corner);
uint32_t block_sides(const Block *block, GridSize size, TileIndex tile, TileSide sides[MOST_SIDES]);
