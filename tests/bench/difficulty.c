/* Judges the levels by simulated solvers, and prints the tables of docs/difficulty.md.
 * Run it through scripts/bench-difficulty. */
#include "bench/solvers.h"

#include "base/units.h"
#include "engine/grid/grid_builder.h"
#include "engine/maze/levels.h"
#include "engine/maze/maker.h"
#include "engine/sizing/sizing.h"

#include <stdlib.h>

enum { SOLVER_COUNT = 3, NEAREST_FIRST = 2, CARVING_COUNT = 2 * GRID_KIND_COUNT };

/* Unsearched mazes vary far more and cost far less, so more of them are drawn. */
enum { USUAL_MAZES = 300, MORE_PLAIN_MAZES = 3, MORE_PLAIN_FOR_HARDEST = 30 };

static const double CLEARLY_HARDER = 1.1;

static const Solver SOLVERS[SOLVER_COUNT] = {solve_at_random, solve_along_wall,
                                             solve_nearest_first};
static const Algorithm ALGORITHMS[] = {ALGORITHM_BACKTRACKER, ALGORITHM_KRUSKAL};
static const Size LETTER_ROOM = {7.5 * INCH, 8.5 * INCH};

typedef struct {
    Random random;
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

/* One level, on one grid, by one algorithm. */
typedef struct {
    GridSize size;
    double medians[SOLVER_COUNT], backwards;
    /* As ratios to unsearched mazes of the same size: the 10th percentile, and the 90th over it. */
    double easiest[SOLVER_COUNT], spreads[SOLVER_COUNT];
} Result;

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

static Work measure(Run *run, Recipe recipe, size_t count)
{
    g_autoptr(Grid) grid = grid_new(recipe_grid_spec(&recipe));
    g_autofree double *values = g_new(double, (SOLVER_COUNT + 1) * count);
    double *backwards = values + SOLVER_COUNT * count;
    for (size_t i = 0; i < count;) {
        recipe.seed = random_next(&run->random) >> (64 - SEED_BITS);
        g_autoptr(Maze) maze = maze_make(&recipe, grid, NULL);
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

static Result measure_level(Run *run, Recipe recipe, uint32_t level, size_t mazes)
{
    Fitting fitting = {&recipe, {0, 0}, LETTER_ROOM, LETTER_ROOM, .least_corridor = 2 * MILLIMETRE};
    Goal goal = {GOAL_SCORE, level_score(level)};
    if (!sizing_choose(&fitting, goal, &recipe.size)) {
        return (Result){0}; /* Which fails every check. */
    }
    Work plain = measure(run, recipe, MORE_PLAIN_MAZES * mazes);
    recipe.goal = goal;
    Work work = measure(run, recipe, mazes);
    Result result = {.size = recipe.size, .backwards = work.backwards.median};
    for (size_t i = 0; i < SOLVER_COUNT; i++) {
        result.medians[i] = work.forwards[i].median;
        result.easiest[i] = work.forwards[i].low / plain.forwards[i].low;
        result.spreads[i] = work.forwards[i].high / plain.forwards[i].high / result.easiest[i];
    }
    return result;
}

static void print_table(const Result results[LEVEL_COUNT])
{
    g_print("\n| level | size | random | wall | nearest | nearest, backwards | easiest tenth "
            "| spread |\n| ---: | --- | ---: | ---: | ---: | ---: | --- | --- |\n");
    for (uint32_t i = 0; i < LEVEL_COUNT; i++) {
        const Result *row = &results[i];
        g_print(
            "| %u | %ux%u | %.0f | %.0f | %.0f | %.0f | %.2f, %.2f, %.2f | %.2f, %.2f, %.2f |\n",
            i + 1, row->size.columns, row->size.rows, row->medians[0], row->medians[1],
            row->medians[2], row->backwards, row->easiest[0], row->easiest[1], row->easiest[2],
            row->spreads[0], row->spreads[1], row->spreads[2]);
    }
}

static void add_to_mean(Result *mean, const Result *result)
{
    mean->backwards += result->backwards / CARVING_COUNT;
    for (size_t i = 0; i < SOLVER_COUNT; i++) {
        mean->medians[i] += result->medians[i] / CARVING_COUNT;
        mean->easiest[i] += result->easiest[i] / CARVING_COUNT;
        mean->spreads[i] += result->spreads[i] / CARVING_COUNT;
    }
}

/* Of the comparisons made for each level and solver, how many came out as they should. */
typedef struct {
    uint32_t all, rising, harder, narrower;
} Tally;

static void add_to_tally(Tally *tally, const Result results[LEVEL_COUNT])
{
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        for (size_t i = 0; i < SOLVER_COUNT; i++) {
            tally->all++;
            tally->rising +=
                results[level].medians[i] > (level ? results[level - 1].medians[i] : 0);
            tally->harder += results[level].easiest[i] >= CLEARLY_HARDER;
            tally->narrower += results[level].spreads[i] < 1;
        }
    }
}

static void print_tally(const char *what, Tally tally)
{
    g_print("Of %u figures %s, %u medians rise, %u easiest tenths are %.0f%% harder or more, and "
            "%u spreads are smaller.\n",
            tally.all, what, tally.rising, tally.harder, 100 * (CLEARLY_HARDER - 1),
            tally.narrower);
}

/* Returns whether every median rises and, in the mean, each level beats unsearched mazes. */
static bool report_levels(Run *run, size_t mazes)
{
    Result means[LEVEL_COUNT] = {0};
    Tally each = {0};
    for (size_t i = 0; i < CARVING_COUNT; i++) {
        Recipe recipe = {.grid = (GridKind)(i / 2), .algorithm = ALGORITHMS[i % 2]};
        Result results[LEVEL_COUNT];
        for (uint32_t level = 0; level < LEVEL_COUNT; level++) {
            results[level] = measure_level(run, recipe, level + 1, mazes);
            means[level].size = i == 0 ? results[level].size : means[level].size;
            add_to_mean(&means[level], &results[level]);
        }
        g_print("\n### %s, %s\n", grid_choice(recipe.grid)->name,
                algorithm_choice(recipe.algorithm)->name);
        print_table(results);
        add_to_tally(&each, results);
    }
    g_print("\n### The mean of those tables, with the square grid's sizes\n");
    print_table(means);
    Tally mean = {0};
    add_to_tally(&mean, means);
    g_print("\n");
    print_tally("in the means", mean);
    print_tally("in the single tables", each);
    return each.rising == each.all && mean.harder == mean.all && mean.narrower == mean.all;
}

/* Returns whether the hardest maze takes the nearest-first solver twice the work. */
static bool report_hardest(Run *run, size_t mazes)
{
    g_print("\n### any and hardest, at 30x30\n\n"
            "| algorithm | random | wall | nearest |\n| --- | --- | --- | --- |\n");
    bool doubles = true;
    for (size_t i = 0; i < G_N_ELEMENTS(ALGORITHMS); i++) {
        Recipe recipe = {.size = {30, 30}, .algorithm = ALGORITHMS[i]};
        Work plain = measure(run, recipe, MORE_PLAIN_FOR_HARDEST * mazes);
        recipe.goal.kind = GOAL_HARDEST;
        Work hardest = measure(run, recipe, mazes / 3);
        g_print("| %s |", algorithm_choice(recipe.algorithm)->name);
        for (size_t solver = 0; solver < SOLVER_COUNT; solver++) {
            double from = plain.forwards[solver].median;
            double to = hardest.forwards[solver].median;
            g_print(" %.0f to %.0f (%.2fx) |", from, to, to / from);
            doubles &= solver != NEAREST_FIRST || to >= 2 * from;
        }
        g_print("\n");
    }
    return doubles;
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
    Run run = {.random = {seed}};
    g_print("Seed %" G_GUINT64_FORMAT ", %" G_GUINT64_FORMAT " mazes a row. Work is the median.\n"
            "The last two columns hold each solver's 10th percentile, and its 90th over its 10th,\n"
            "as ratios to those of unsearched mazes of the same size.\n",
            seed, mazes);
    bool levels_hold = report_levels(&run, mazes);
    bool hardest_holds = report_hardest(&run, mazes);
    g_print("\nThe levels hold: %s\nHardest doubles the work of nearest first: %s\n"
            "Searches that needed another seed: %u\n",
            levels_hold ? "yes" : "NO", hardest_holds ? "yes" : "NO", run.misses);
    return levels_hold && hardest_holds ? 0 : 1;
}
