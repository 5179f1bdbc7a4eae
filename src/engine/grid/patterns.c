/* The tilings that are patterns. Printed IDs depend on every number here. */
#include "engine/grid/pattern.h"

static const Pattern BRICK = {
    .pitch = {40, 20},
    .overhang = {20, 0},
    .tiles = {
        {6, {{0, 0}, {20, 0}, {40, 0}, {40, 20}, {20, 20}, {0, 20}}},
        {6, {{40, 0}, {60, 0}, {80, 0}, {80, 20}, {60, 20}, {40, 20}}},
        {6, {{20, 20}, {40, 20}, {60, 20}, {60, 40}, {40, 40}, {20, 40}}},
        {6, {{60, 20}, {80, 20}, {100, 20}, {100, 40}, {80, 40}, {60, 40}}},
    }};

/* Octagons and squares alternate, as the colors of a chessboard do. */
static const Pattern OCTAGON = {
    .pitch = {24, 24},
    .overhang = {10, 10},
    .tiles = {
        {8, {{10, 0}, {24, 0}, {34, 10}, {34, 24}, {24, 34}, {10, 34}, {0, 24}, {0, 10}}},
        {4, {{34, 10}, {48, 10}, {48, 24}, {34, 24}}},
        {4, {{10, 34}, {24, 34}, {24, 48}, {10, 48}}},
        {8, {{34, 24}, {48, 24}, {58, 34}, {58, 48}, {48, 58}, {34, 58}, {24, 48}, {24, 34}}},
    }};

/* Squares, with every other corner drawn out into a slanting wall. */
static const Pattern PENTAGON = {.pitch = {22, 22},
                                 .overhang = {12, 12},
                                 .tiles = {
                                     {5, {{6, 6}, {22, 0}, {34, 12}, {28, 28}, {12, 22}}},
                                     {5, {{34, 12}, {50, 6}, {56, 22}, {44, 34}, {28, 28}}},
                                     {5, {{0, 34}, {12, 22}, {28, 28}, {22, 44}, {6, 50}}},
                                     {5, {{28, 28}, {44, 34}, {50, 50}, {34, 56}, {22, 44}}},
                                 }};

#define DEFINE_TILING(name, ...)                                                                   \
    static const Block *block_of_##name(void)                                                      \
    {                                                                                              \
        static GOnce once = G_ONCE_INIT;                                                           \
        return g_once(&once, block_new, (Pattern *)&(name));                                       \
    }                                                                                              \
    static Size extent_of_##name(GridSize size)                                                    \
    {                                                                                              \
        return block_extent(block_of_##name(), size);                                              \
    }                                                                                              \
    static GridSize fit_##name(Size room)                                                          \
    {                                                                                              \
        return block_fit(block_of_##name(), room);                                                 \
    }                                                                                              \
    static uint32_t count_corners_of_##name(GridSize size)                                         \
    {                                                                                              \
        return block_count_corners(block_of_##name(), size);                                       \
    }                                                                                              \
    static Point center_of_##name(GridSize size, TileIndex tile)                                   \
    {                                                                                              \
        return block_center(block_of_##name(), size, tile);                                        \
    }                                                                                              \
    static Point corner_of_##name(GridSize size, CornerIndex corner)                               \
    {                                                                                              \
        return block_corner(block_of_##name(), size, corner);                                      \
    }                                                                                              \
    static uint32_t sides_of_##name(GridSize size, TileIndex tile, TileSide sides[MOST_SIDES])     \
    {                                                                                              \
        return block_sides(block_of_##name(), size, tile, sides);                                  \
    }                                                                                              \
    const Tiling name##_TILING = {__VA_ARGS__,                                                     \
                                  .extent = extent_of_##name,                                      \
                                  .fit = fit_##name,                                               \
                                  .count_tiles = count_tiles_in_rows,                              \
                                  .count_corners = count_corners_of_##name,                        \
                                  .center = center_of_##name,                                      \
                                  .corner = corner_of_##name,                                      \
                                  .sides = sides_of_##name}

DEFINE_TILING(BRICK, .choice = {"brick", "a brick wall, with long halls and many doors"},
              .corridor = 20, .clearance = 20, .lane = 13, .deepest_gate = 1,
              .has_long_tiles = true, .direct_share = 0.75);

DEFINE_TILING(OCTAGON, .choice = {"octagon", "eight-sided rooms, with small squares between them"},
              .corridor = 14, .clearance = 14, .lane = 11, .deepest_gate = 1, .direct_share = 0.5);

DEFINE_TILING(PENTAGON, .choice = {"pentagon", "the Cairo tiling, in which no way runs straight"},
              .corridor = 17, .clearance = 21, .lane = 11, .deepest_gate = 7, .direct_share = 0.75);
