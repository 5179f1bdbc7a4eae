#include "engine/checks.h"

#include "engine/maze/levels.h"
#include "engine/maze/survey.h"
#include "media/built_in_shapes.h"
#include "media/shapes.h"

/* What the wrong branches of a perfect maze without crossings come to, by their definition. */
typedef struct {
    double score;
    uint32_t length, longest_run, largest_branch, highest_branch;
    bool has_choice[3];
} Account;

/* Peels off dead ends round by round, so that a cell's round is its height. */
static uint32_t *measure_heights(const Maze *maze, CellIndex *parents, GArray *order)
{
    const Graph *graph = &maze->grid->graph;
    uint32_t *heights = g_new0(uint32_t, graph->cell_count);
    g_autofree uint32_t *exits = g_new0(uint32_t, graph->cell_count);
    for (CellIndex cell = 0; cell < graph->cell_count; cell++) {
        exits[cell] =
            maze_count_exits(maze, cell) + (cell == maze->start.cell) + (cell == maze->finish.cell);
        if (exits[cell] == 1) {
            heights[cell] = 1;
            g_array_append_val(order, cell);
        }
    }
    for (uint32_t done = 0; done < order->len; done++) {
        CellIndex cell = g_array_index(order, CellIndex, done);
        const Step *step = graph_steps(graph, cell);
        while (!maze->open[step->edge] || exits[step->cell] == 0) {
            step++;
        }
        exits[cell] = 0;
        parents[cell] = step->cell;
        if (--exits[step->cell] == 1) {
            heights[step->cell] = heights[cell] + 1;
            g_array_append_val(order, step->cell);
        }
    }
    return heights;
}

static Account take_account(const Maze *maze)
{
    uint32_t cells = maze->grid->graph.cell_count;
    g_autofree CellIndex *parents = g_new0(CellIndex, cells);
    g_autofree uint32_t *sizes = g_new0(uint32_t, cells);
    g_autofree uint32_t *deep = g_new0(uint32_t, cells);
    g_autofree uint32_t *thirds = g_new0(uint32_t, cells);
    g_autoptr(GArray) order = g_array_new(false, false, sizeof(CellIndex));
    g_autofree uint32_t *heights = measure_heights(maze, parents, order);
    g_autoptr(GArray) way = maze_solve(maze);
    Account account = {.score = way->len, .length = way->len};
    for (uint32_t i = 0, run = 0; i < way->len; i++) {
        CellIndex cell = g_array_index(way, Step, i).cell;
        thirds[cell] = 3 * i / way->len;
        run = maze->grid->on_boundary[cell] ? run + 1 : 0;
        account.longest_run = MAX(account.longest_run, run);
    }
    for (uint32_t i = 0; i < order->len; i++) {
        CellIndex cell = g_array_index(order, CellIndex, i);
        sizes[parents[cell]] += ++sizes[cell];
        deep[cell] += heights[cell] > 3;
        deep[parents[cell]] += deep[cell];
        if (heights[parents[cell]] == 0) {
            account.score += 2 * sqrt(deep[cell]);
            account.largest_branch = MAX(account.largest_branch, sizes[cell]);
            account.highest_branch = MAX(account.highest_branch, heights[cell]);
            account.has_choice[thirds[parents[cell]]] |= heights[cell] > 3;
        }
    }
    return account;
}

static uint32_t score_of(const Maze *maze)
{
    g_autoptr(Survey) survey = survey_new(maze);
    survey_update(survey, maze);
    return survey->score;
}

static void assert_no_giveaways(const Recipe *recipe, const Maze *maze)
{
    Account account = take_account(maze);
    uint32_t cells = maze->grid->graph.cell_count;
    assert_of(recipe, account.has_choice[0] && account.has_choice[1] && account.has_choice[2]);
    assert_of(recipe, account.length >= 1.3 * maze_direct_length(maze));
    assert_of(recipe, account.longest_run <= 3 + sqrt(cells) / 2);
    assert_of(recipe, account.largest_branch <= cells / 3);
}

static void the_score_is_its_formula_from_either_end(void **state)
{
    for (uint64_t seed = 0; seed < 96; seed++) {
        Recipe recipe = {.seed = seed,
                         .grid = seed % GRID_KIND_COUNT,
                         .size = {15, 15},
                         .algorithm = seed / GRID_KIND_COUNT % ALGORITHM_COUNT};
        g_autoptr(Maze) maze = make(&recipe);
        uint32_t score = score_of(maze);
        assert_of(&recipe, fabs(score - take_account(maze).score) < 0.6);
        MazeEnd start = maze->start;
        maze->start = maze->finish;
        maze->finish = start;
        assert_of(&recipe, score_of(maze) == score);
    }
}

static void every_level_is_met_without_giveaways(void **state)
{
    Recipe recipe = {0};
    for (uint32_t level = 1; level <= LEVEL_COUNT; level++) {
        recipe.goal = (Goal){GOAL_SCORE, level_score(level)};
        /* The large levels take long, so there the algorithms take turns on the grids. */
        uint32_t turns = level <= 6 ? GRID_KIND_COUNT * ALGORITHM_COUNT : ALGORITHM_COUNT;
        for (uint32_t turn = 0; turn < turns; turn++) {
            recipe.seed++;
            recipe.algorithm = turn % ALGORITHM_COUNT;
            recipe.grid = (level + turn + turn / (2 * ALGORITHM_COUNT)) % GRID_KIND_COUNT;
            assert_true(size_for_letter(&recipe));
            g_autoptr(Maze) maze = make(&recipe);
            assert_sound(&recipe, maze);
            Account account = take_account(maze);
            assert_of(&recipe, fabs(account.score - level_score(level)) < 1);
            assert_of(&recipe, score_of(maze) == level_score(level));
            assert_of(&recipe, account.highest_branch >= 2);
            if (level >= FIRST_LEVEL_WITHOUT_GIVEAWAYS) {
                assert_no_giveaways(&recipe, maze);
            }
        }
    }
}

static void shapes_ends_weaves_and_loops_are_searched_too(void **state)
{
    g_autoptr(Shapes) shapes = shapes_new();
    for (uint32_t turn = 0; turn < 8 * ENDS_KIND_COUNT; turn++) {
        Recipe recipe = {.seed = turn,
                         .grid = turn % 3 == 2 ? GRID_CIRCLE : turn % 3,
                         .algorithm = turn % 5,
                         .ends = turn / 8,
                         .weave = turn % 2 * 40,
                         .braid = turn / 2 % 2 * 30,
                         .goal = {GOAL_SCORE, 120 + turn}};
        if (turn / 4 % 2 == 1) {
            recipe.picture_use = PICTURE_SHAPES_MAZE;
            recipe.picture = shapes_get(shapes, "heart", NULL);
            recipe.built_in_digest = built_in_shape_digest(built_in_shape_named("heart"));
        }
        assert_true(size_for_letter(&recipe));
        g_autoptr(Maze) maze = make(&recipe);
        assert_sound(&recipe, maze);
        assert_of(&recipe, score_of(maze) == recipe.goal.value);
        assert_id_gives_it_back(&recipe, maze);
    }
}

static void a_searched_maze_keeps_its_algorithms_texture(void **state)
{
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        Recipe recipe = {.algorithm = algorithm, .goal = {GOAL_SCORE, level_score(8)}};
        assert_true(size_for_letter(&recipe));
        g_autoptr(Maze) searched = make(&recipe);
        recipe.goal = (Goal){GOAL_NONE, 0};
        g_autoptr(Maze) plain = make(&recipe);
        uint32_t usual = maze_count_dead_ends(plain);
        assert_in_range(maze_count_dead_ends(searched), usual * 3 / 4, usual * 5 / 4);
    }
}

static void the_hardest_maze_far_outscores_a_usual_one(void **state)
{
    for (Algorithm algorithm = 0; algorithm <= ALGORITHM_KRUSKAL; algorithm++) {
        Recipe recipe = {.size = {16, 16}, .algorithm = algorithm, .goal = {GOAL_HARDEST, 0}};
        g_autoptr(Maze) hardest = make(&recipe);
        assert_sound(&recipe, hardest);
        assert_no_giveaways(&recipe, hardest);
        assert_in_range(take_census(hardest).shortest, 1, 16 * 16 / 2 + 1);
        double usual = 0;
        for (recipe.goal.kind = GOAL_NONE; recipe.seed < 20; recipe.seed++) {
            g_autoptr(Maze) plain = make(&recipe);
            usual += score_of(plain) / 20.0;
        }
        assert_true(score_of(hardest) > 1.3 * usual);
    }
}

static void a_search_gives_up_on_a_score_out_of_reach(void **state)
{
    assert_null(try_to_make(&(Recipe){.size = {20, 20}, .goal = {GOAL_SCORE, level_score(10)}}));
    assert_null(try_to_make(&(Recipe){.size = {20, 20}, .goal = {GOAL_SCORE, level_score(1)}}));
}

static void a_ramp_runs_steadily_from_one_level_to_the_other(void **state)
{
    for (uint32_t count = 2; count < 120; count += 13) {
        assert_int_equal(level_ramp_score(2, 10, 0, count), level_score(2));
        assert_int_equal(level_ramp_score(2, 10, count - 1, count), level_score(10));
        for (uint32_t i = 1; i < count; i++) {
            uint32_t score = level_ramp_score(2, 10, i, count);
            assert_true(score >= level_ramp_score(2, 10, i - 1, count));
            assert_int_equal(score, level_ramp_score(10, 2, count - 1 - i, count));
        }
    }
}

static void a_level_is_the_nearest_by_ratio(void **state)
{
    assert_int_equal(level_of_score(1), 1);
    assert_int_equal(level_of_score(4000000), LEVEL_COUNT);
    for (uint32_t level = 1; level < LEVEL_COUNT; level++) {
        uint32_t between = (uint32_t)sqrt(level_score(level) * level_score(level + 1));
        assert_int_equal(level_of_score(between), level);
        assert_int_equal(level_of_score(between + 1), level + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_score_is_its_formula_from_either_end),
        TEST(every_level_is_met_without_giveaways),
        TEST(shapes_ends_weaves_and_loops_are_searched_too),
        TEST(a_searched_maze_keeps_its_algorithms_texture),
        TEST(the_hardest_maze_far_outscores_a_usual_one),
        TEST(a_search_gives_up_on_a_score_out_of_reach),
        TEST(a_ramp_runs_steadily_from_one_level_to_the_other),
        TEST(a_level_is_the_nearest_by_ratio),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
