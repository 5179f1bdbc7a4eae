#include "engine/checks.h"

#include "engine/grid/grid_builder.h"
#include "engine/maze/maker.h"
#include "engine/maze/survey.h"

#include <pthread.h>

static void small_and_thin_mazes_are_perfect(void **state)
{
    static const GridSize sizes[] = {{2, 2}, {2, 3}, {3, 2},  {3, 3},  {4, 4},
                                     {5, 7}, {8, 8}, {2, 40}, {40, 2}, {3, 41}};
    Recipe recipe = {0};
    for (recipe.grid = 0; recipe.grid < GRID_KIND_COUNT; recipe.grid++) {
        for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
            recipe.size = sizes[i];
            if (tiling_of(recipe.grid)->is_round && recipe.size.columns != recipe.size.rows) {
                continue;
            }
            for (unsigned turn = 0; turn < 4 * ALGORITHM_COUNT * ENDS_KIND_COUNT; turn++) {
                recipe.algorithm = turn % ALGORITHM_COUNT;
                recipe.ends = turn / ALGORITHM_COUNT % ENDS_KIND_COUNT;
                recipe.seed++;
                g_autoptr(Maze) maze = make(&recipe);
                assert_sound(&recipe, maze);
            }
        }
    }
}

/* The shares are those of Walter Pullen's table of algorithms, in percent of all cells. */
static void each_algorithm_has_its_texture(void **state)
{
    static const struct {
        float dead_ends, leeway, solution;
    } textures[ALGORITHM_COUNT] = {
        [ALGORITHM_BACKTRACKER] = {10.0F, 0.3F, 19}, [ALGORITHM_KRUSKAL] = {30.6F, 0.3F, 4.1F},
        [ALGORITHM_PRIM] = {30.6F, 0.3F, 4.1F},      [ALGORITHM_WILSON] = {29.3F, 0.3F, 4.5F},
        [ALGORITHM_HUNT_AND_KILL] = {10, 1, 0},      [ALGORITHM_GROWING_TREE] = {20.0F, 0.3F, 0},
    };
    enum { MAZES = 40 };
    Recipe recipe = {.size = {100, 100}};
    g_autoptr(Grid) grid = grid_new(recipe_grid_spec(&recipe));
    for (; recipe.algorithm < ALGORITHM_COUNT; recipe.algorithm++) {
        float dead_ends = 0;
        float solution = 0;
        for (recipe.seed = 0; recipe.seed < MAZES; recipe.seed++) {
            g_autoptr(Maze) maze = maze_make(&recipe, grid, NULL);
            g_autoptr(GArray) way = maze_solve(maze);
            dead_ends += (float)maze_count_dead_ends(maze) / 100 / MAZES;
            solution += (float)way->len / 100 / MAZES;
        }
        assert_float_equal(dead_ends, textures[recipe.algorithm].dead_ends,
                           textures[recipe.algorithm].leeway);
        float usual = textures[recipe.algorithm].solution;
        if (usual > 0) {
            assert_float_equal(solution, usual, usual / 8);
        }
    }
}

static void prim_and_kruskal_agree_on_one_order_of_edges(void **state)
{
    for (GridKind kind = 0; kind < GRID_KIND_COUNT; kind++) {
        Recipe recipe = {
            .seed = kind, .grid = kind, .size = {17, 17}, .algorithm = ALGORITHM_KRUSKAL};
        g_autoptr(Maze) by_kruskal = make(&recipe);
        recipe.algorithm = ALGORITHM_PRIM;
        g_autoptr(Maze) by_prim = make(&recipe);
        assert_true(are_same_maze(by_kruskal, by_prim));
    }
}

/* Returns how often each tree came up, by the bits of its open edges. */
static uint32_t *tally_trees(Algorithm algorithm, const Graph *graph, uint32_t draws)
{
    uint32_t *tally = g_new0(uint32_t, 1U << graph->edge_count);
    Random random = {1};
    for (uint32_t draw = 0; draw < draws; draw++) {
        g_autofree Step *tree = algorithm_carve(algorithm, graph, &random);
        uint32_t bits = 0;
        for (uint32_t i = 0; i + 1 < graph->cell_count; i++) {
            bits |= 1U << tree[i].edge;
        }
        tally[bits]++;
    }
    return tally;
}

typedef struct {
    uint32_t trees;
    double chi_squared;
} Evenness;

static Evenness measure_evenness(Algorithm algorithm, GridSize size, uint32_t all_trees)
{
    enum { DRAWS_FOR_EACH = 100 };
    g_autoptr(Grid) grid = grid_new((GridSpec){.size = size});
    g_autofree uint32_t *tally = tally_trees(algorithm, &grid->graph, all_trees * DRAWS_FOR_EACH);
    Evenness evenness = {0};
    for (uint32_t bits = 0; bits < 1U << grid->graph.edge_count; bits++) {
        if (tally[bits] > 0) {
            evenness.trees++;
            evenness.chi_squared += pow((double)tally[bits] - DRAWS_FOR_EACH, 2) / DRAWS_FOR_EACH;
        }
    }
    return evenness;
}

static void only_wilson_hits_every_tree_evenly(void **state)
{
    const double once_in_a_thousand = 257; /* For 191 degrees of freedom. */
    const GridSize size = {3, 3};
    assert_int_equal(measure_evenness(ALGORITHM_WILSON, (GridSize){2, 3}, 15).trees, 15);
    Evenness wilson = measure_evenness(ALGORITHM_WILSON, size, 192);
    assert_int_equal(wilson.trees, 192);
    assert_true(wilson.chi_squared < once_in_a_thousand);
    assert_true(measure_evenness(ALGORITHM_KRUSKAL, size, 192).chi_squared > once_in_a_thousand);
    assert_in_range(measure_evenness(ALGORITHM_BACKTRACKER, size, 192).trees, 2, 191);
}

/* Kirchhoff's theorem: the determinant of the Laplacian, less one row and column. */
static void a_4x4_grid_has_100352_trees(void **state)
{
    enum { ORDER = 15 };
    g_autoptr(Grid) grid = grid_new((GridSpec){.size = {4, 4}});
    double matrix[ORDER][ORDER + 1] = {{0}};
    for (CellIndex cell = 0; cell < ORDER; cell++) {
        for (uint32_t i = 0; i < graph_degree(&grid->graph, cell); i++) {
            matrix[cell][cell]++;
            matrix[cell][graph_steps(&grid->graph, cell)[i].cell]--;
        }
    }
    double determinant = 1;
    for (size_t pivot = 0; pivot < ORDER; pivot++) {
        determinant *= matrix[pivot][pivot];
        for (size_t row = pivot + 1; row < ORDER; row++) {
            double factor = matrix[row][pivot] / matrix[pivot][pivot];
            for (size_t column = pivot; column < ORDER; column++) {
                matrix[row][column] -= factor * matrix[pivot][column];
            }
        }
    }
    assert_int_equal(lround(determinant), 100352);
}

/* Keeps the mazes that it could solve. */
static void *carve_huge_mazes(void *data)
{
    Maze **mazes = data;
    Recipe recipe = {.size = {1000, 1000}};
    g_autoptr(Grid) grid = grid_new(recipe_grid_spec(&recipe));
    for (; recipe.algorithm <= ALGORITHM_KRUSKAL; recipe.algorithm++) {
        g_autoptr(Maze) maze = maze_make(&recipe, grid, NULL);
        g_autoptr(Survey) survey = survey_new(maze);
        survey_update(survey, maze);
        bool arrives = survey->solution[survey->length - 1].cell == maze->finish.cell;
        mazes[recipe.algorithm] = arrives ? g_steal_pointer(&maze) : NULL;
    }
    return NULL;
}

static void a_million_cells_carve_and_solve_on_a_small_stack(void **state)
{
    pthread_attr_t attributes;
    pthread_t thread;
    Maze *mazes[2] = {0};
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, 1 << 20), 0);
    assert_int_equal(pthread_create(&thread, &attributes, carve_huge_mazes, mazes), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);
    for (size_t i = 0; i < G_N_ELEMENTS(mazes); i++) {
        assert_non_null(mazes[i]);
        Census census = take_census(mazes[i]);
        assert_int_equal(census.reached, 1000000);
        assert_int_equal(census.passages, 999999);
        maze_free(mazes[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(small_and_thin_mazes_are_perfect),
        TEST(each_algorithm_has_its_texture),
        TEST(prim_and_kruskal_agree_on_one_order_of_edges),
        TEST(only_wilson_hits_every_tree_evenly),
        TEST(a_4x4_grid_has_100352_trees),
        TEST(a_million_cells_carve_and_solve_on_a_small_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
