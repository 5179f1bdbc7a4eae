#include "engine/maze/search.h"

#include "engine/maze/judge.h"
#include "engine/maze/lure.h"
#include "engine/maze/swap.h"

enum {
    DRAFTS = 6,
    MOST_FLIPS = 4,         /* A swap, and a mend for each of the two dead ends that it may make. */
    STEPS_FOR_TARGET = 700, /* In one round, which then gives way to fresh drafts. */
    STEPS_TO_SETTLE = 200,  /* The last of them, which put the goal before giveaways. */
    MOST_STEPS_FOR_HARDEST = 5000,
    WORK_FOR_HARDEST = 5000000, /* Cells surveyed. */
    WORK_FOR_ROUNDS = 12000,    /* Rounds times cells: small grids get many, being quick. */
    FEWEST_ROUNDS = 4,
    SLACKS_IN_CELL = 4, /* More slack than this makes all algorithms look alike. */
};

typedef struct {
    Judge judge;
    Random *random;
    GCancellable *cancellable;
    Maze *maze;
    Survey *survey, *trial;
    CornerWalls *corner_walls;
    Verdict verdict;
    int64_t slack;               /* The loss that a step may bring and yet be kept. */
    EdgeIndex flips[MOST_FLIPS]; /* Of the step being tried. */
    uint32_t flip_count;
    MazeEnd ends_before[2];
} Search;

static void search_clear(Search *search)
{
    g_clear_pointer(&search->maze, maze_free);
    g_clear_pointer(&search->survey, survey_free);
    g_clear_pointer(&search->trial, survey_free);
    g_clear_pointer(&search->corner_walls, g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static void flip(Search *search, EdgeIndex edge)
{
    corner_walls_flip(search->corner_walls, search->maze, edge);
    search->flips[search->flip_count++] = edge;
}

static void undo(Search *search)
{
    while (search->flip_count > 0) {
        corner_walls_flip(search->corner_walls, search->maze, search->flips[--search->flip_count]);
    }
    search->maze->start = search->ends_before[0];
    search->maze->finish = search->ends_before[1];
}

/* Returns false if the swap cannot be made cleanly; undo then takes back what was done of it. */
static bool apply(Search *search, Swap swap)
{
    Maze *maze = search->maze;
    const Recipe *recipe = search->judge.recipe;
    search->flip_count = 0;
    search->ends_before[0] = maze->start;
    search->ends_before[1] = maze->finish;
    flip(search, swap.closed);
    if (!corner_walls_can_spare(search->corner_walls, maze, swap.opened)) {
        return false;
    }
    flip(search, swap.opened);
    for (size_t side = 0; side < 2 && maze->has_loops; side++) {
        EdgeIndex mend = braid_choose_wall(maze, search->survey, search->corner_walls,
                                           maze->grid->graph.edge_cells[swap.closed][side],
                                           swap.closed, search->random);
        if (mend != NO_INDEX && random_chance(search->random, recipe->braid)) {
            flip(search, mend);
        }
    }
    if (recipe->ends == ENDS_LONGEST) {
        ends_place_longest(maze, search->trial->walk);
    }
    return true;
}

static bool propose(const Search *search, Swap *swap)
{
    const Maze *maze = search->maze;
    if (search->survey->largest_branch > judge_largest_branch(maze) &&
        random_chance(search->random, 40)) {
        return swap_split_largest(maze, search->survey, search->random, swap);
    }
    int64_t growth = judge_wanted_growth(&search->judge, maze, search->survey);
    bool is_far = growth * growth > search->survey->length / 8;
    if (search->judge.recipe->picture_use == PICTURE_IS_REVEALED ||
        random_chance(search->random, is_far ? 25 : 60)) {
        return swap_regraft(maze, search->survey, search->random, swap);
    }
    return swap_reroute(maze, search->survey, growth, search->random, swap);
}

/* Judging a maze whose ends have moved needs the direct way between the new ones. */
static Verdict judge_anew(Judge *judge, const Maze *maze, Survey *survey, bool ends_moved)
{
    if (ends_moved) {
        judge->direct_length = maze_direct_length(maze);
    }
    survey_update(survey, maze);
    return judge_maze(judge, maze, survey);
}

/* Keeps only what is a gain: each swap wears a little of the algorithm's texture away. */
static void step(Search *search, bool is_settling)
{
    Swap swap;
    if (g_cancellable_is_cancelled(search->cancellable) || !propose(search, &swap)) {
        return;
    }
    if (apply(search, swap)) {
        Judge judge = search->judge;
        bool ends_moved = search->maze->start.cell != search->ends_before[0].cell ||
                          search->maze->finish.cell != search->ends_before[1].cell;
        Verdict verdict = judge_anew(&judge, search->maze, search->trial, ends_moved);
        if (is_settling ? verdict.miss < search->verdict.miss
                        : verdict_cost(verdict) < verdict_cost(search->verdict) + search->slack) {
            Survey *earlier = search->survey;
            search->survey = search->trial;
            search->trial = earlier;
            search->verdict = verdict;
            search->judge = judge;
            return;
        }
    }
    undo(search);
}

static bool start_from_best_draft(Search *search, Grid *grid, DraftFunction draft)
{
    Judge judge = search->judge;
    MazeEnd measured[2] = {{NO_INDEX, NO_INDEX}, {NO_INDEX, NO_INDEX}};
    for (uint32_t i = 0; i < DRAFTS; i++) {
        g_autoptr(Maze) maze = g_cancellable_is_cancelled(search->cancellable)
                                   ? NULL
                                   : draft(judge.recipe, grid, search->random);
        if (maze == NULL) {
            return false;
        }
        g_autoptr(Survey) survey = survey_new(maze);
        Verdict verdict = judge_anew(&judge, maze, survey,
                                     maze->start.cell != measured[0].cell ||
                                         maze->finish.cell != measured[1].cell);
        measured[0] = maze->start;
        measured[1] = maze->finish;
        if (i == 0 || verdict_cost(verdict) < verdict_cost(search->verdict)) {
            search_clear(search);
            search->maze = g_steal_pointer(&maze);
            search->survey = g_steal_pointer(&survey);
            search->verdict = verdict;
            search->judge = judge;
        }
    }
    search->trial = survey_new(search->maze);
    search->corner_walls = corner_walls_new(search->maze);
    return true;
}

/* Small losses are let through at first, since the last gains take two swaps together. */
static void climb_to_hardest(Search *search)
{
    uint32_t cells = search->maze->grid->graph.cell_count;
    uint32_t steps = MIN(WORK_FOR_HARDEST / cells, MOST_STEPS_FOR_HARDEST);
    for (uint32_t left = steps; left > 0; left--) {
        search->slack = (int64_t)WHOLE / cells / SLACKS_IN_CELL * left / steps;
        step(search, false);
    }
}

static void climb_to_target(Search *search)
{
    for (uint32_t left = STEPS_FOR_TARGET; left > 0; left--) {
        bool is_settling = left <= STEPS_TO_SETTLE;
        if (search->verdict.miss == 0 && (is_settling || search->verdict.giveaways == 0)) {
            return;
        }
        step(search, is_settling);
    }
}

static void climb(Search *search)
{
    if (search->judge.recipe->goal.kind == GOAL_HARDEST) {
        climb_to_hardest(search);
    } else {
        climb_to_target(search);
    }
}

/* Loops let a solution slip past any wall that is closed on it, so it can hardly be made longer.
 * That is done on a perfect maze, with something in hand for the short cuts to come. */
static bool start_with_loops(Search *search, Grid *grid, DraftFunction draft, uint32_t round)
{
    const Recipe *recipe = search->judge.recipe;
    Recipe perfect = *recipe;
    perfect.braid = 0;
    perfect.goal.value += recipe->goal.value * recipe->braid * (round % 4) / 600;
    search->judge.recipe = &perfect;
    bool is_started = start_from_best_draft(search, grid, draft);
    if (is_started) {
        climb(search);
    }
    search->judge.recipe = recipe;
    if (!is_started) {
        return false;
    }
    braid_maze(search->maze, recipe->braid, search->random);
    if (recipe->ends == ENDS_LONGEST) {
        ends_place_longest(search->maze, search->trial->walk);
    }
    g_free(search->corner_walls);
    search->corner_walls = corner_walls_new(search->maze);
    search->verdict = judge_anew(&search->judge, search->maze, search->survey, true);
    return true;
}

Maze *search_maze(const Recipe *recipe, Grid *grid, DraftFunction draft, Random *random,
                  GCancellable *cancellable)
{
    g_autoptr(Maze) best = NULL;
    int64_t fewest_giveaways = INT64_MAX;
    uint32_t rounds = MAX(FEWEST_ROUNDS, WORK_FOR_ROUNDS / grid->graph.cell_count);
    g_autofree Point *centers = recipe->goal.kind == GOAL_HARDEST ? lure_find_centers(grid) : NULL;
    for (uint32_t round = 0; round < rounds && fewest_giveaways > 0; round++) {
        g_auto(Search) search = {.judge = {.recipe = recipe, .centers = centers},
                                 .random = random,
                                 .cancellable = cancellable};
        if (!(recipe->braid > 0 ? start_with_loops(&search, grid, draft, round)
                                : start_from_best_draft(&search, grid, draft))) {
            return NULL;
        }
        climb(&search);
        if (g_cancellable_is_cancelled(cancellable)) {
            return NULL;
        }
        if (recipe->goal.kind == GOAL_HARDEST) {
            return g_steal_pointer(&search.maze);
        }
        if (search.verdict.miss == 0 && search.verdict.giveaways < fewest_giveaways) {
            fewest_giveaways = search.verdict.giveaways;
            maze_free(best);
            best = g_steal_pointer(&search.maze);
        }
        if (best != NULL && grid->spec.shape != NULL) {
            break; /* A shape may not allow a maze without giveaways, however long we look. */
        }
    }
    return g_steal_pointer(&best);
}
