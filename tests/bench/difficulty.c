/* Judges the levels by simulated solvers, and prints the tables of docs/difficulty.md.
 * Run it through scripts/bench-difficulty. */
#include "bench/solvers.h"

#include "base/units.h"
#include "maze/levels.h"
#include "plan/sizing.h"

#include <stdlib.h>

enum { SOLVER_COUNT = 3, NEAREST_FIRST = 2, USUAL_MAZES = 200 };

static const Solver SOLVERS[SOLVER_COUNT] = {solve_at_random, solve_along_wall,
                                             solve_nearest_first};
static const Algorithm ALGORITHMS[] = {ALGORITHM_BACKTRACKER, ALGORITHM_KRUSKAL};
static const Size LETTER_ROOM = {7.5 * INCH, 8.5 * INCH};

typedef struct {
    Random random;
    uint32_t mazes; /* For each figure. */
    uint32_t misses;
} Run;

/* The 10th, 50th and 90th percentile of a solver's work. */
typedef struct {
    double low, median, high;
} Spread;

typedef struct {
    Spread forwards[SOLVER_COUNT];
    Spread backwards; /* Nearest first, from the finish. */
} Work;

static int compare_numbers(const void *first, const void *second)
{
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

static Spread spread_of(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_numbers);
    return (Spread){values[count / 10], values[count / 2], values[count - 1 - count / 10]};
}

static Work measure(Run *run, Recipe recipe)
{
    g_autoptr(Grid) grid = grid_new(recipe_grid_spec(&recipe));
    size_t count = run->mazes;
    g_autofree double *values = g_new(double, (SOLVER_COUNT + 1) * count);
    double *backwards = values + SOLVER_COUNT * count;
    for (size_t i = 0; i < count;) {
        recipe.seed = random_next(&run->random) >> (64 - SEED_BITS);
        g_autoptr(Maze) maze = recipe_make(&recipe, grid);
        if (maze == NULL) {
            run->misses++;
            continue;
        }
        CellIndex start = maze->start.cell;
        CellIndex finish = maze->finish.cell;
        for (size_t solver = 0; solver < SOLVER_COUNT; solver++) {
            values[solver * count + i] = SOLVERS[solver](maze, start, finish, &run->random);
        }
        backwards[i++] = SOLVERS[NEAREST_FIRST](maze, finish, start, &run->random);
    }
    Work work = {.backwards = spread_of(backwards, count)};
    for (size_t solver = 0; solver < SOLVER_COUNT; solver++) {
        work.forwards[solver] = spread_of(values + solver * count, count);
    }
    return work;
}

/* Returns whether every solver's median work rose at every level. */
static bool report_levels(Run *run, GridKind grid, Algorithm algorithm)
{
    g_print("\n### %s, %s\n\n"
            "| level | size | random | wall | nearest | nearest, backwards "
            "| easiest tenth | spread |\n|---|---|---|---|---|---|---|---|\n",
            grid_choice(grid)->name, algorithm_choice(algorithm)->name);
    Work before = {0};
    bool rises = true;
    for (uint32_t level = 1; level <= LEVEL_COUNT; level++) {
        Recipe recipe = {.grid = grid, .algorithm = algorithm};
        Fitting fitting = {&recipe, {0, 0}, LETTER_ROOM, LETTER_ROOM, 2 * MILLIMETRE};
        Goal goal = {GOAL_SCORE, level_score(level)};
        if (!sizing_choose(&fitting, goal, &recipe.size)) {
            g_print("| %u | out of reach |\n", level);
            rises = false;
            continue;
        }
        Work plain = measure(run, recipe);
        recipe.goal = goal;
        Work work = measure(run, recipe);
        g_print("| %u | %ux%u |", level, recipe.size.columns, recipe.size.rows);
        for (size_t i = 0; i < SOLVER_COUNT; i++) {
            g_print(" %.0f |", work.forwards[i].median);
            rises &= work.forwards[i].median > before.forwards[i].median;
        }
        g_print(" %.0f |", work.backwards.median);
        for (size_t i = 0; i < SOLVER_COUNT; i++) {
            g_print(" %.2f", work.forwards[i].low / plain.forwards[i].low);
        }
        g_print(" |");
        for (size_t i = 0; i < SOLVER_COUNT; i++) {
            g_print(" %.2f", work.forwards[i].high / work.forwards[i].low /
                                 (plain.forwards[i].high / plain.forwards[i].low));
        }
        g_print(" |\n");
        before = work;
    }
    return rises;
}

/* Returns whether the hardest maze takes twice the work of an unsearched one. */
static bool report_hardest(Run *run, Algorithm algorithm)
{
    Recipe recipe = {.size = {30, 30}, .algorithm = algorithm};
    double plain = measure(run, recipe).forwards[NEAREST_FIRST].median;
    recipe.goal.kind = GOAL_HARDEST;
    double hardest = measure(run, recipe).forwards[NEAREST_FIRST].median;
    g_print("| %s | %.0f | %.0f | %.2f |\n", algorithm_choice(algorithm)->name, plain, hardest,
            hardest / plain);
    return hardest >= 2 * plain;
}

int main(int count, char **arguments)
{
    guint64 seed = g_random_int();
    guint64 mazes = USUAL_MAZES;
    if ((count > 1 && !g_ascii_string_to_unsigned(arguments[1], 10, 0, G_MAXUINT64, &seed, NULL)) ||
        (count > 2 && !g_ascii_string_to_unsigned(arguments[2], 10, 10, 100000, &mazes, NULL))) {
        g_printerr("usage: bench-difficulty [SEED [MAZES]], with 10 to 100000 mazes\n");
        return 2;
    }
    Run run = {.random = {seed}, .mazes = (uint32_t)mazes};
    g_print("Seed %" G_GUINT64_FORMAT ", %u mazes for each figure. Work is the median.\n"
            "The last two columns hold each solver's 10th percentile, and its 90th over its 10th,\n"
            "as ratios to those of unsearched mazes of the same size.\n",
            seed, run.mazes);
    bool rises = true;
    for (GridKind grid = 0; grid < GRID_KIND_COUNT; grid++) {
        for (size_t i = 0; i < G_N_ELEMENTS(ALGORITHMS); i++) {
            rises &= report_levels(&run, grid, ALGORITHMS[i]);
        }
    }
    g_print("\n### hardest, 30x30, nearest first\n\n"
            "| algorithm | any | hardest | ratio |\n|---|---|---|---|\n");
    bool doubles = true;
    for (size_t i = 0; i < G_N_ELEMENTS(ALGORITHMS); i++) {
        doubles &= report_hardest(&run, ALGORITHMS[i]);
    }
    g_print("\nEvery median rises at every level: %s\nHardest doubles the work: %s\n"
            "Searches that needed another seed: %u\n",
            rises ? "yes" : "NO", doubles ? "yes" : "NO", run.misses);
    return rises && doubles ? 0 : 1;
}
