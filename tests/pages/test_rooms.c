/* These look at ink alone, and know nothing of cells. */
#include "support/book.h"
#include "support/raster.h"

static const char BARE[] = "--markers none --answers none --label none --ids no --page-numbers no";
static const double DPI = 110;
static const char *const GRIDS[] = {"square", "hex", "triangle", "circle"};
static const char *const STYLES[] = {"lines", "curves", "tubes"};

static Raster *print_bare(const char *settings)
{
    build_book("%s --paper 6x6in %s", BARE, settings);
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    return raster_of_page(pdf, 1, DPI);
}

static void assert_one_room(const char *settings)
{
    g_autoptr(Raster) raster = print_bare(settings);
    Regions regions = raster_regions(raster);
    if (regions.rooms != 1 || regions.pieces != 1) {
        fail_msg("%s: %u rooms and %u pieces of ink", settings, regions.rooms, regions.pieces);
    }
}

static void assert_one_room_on_every_grid_in_every_style(const char *settings)
{
    for (size_t i = 0; i < G_N_ELEMENTS(GRIDS) * G_N_ELEMENTS(STYLES); i++) {
        g_autofree char *words =
            g_strdup_printf("%s --seed %zu --grid %s --style %s", settings, i,
                            GRIDS[i / G_N_ELEMENTS(STYLES)], STYLES[i % G_N_ELEMENTS(STYLES)]);
        assert_one_room(words);
    }
}

static void a_closed_maze_is_one_room_with_no_free_wall(void **state)
{
    assert_one_room_on_every_grid_in_every_style("--size 16x14 --algorithm backtracker");
    assert_one_room_on_every_grid_in_every_style("--size 14x16 --algorithm kruskal");
    assert_one_room_on_every_grid_in_every_style("--size 2x2");
}

static void so_is_a_shape(void **state)
{
    assert_one_room_on_every_grid_in_every_style("--shape heart --algorithm wilson");
}

static void the_holes_of_a_built_in_shape_are_no_rooms(void **state)
{
    /* Among tubes, whose ground is gray, holes are white. */
    assert_one_room("--shape pumpkin --corridor 2mm");
    assert_one_room("--shape pumpkin --corridor 2mm --grid hex --style curves");
    assert_one_room("--shape owl --corridor 2mm --grid triangle");
    assert_one_room("--shape owl --corridor 2mm --grid circle --style curves");
}

static void loops_leave_walls_standing_free(void **state)
{
    g_autoptr(Raster) raster = print_bare("--size 16x16 --braid 100%");
    assert_int_equal(raster_regions(raster).rooms, 1);
    assert_true(raster_regions(raster).pieces > 10);
}

static void a_mask_that_touches_every_edge_keeps_its_last_row_and_column(void **state)
{
    write_file("plus.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 3 3'>"
                           "<path d='M1 0h1v1h1v1h-1v1h-1v-1h-1v-1h1z'/></svg>");
    for (uint32_t side = 6; side <= 21; side += 3) {
        g_autofree char *words = g_strdup_printf("--shape plus.svg --size %ux%u", side, side);
        g_autoptr(JsonObject) plan = plan_book("%s", words);
        assert_int_equal(planned_number(plan, 0, "cells"), side * side * 5 / 9);
        g_autoptr(Raster) raster = print_bare(words);
        Rect box = raster_ink_box(raster);
        assert_float_equal(box.width, box.height, 1.5);
        /* The outer wall of each arm, but no ink in a corner. */
        Rect rim = rect_shrink(box, 1.2);
        Point middle = rect_center(box);
        const Point tips[] = {{rim.x, middle.y},
                              {rect_right(rim), middle.y},
                              {middle.x, rim.y},
                              {middle.x, rect_bottom(rim)}};
        for (size_t i = 0; i < G_N_ELEMENTS(tips); i++) {
            assert_int_equal(raster_at(raster, tips[i]).green, 0);
        }
        assert_int_equal(raster_at(raster, (Point){rect_right(rim), rect_bottom(rim)}).green, 255);
        assert_int_equal(raster_regions(raster).rooms, 1);
    }
}

static void a_maze_fills_its_page_in_the_middle_and_is_never_stretched(void **state)
{
    g_autoptr(Raster) raster = print_bare("--size 30x10");
    Rect box = raster_ink_box(raster);
    assert_float_equal(box.width, 5 * 72, 2);
    assert_float_equal(box.width / box.height, 3, 0.06);
    assert_float_equal(rect_center(box).x, 3 * 72, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_closed_maze_is_one_room_with_no_free_wall),
        TEST(so_is_a_shape),
        TEST(the_holes_of_a_built_in_shape_are_no_rooms),
        TEST(loops_leave_walls_standing_free),
        TEST(a_mask_that_touches_every_edge_keeps_its_last_row_and_column),
        TEST(a_maze_fills_its_page_in_the_middle_and_is_never_stretched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
