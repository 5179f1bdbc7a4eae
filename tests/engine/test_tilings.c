#include "support/test.h"

#include "engine/grid/grid.h"
#include "engine/grid/grid_builder.h"

static const GridSize SIZES[] = {{2, 2}, {3, 3}, {7, 7}, {13, 13}, {2, 9}, {9, 2}, {6, 5}};

static void check_every_grid(void (*check)(const Grid *grid))
{
    for (GridKind kind = 0; kind < GRID_KIND_COUNT; kind++) {
        for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
            if (!tiling_of(kind)->is_round || SIZES[i].columns == SIZES[i].rows) {
                g_autoptr(Grid) grid = grid_new((GridSpec){.kind = kind, .size = SIZES[i]});
                assert_non_null(grid);
                check(grid);
            }
        }
    }
}

static void check_sides(const Grid *grid)
{
    for (TileIndex tile = 0; tile < grid->graph.cell_count; tile++) {
        TileSide sides[MOST_SIDES];
        uint32_t count = grid->tiling->sides(grid->spec.size, tile, sides);
        for (uint32_t i = 0; i < count; i++) {
            assert_in_range(sides[i].corner, 0, grid->corner_count - 1);
            if (sides[i].beyond == NO_INDEX) {
                continue;
            }
            TileSide others[MOST_SIDES];
            uint32_t other_count = grid->tiling->sides(grid->spec.size, sides[i].beyond, others);
            uint32_t matches = 0;
            for (uint32_t j = 0; j < other_count; j++) {
                matches += others[j].beyond == tile &&
                           others[j].corner == sides[(i + 1) % count].corner &&
                           others[(j + 1) % other_count].corner == sides[i].corner;
            }
            assert_int_equal(matches, 1);
        }
    }
}

static void neighbours_agree_on_the_wall_between_them(void **state)
{
    check_every_grid(check_sides);
}

static void check_euler(const Grid *grid)
{
    g_autofree bool *is_used = g_new0(bool, grid->corner_count);
    for (uint32_t i = 0; i < grid->boundary_count; i++) {
        is_used[grid->boundary[i].wall.from] = true;
    }
    for (EdgeIndex edge = 0; edge < grid->graph.edge_count; edge++) {
        is_used[grid->edge_walls[edge].from] = is_used[grid->edge_walls[edge].to] = true;
    }
    uint32_t corners = 0;
    for (CornerIndex corner = 0; corner < grid->corner_count; corner++) {
        corners += is_used[corner];
    }
    assert_int_equal(corners + grid->graph.cell_count,
                     grid->graph.edge_count + grid->boundary_count + 1);
}

static void corners_walls_and_cells_meet_eulers_formula(void **state)
{
    check_every_grid(check_euler);
}

static void assert_leads_out_of(const Grid *grid, Doorway doorway, CellIndex cell)
{
    Point out = point_minus(doorway.middle, grid_cell_center(grid, cell));
    assert_true(point_dot(out, doorway.outward) > grid->tiling->clearance / 4);
}

static void check_doorways(const Grid *grid)
{
    for (EdgeIndex edge = 0; edge < grid->graph.edge_count; edge++) {
        for (size_t side = 0; side < 2; side++) {
            CellIndex cell = grid->graph.edge_cells[edge][side];
            assert_leads_out_of(grid, grid_edge_doorway(grid, edge, cell), cell);
        }
    }
    for (uint32_t i = 0; i < grid->boundary_count; i++) {
        assert_leads_out_of(grid, grid_doorway(grid, grid->boundary[i].wall),
                            grid->boundary[i].cell);
    }
    assert_true(grid_doorway(grid, grid->boundary[grid->first_gate].wall).outward.y < -0.8);
    assert_true(grid_doorway(grid, grid->boundary[grid->last_gate].wall).outward.y > 0.8);
}

static void doorways_point_out_of_their_cells(void **state)
{
    check_every_grid(check_doorways);
}

static void check_fit(const Grid *grid)
{
    Size extent = grid->tiling->extent(grid->spec.size);
    GridSize exact = grid->tiling->fit(extent);
    GridSize tight = grid->tiling->fit((Size){extent.width - 0.01, extent.height - 0.01});
    assert_memory_equal(&exact, &grid->spec.size, sizeof exact);
    assert_int_equal(tight.columns, exact.columns - 1);
    assert_int_equal(tight.rows, exact.rows - 1);
    assert_true(grid->bounds.x > -1e-6 && rect_right(grid->bounds) < extent.width + 1e-6);
    assert_true(grid->bounds.y > -1e-6 && rect_bottom(grid->bounds) < extent.height + 1e-6);
}

static void a_grid_just_fits_its_extent(void **state)
{
    check_every_grid(check_fit);
}

static void a_circles_cells_are_of_about_one_width(void **state)
{
    g_autoptr(Grid) grid = grid_new((GridSpec){.kind = GRID_CIRCLE, .size = {60, 60}});
    for (EdgeIndex edge = 0; edge < grid->graph.edge_count; edge++) {
        const CellIndex *cells = grid->graph.edge_cells[edge];
        double apart =
            point_distance(grid_cell_center(grid, cells[0]), grid_cell_center(grid, cells[1]));
        assert_in_range(lround(100 * apart / grid->tiling->corridor), 78, 160);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(neighbours_agree_on_the_wall_between_them),
        TEST(corners_walls_and_cells_meet_eulers_formula),
        TEST(doorways_point_out_of_their_cells),
        TEST(a_grid_just_fits_its_extent),
        TEST(a_circles_cells_are_of_about_one_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
