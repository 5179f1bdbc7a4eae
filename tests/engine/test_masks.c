#include "support/test.h"

#include "engine/grid/grid.h"
#include "engine/grid/grid_builder.h"

#include <string.h>

enum { PIXELS = 6 }; /* To a character of the pictures below. */

/* Rows end in "|", and "#" is ink. */
static GridSize size_of(const char *picture)
{
    uint32_t columns = (uint32_t)strcspn(picture, "|");
    return (GridSize){columns, (uint32_t)strlen(picture) / (columns + 1)};
}

static Silhouette *trace(const char *picture)
{
    GridSize size = size_of(picture);
    uint32_t width = size.columns * PIXELS;
    uint32_t height = size.rows * PIXELS;
    g_autofree bool *ink = g_new(bool, (size_t)width *height);
    for (uint32_t i = 0; i < width * height; i++) {
        ink[i] = picture[i / width / PIXELS * (size.columns + 1) + i % width / PIXELS] == '#';
    }
    return silhouette_new(ink, width, height);
}

static char *draw(const Grid *grid)
{
    uint32_t line = grid->spec.size.columns + 1;
    char *picture = g_strnfill((gsize)line * grid->spec.size.rows, '.');
    for (uint32_t row = 1; row <= grid->spec.size.rows; row++) {
        picture[row * line - 1] = '|';
    }
    for (CellIndex cell = 0; cell < grid->graph.cell_count; cell++) {
        TileIndex tile = grid_cell_tile(grid, cell);
        picture[tile + tile / (line - 1)] = '#';
    }
    return picture;
}

static void assert_becomes(const char *picture, const char *cells)
{
    g_autoptr(Silhouette) shape = trace(picture);
    g_autoptr(Grid) grid = grid_new((GridSpec){.size = size_of(cells), .shape = shape});
    g_autofree char *found = draw(grid);
    assert_string_equal(found, cells);
}

static const char CROSS[] = "..###..|"
                            "..###..|"
                            "#######|"
                            "#######|"
                            "..###..|";

static const char RING[] = "#######|"
                           "#######|"
                           "##...##|"
                           "##...##|"
                           "##...##|"
                           "#######|"
                           "#######|";

static void ink_on_all_four_edges_keeps_the_last_row_and_column(void **state)
{
    assert_becomes(CROSS, CROSS);
    assert_becomes("###|###|", "###|###|");
    assert_becomes("#|", "#####|#####|#####|#####|#####|");
}

static void a_full_picture_reaches_every_side_of_every_grid(void **state)
{
    g_autoptr(Silhouette) shape = trace("#|");
    for (GridKind kind = GRID_SQUARE; kind <= GRID_TRIANGLE; kind++) {
        const Tiling *tiling = tiling_of(kind);
        GridSize size = tiling->fit((Size){20 * tiling->corridor, 20 * tiling->corridor});
        g_autoptr(Grid) grid = grid_new((GridSpec){.kind = kind, .size = size, .shape = shape});
        Size extent = tiling->extent(size);
        assert_true(grid->bounds.width > extent.width - tiling->corridor);
        assert_true(grid->bounds.height > extent.height - tiling->corridor);
    }
}

static void margins_are_cropped(void **state)
{
    assert_becomes("......|...##.|...##.|...#..|......|", "##|##|#.|");
}

static void a_hole_stays_and_has_no_gates(void **state)
{
    assert_becomes(RING, RING);
    g_autoptr(Silhouette) shape = trace(RING);
    g_autoptr(Grid) grid = grid_new((GridSpec){.size = size_of(RING), .shape = shape});
    uint32_t inner_walls = 0;
    for (uint32_t i = 0; i < grid->boundary_count; i++) {
        inner_walls += !grid->boundary[i].faces_outside;
    }
    assert_int_equal(inner_walls, 4 * 3);
    assert_int_equal(grid->gate_count, 4 * 7);
    Point first = grid_cell_center(grid, grid->boundary[grid->first_gate].cell);
    Point last = grid_cell_center(grid, grid->boundary[grid->last_gate].cell);
    assert_true(point_distance(first, last) > 8 * grid->tiling->corridor);
}

static void parts_are_bridged_once_where_they_come_closest(void **state)
{
    assert_becomes("##.....##....##|"
                   "###...###....##|"
                   "##.....###..###|",
                   "##.....##....##|"
                   "#########....##|"
                   "##.....########|");
}

static void parts_that_touch_at_a_corner_are_bridged_too(void **state)
{
    g_autoptr(Silhouette) shape = trace("##..|##..|..##|..##|");
    g_autoptr(Grid) grid = grid_new((GridSpec){.size = {4, 4}, .shape = shape});
    assert_int_equal(grid->graph.cell_count, 9);
    assert_int_equal(grid->graph.edge_count, 10);
}

static void a_part_of_one_cell_is_dropped(void **state)
{
    assert_becomes("###..#|###...|", "###...|###...|");
}

static void dust_does_not_widen_a_picture(void **state)
{
    enum { SIDE = 100 };
    bool ink[SIDE][SIDE] = {{0}};
    ink[0][0] = ink[98][98] = ink[98][99] = ink[99][98] = ink[99][99] = true;
    g_autoptr(Silhouette) only_dust = silhouette_new(ink[0], SIDE, SIDE / 2);
    assert_null(only_dust);
    for (size_t y = 30; y < 70; y++) {
        memset(&ink[y][20], true, 50);
    }
    g_autoptr(Silhouette) shape = silhouette_new(ink[0], SIDE, SIDE);
    assert_int_equal(shape->width, 50);
    assert_int_equal(shape->height, 40);
}

static void a_shape_too_thin_for_its_grid_gives_none(void **state)
{
    g_autoptr(Silhouette) shape = trace("####################|");
    assert_null(grid_new((GridSpec){.size = {4, 4}, .shape = shape}));
}

static void only_a_large_grid_has_a_clearing(void **state)
{
    for (GridKind kind = 0; kind < GRID_KIND_COUNT; kind++) {
        g_autoptr(Grid) small = grid_new((GridSpec){kind, {5, 5}, .wants_clearing = true});
        g_autoptr(Grid) large = grid_new((GridSpec){kind, {24, 24}, .wants_clearing = true});
        assert_true(small->clearing_radius == 0);
        assert_true(large->clearing_radius >= large->tiling->corridor);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(ink_on_all_four_edges_keeps_the_last_row_and_column),
        TEST(a_full_picture_reaches_every_side_of_every_grid),
        TEST(margins_are_cropped),
        TEST(a_hole_stays_and_has_no_gates),
        TEST(parts_are_bridged_once_where_they_come_closest),
        TEST(parts_that_touch_at_a_corner_are_bridged_too),
        TEST(a_part_of_one_cell_is_dropped),
        TEST(dust_does_not_widen_a_picture),
        TEST(a_shape_too_thin_for_its_grid_gives_none),
        TEST(only_a_large_grid_has_a_clearing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
