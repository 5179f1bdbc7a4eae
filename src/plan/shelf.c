#include "plan/shelf.h"

#include "base/error.h"
#include "engine/maze/levels.h"
#include "engine/maze/maker.h"
#include "engine/maze/survey.h"
#include "plan/misfit.h"

enum {
    SEEDS_FOR_SEARCH = 12,
    FEWEST_REMAKES = 8,
    WORK_FOR_REMAKES = 100000, /* In cells, so that a tiny grid can be picked nearly clean. */
    SEARCH_COST = 30,          /* In plain carvings. */
};

Shelf *shelf_new(const Plan *plan)
{
    Shelf *shelf = g_new0(Shelf, 1);
    shelf->plan = plan;
    shelf->grids = grid_cache_new();
    shelf->mazes = g_new0(MadeMaze *, plan->maze_count);
    shelf->walls_seen = g_hash_table_new(g_int64_hash, g_int64_equal);
    return shelf;
}

void made_maze_free(MadeMaze *made)
{
    if (made != NULL) {
        g_bytes_unref(made->packed);
        g_free(made);
    }
}

void shelf_free(Shelf *shelf)
{
    if (shelf != NULL) {
        for (uint32_t i = 0; i < shelf->plan->maze_count; i++) {
            made_maze_free(shelf->mazes[i]);
        }
        g_hash_table_unref(shelf->walls_seen);
        grid_cache_free(shelf->grids);
        g_free(shelf->mazes);
        g_free(shelf);
    }
}

static MadeMaze *describe(const Maze *maze, uint64_t seed, uint32_t attempt)
{
    g_autoptr(Survey) survey = survey_new(maze);
    survey_update(survey, maze);
    MadeMaze made = {.packed = maze_pack(maze),
                     .seed = seed,
                     .walls_hash = maze_hash_walls(maze),
                     .attempt = attempt,
                     .cells = maze->grid->graph.cell_count,
                     .solution_length = survey->length,
                     .dead_ends = maze_count_dead_ends(maze),
                     .score = survey->score,
                     .level = level_of_score(survey->score)};
    return g_memdup2(&made, sizeof made);
}

static MadeMaze *make_from(const Shelf *shelf, uint32_t index, uint32_t first_attempt)
{
    const PlannedMaze *planned = &shelf->plan->mazes[index];
    Recipe recipe = planned->recipe;
    g_autoptr(Grid) grid = grid_cache_get(shelf->grids, recipe_grid_spec(&recipe));
    for (uint32_t i = 0; grid != NULL && i < SEEDS_FOR_SEARCH; i++) {
        recipe.seed = hash_number(planned->lineage, first_attempt + i) >> (64 - SEED_BITS);
        g_autoptr(Maze) maze = maze_make(&recipe, grid, NULL);
        if (maze != NULL) {
            return describe(maze, recipe.seed, first_attempt + i);
        }
    }
    return NULL;
}

MadeMaze *shelf_make(const Shelf *shelf, uint32_t index)
{
    return make_from(shelf, index, 0);
}

static void explain_failure(const Shelf *shelf, uint32_t index, GError **faults)
{
    const Recipe *recipe = &shelf->plan->mazes[index].recipe;
    const PlannedChapter *chapter = plan_chapter_of(shelf->plan, index);
    const Settings *settings = chapter->settings;
    if (recipe->goal.kind == GOAL_SCORE) {
        faults_add(faults,
                   misfit_place(chapter, settings->difficulty.origin, settings->braid.origin),
                   "no maze of level %u was found for maze %u, with its size, shape and loops; "
                   "try the next level up or down, or difficulty = any",
                   level_of_score(recipe->goal.value), index + 1);
    } else if (recipe->goal.kind == GOAL_LENGTH) {
        faults_add(faults, settings->lesson.origin.place,
                   "no way of %u steps was found through maze %u; leave out size, grid and ends",
                   recipe->goal.value, index + 1);
    } else {
        faults_add(faults, misfit_place(chapter, settings->size.origin, settings->shape.origin),
                   "size %ux%u leaves too little of the picture for maze %u; raise it, or leave "
                   "it out",
                   recipe->size.columns, recipe->size.rows, index + 1);
    }
}

static void explain_repeat(const Shelf *shelf, uint32_t index, GError **faults)
{
    const Recipe *recipe = &shelf->plan->mazes[index].recipe;
    const PlannedChapter *chapter = plan_chapter_of(shelf->plan, index);
    faults_add(
        faults,
        misfit_place(chapter, chapter->settings->size.origin, chapter->settings->count.origin),
        "size %ux%u has too few different mazes by %s: maze %u would repeat an earlier "
        "one; use a larger size or a lower count",
        recipe->size.columns, recipe->size.rows, algorithm_choice(recipe->algorithm)->name,
        index + 1);
}

bool shelf_put(Shelf *shelf, uint32_t index, MadeMaze *made, GError **error)
{
    uint32_t cost = shelf->plan->mazes[index].recipe.goal.kind == GOAL_NONE ? 1 : SEARCH_COST;
    uint32_t remakes = made ? MAX(FEWEST_REMAKES, WORK_FOR_REMAKES / made->cells / cost) : 0;
    GError *faults = NULL;
    while (made != NULL && g_hash_table_contains(shelf->walls_seen, &made->walls_hash)) {
        uint32_t attempt = made->attempt + 1;
        made_maze_free(made);
        if (remakes-- == 0) {
            explain_repeat(shelf, index, &faults);
            return faults_report(&faults, error);
        }
        made = make_from(shelf, index, attempt);
    }
    if (made == NULL) {
        explain_failure(shelf, index, &faults);
        return faults_report(&faults, error);
    }
    shelf->mazes[index] = made;
    return g_hash_table_add(shelf->walls_seen, &made->walls_hash);
}

Recipe shelf_recipe(const Shelf *shelf, uint32_t index)
{
    Recipe recipe = shelf->plan->mazes[index].recipe;
    recipe.seed = shelf->mazes[index]->seed;
    if (recipe.picture != NULL && recipe.built_in_digest == 0) {
        recipe.walls_digest = recipe_digest(shelf->mazes[index]->walls_hash);
    }
    return recipe;
}

Maze *shelf_take_down(const Shelf *shelf, uint32_t index)
{
    GridSpec spec = recipe_grid_spec(&shelf->plan->mazes[index].recipe);
    g_autoptr(Grid) grid = grid_cache_get(shelf->grids, spec);
    return maze_unpack(grid, shelf->mazes[index]->packed);
}
