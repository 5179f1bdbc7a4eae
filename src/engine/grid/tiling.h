#pragma once

#include "base/choice.h"
#include "base/geometry.h"

#include <stdint.h>

/* Printed IDs hold these values: add at the end. */
typedef enum {
    GRID_SQUARE,
    GRID_HEX,
    GRID_TRIANGLE,
    GRID_CIRCLE,
    GRID_BRICK,
    GRID_OCTAGON,
    GRID_PENTAGON,
    GRID_KIND_COUNT
} GridKind;

/* A circle has its count of rings in both. */
typedef struct {
    uint32_t columns, rows;
} GridSize;

/* A tile is a place in the whole pattern; the tiles that a shape keeps become cells. */
typedef uint32_t TileIndex, CornerIndex;

#define NO_INDEX UINT32_MAX
enum { MOST_SIDES = 8, MOST_CELLS = 4000000 };

/* A tile's sides go clockwise, each from its own corner to the next side's. */
typedef struct {
    CornerIndex corner;
    TileIndex beyond; /* NO_INDEX at the rim. */
} TileSide;

/* A pattern of tiles, as arithmetic alone. Each has its own unit of length, chosen so that corners
 * fall on small whole numbers, which are quick to write and short in a PDF. */
typedef struct {
    Choice choice;
    double corridor;     /* From one row of tiles to the next, or a pattern's narrowest door. */
    double clearance;    /* The width of the largest disc that fits in any tile. */
    double lane;         /* The width of an outlined corridor that keeps clear of the next. */
    double deepest_gate; /* From the bounds, so that none lies in a notch of the rim; 0 for any. */
    double direct_share; /* Of its columns and rows together: the tiles from corner to corner. */
    uint32_t crossing_sides; /* Corridors can cross in a tile with this many sides; 0 if none. */
    bool is_round;           /* Walls between corners equally far from the middle are arcs. */
    bool has_long_tiles;     /* A way runs along the middle of one, and turns square into a door. */
    bool is_two_colored;     /* All ways between two tiles are odd in length, or all even. */
    Size (*extent)(GridSize size);
    GridSize (*fit)(Size room); /* The largest size whose extent fits; either count may be 0. */
    uint64_t (*count_tiles)(GridSize size);
    uint32_t (*count_corners)(GridSize size);
    Point (*center)(GridSize size, TileIndex tile);
    Point (*corner)(GridSize size, CornerIndex corner);
    uint32_t (*sides)(GridSize size, TileIndex tile, TileSide sides[MOST_SIDES]);
} Tiling;

extern const Tiling SQUARE_TILING, HEX_TILING, TRIANGLE_TILING, CIRCLE_TILING;
extern const Tiling BRICK_TILING, OCTAGON_TILING, PENTAGON_TILING;

const Tiling *tiling_of(GridKind kind);
const Choice *grid_choice(unsigned index);

/* For tilings that are numbered row by row. */
uint64_t count_tiles_in_rows(GridSize size);

static inline TileIndex tile_at(GridSize size, uint32_t column, uint32_t row)
{
    /* A column or row of -1 has wrapped round, and so fails the test too. */
    return column < size.columns && row < size.rows ? row * size.columns + column : NO_INDEX;
}

/* How many whole steps fit in a length, which may be negative. */
uint32_t count_steps(double length, double step);
