#include "engine/checks.h"

#include "engine/grid/grid_builder.h"
#include "engine/maze/maker.h"
#include "media/built_in_shapes.h"
#include "media/shapes.h"

/* A corner with no wall at it would be an open room on paper, unless a bridge stands there. */
static bool every_inner_corner_has_a_wall(const Maze *maze)
{
    const Grid *grid = maze->grid;
    g_autofree bool *has_wall = g_new0(bool, grid->corner_count);
    for (uint32_t i = 0; i < grid->boundary_count; i++) {
        has_wall[grid->boundary[i].wall.from] = true;
    }
    for (EdgeIndex edge = 0; edge < grid->graph.edge_count; edge++) {
        bool is_drawn = !maze->open[edge] || maze_touches_crossing(maze, edge);
        has_wall[grid->edge_walls[edge].from] |= is_drawn;
        has_wall[grid->edge_walls[edge].to] |= is_drawn;
    }
    bool holds = true;
    for (EdgeIndex edge = 0; edge < grid->graph.edge_count; edge++) {
        holds &= has_wall[grid->edge_walls[edge].from] && has_wall[grid->edge_walls[edge].to];
    }
    return holds;
}

static void assert_crossings_are_plain(const Recipe *recipe, const Maze *maze)
{
    uint32_t count = 0;
    for (CellIndex cell = 0; cell < maze->grid->graph.cell_count; cell++) {
        count += maze->crossings[cell] != 0;
        assert_of(recipe, maze->crossings[cell] == 0 || maze_count_exits(maze, cell) == 4);
    }
    assert_of(recipe, count == maze->crossing_count);
    assert_of(recipe, (count > 0) == (recipe->weave > 0));
}

static void assert_keeps_its_promises(const Recipe *recipe, Grid *grid)
{
    g_autoptr(Maze) maze = maze_make(recipe, grid, NULL);
    assert_sound(recipe, maze);
    assert_of(recipe, maze->has_loops == (recipe->braid > 0));
    assert_crossings_are_plain(recipe, maze);
    assert_of(recipe, every_inner_corner_has_a_wall(maze));
    assert_of(recipe, grid->boundary[maze->start.wall].faces_outside);
    bool leads_out =
        maze->finish.wall != NO_INDEX && grid->boundary[maze->finish.wall].faces_outside;
    assert_of(recipe, leads_out == (recipe->ends != ENDS_CENTER));
    assert_id_gives_it_back(recipe, maze);
    g_autoptr(GBytes) packed = maze_pack(maze);
    g_autoptr(Maze) unpacked = maze_unpack(grid, packed);
    assert_of(recipe, are_same_maze(maze, unpacked));
}

static void try_every_carving(Recipe *recipe)
{
    static const uint32_t braids[] = {0, 30, 100};
    g_autoptr(Grid) grid = grid_new(recipe_grid_spec(recipe));
    uint32_t most_weave = grid->tiling->crossing_sides > 0 ? 60 : 0;
    for (recipe->algorithm = 0; recipe->algorithm < ALGORITHM_COUNT; recipe->algorithm++) {
        for (recipe->weave = 0; recipe->weave <= most_weave; recipe->weave += 60) {
            for (size_t i = 0; i < G_N_ELEMENTS(braids); i++) {
                recipe->braid = braids[i];
                recipe->seed = hash_number(recipe->seed, 0) >> (64 - SEED_BITS);
                assert_keeps_its_promises(recipe, grid);
            }
        }
    }
}

static void every_combination_gives_a_sound_maze(void **state)
{
    static const char *const names[] = {NULL, "heart", "pumpkin"};
    static const GridSize sizes[GRID_KIND_COUNT] = {{22, 20}, {20, 22}, {34, 20}, {12, 12},
                                                    {16, 30}, {22, 22}, {22, 22}};
    g_autoptr(Shapes) shapes = shapes_new();
    Recipe recipe = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (names[i] != NULL) {
            recipe.picture_use = PICTURE_SHAPES_MAZE;
            recipe.picture = shapes_get(shapes, names[i], NULL);
            recipe.built_in_digest = built_in_shape_digest(built_in_shape_named(names[i]));
        }
        for (recipe.grid = 0; recipe.grid < GRID_KIND_COUNT; recipe.grid++) {
            recipe.size = sizes[recipe.grid];
            for (recipe.ends = 0; recipe.ends < ENDS_KIND_COUNT; recipe.ends++) {
                try_every_carving(&recipe);
            }
        }
    }
}

static double distance_between_ends(const Maze *maze)
{
    return point_distance(grid_cell_center(maze->grid, maze->start.cell),
                          grid_cell_center(maze->grid, maze->finish.cell));
}

static void the_longest_way_has_its_gates_well_apart(void **state)
{
    for (uint64_t seed = 0; seed < 400; seed++) {
        Recipe recipe = {.seed = seed, .grid = seed % GRID_KIND_COUNT, .size = {12, 12}};
        g_autoptr(Maze) opposite = make(&recipe);
        recipe.ends = ENDS_LONGEST;
        g_autoptr(Maze) longest = make(&recipe);
        assert_of(&recipe, distance_between_ends(longest) >= distance_between_ends(opposite) / 3);
        assert_of(&recipe, take_census(longest).shortest >= take_census(opposite).shortest);
    }
}

static void braid_opens_its_share_of_the_dead_ends(void **state)
{
    Recipe recipe = {.size = {40, 40}, .algorithm = ALGORITHM_KRUSKAL};
    g_autoptr(Maze) perfect = make(&recipe);
    for (recipe.braid = 20; recipe.braid <= 80; recipe.braid += 30) {
        g_autoptr(Maze) maze = make(&recipe);
        assert_in_range(100 - 100 * maze_count_dead_ends(maze) / maze_count_dead_ends(perfect),
                        recipe.braid - 2, recipe.braid + 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_combination_gives_a_sound_maze),
        TEST(the_longest_way_has_its_gates_well_apart),
        TEST(braid_opens_its_share_of_the_dead_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
