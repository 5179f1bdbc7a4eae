#include "engine/checks.h"

#include "engine/grid/mask.h"
#include "engine/maze/levels.h"
#include "engine/maze/reveal.h"
#include "media/built_in_shapes.h"
#include "media/shapes.h"

static Recipe recipe_to_reveal(Shapes *shapes, const char *source)
{
    Recipe recipe = {.picture_use = PICTURE_IS_REVEALED,
                     .picture = shapes_get(shapes, source, NULL),
                     .built_in_digest = built_in_shape_digest(built_in_shape_named(source))};
    assert_true(size_for_letter(&recipe));
    return recipe;
}

/* The picture, or its background within the border. */
typedef struct {
    uint32_t cells, shaded, straight;
} Region;

static bool is_straight(const Maze *maze, CellIndex cell)
{
    const Step *steps = graph_steps(&maze->grid->graph, cell);
    return maze_count_exits(maze, cell) == 2 &&
           maze->open[steps[0].edge] == maze->open[steps[2].edge];
}

static void measure_regions(const Recipe *recipe, const Maze *maze, Region regions[2])
{
    GridSize size = recipe->size;
    GridSize inner = {size.columns / REVEAL_BLOCK - 2, size.rows / REVEAL_BLOCK - 2};
    g_autofree bool *inked = mask_from_silhouette(&SQUARE_TILING, inner, recipe->picture);
    g_autofree bool *shaded = g_new0(bool, maze->grid->graph.cell_count);
    g_autoptr(GArray) way = maze_solve(maze);
    for (uint32_t i = 0; i < way->len; i++) {
        shaded[g_array_index(way, Step, i).cell] = true;
    }
    for (CellIndex cell = 0; cell < maze->grid->graph.cell_count; cell++) {
        TileIndex block = tile_at(inner, cell % size.columns / REVEAL_BLOCK - 1,
                                  cell / size.columns / REVEAL_BLOCK - 1);
        if (block != NO_INDEX) {
            Region *region = &regions[inked[block]];
            region->cells++;
            region->shaded += shaded[cell];
            region->straight += is_straight(maze, cell);
        }
    }
}

static void assert_draws_its_picture(const Recipe *recipe)
{
    g_autoptr(Maze) maze = make(recipe);
    assert_sound(recipe, maze);
    Region regions[2] = {{0}};
    measure_regions(recipe, maze, regions);
    assert_of(recipe, regions[true].shaded >= 0.97 * regions[true].cells);
    /* Outside it are only the leads to the top and the bottom. */
    assert_of(recipe, regions[false].shaded <= REVEAL_BLOCK * recipe->size.rows);
}

static void the_solution_fills_each_built_in_picture(void **state)
{
    g_autoptr(Shapes) shapes = shapes_new();
    for (unsigned i = 0; built_in_shape_choice(i) != NULL; i++) {
        Recipe recipe = recipe_to_reveal(shapes, built_in_shape_choice(i)->name);
        recipe.seed = i;
        recipe.algorithm = i % ALGORITHM_COUNT;
        assert_draws_its_picture(&recipe);
    }
}

static void odd_sizes_weaves_and_searches_leave_the_picture(void **state)
{
    g_autoptr(Shapes) shapes = shapes_new();
    Recipe recipe = recipe_to_reveal(shapes, "heart");
    for (; recipe.seed < 8; recipe.seed++) {
        recipe.size = (GridSize){30 + recipe.seed % 2, 30 + recipe.seed / 2 % 2};
        recipe.weave = recipe.seed < 4 ? 0 : 50;
        assert_draws_its_picture(&recipe);
    }
    recipe.goal = (Goal){GOAL_SCORE, level_score(9)};
    assert_true(size_for_letter(&recipe));
    assert_draws_its_picture(&recipe);
    g_autoptr(Maze) maze = make(&recipe);
    assert_id_gives_it_back(&recipe, maze);
}

static void the_picture_winds_as_much_as_its_background(void **state)
{
    g_autoptr(Shapes) shapes = shapes_new();
    Recipe recipe = recipe_to_reveal(shapes, "text:B");
    recipe.size = (GridSize){60, 60};
    for (; recipe.algorithm < ALGORITHM_COUNT; recipe.algorithm++) {
        g_autoptr(Maze) maze = make(&recipe);
        Region regions[2] = {{0}};
        measure_regions(&recipe, maze, regions);
        assert_float_equal((float)regions[true].straight / (float)regions[true].cells,
                           (float)regions[false].straight / (float)regions[false].cells, 0.1F);
    }
}

static void a_grid_too_small_for_the_picture_gives_no_maze(void **state)
{
    g_autoptr(Shapes) shapes = shapes_new();
    Recipe recipe = recipe_to_reveal(shapes, "star");
    for (uint32_t side = 2; side < 8; side++) {
        recipe.size = (GridSize){side, side};
        assert_null(try_to_make(&recipe));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_solution_fills_each_built_in_picture),
        TEST(odd_sizes_weaves_and_searches_leave_the_picture),
        TEST(the_picture_winds_as_much_as_its_background),
        TEST(a_grid_too_small_for_the_picture_gives_no_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
