#include "engine/maze/maker.h"

#include "engine/maze/braid.h"
#include "engine/maze/judge.h"
#include "engine/maze/reveal.h"
#include "engine/maze/search.h"
#include "engine/maze/weave.h"

enum { MOST_DRAFTS_FOR_FORKS = 200 };

static Maze *draft_reveal(const Recipe *recipe, Grid *grid, Random *random)
{
    Maze *maze = reveal_carve(grid, recipe->picture, recipe->algorithm, random);
    if (maze != NULL && recipe->weave > 0) {
        g_autoptr(GArray) solution = maze_solve(maze);
        weave_maze(maze, recipe->weave, solution, random);
    }
    return maze;
}

static Maze *draft(const Recipe *recipe, Grid *grid, Random *random)
{
    if (recipe->picture_use == PICTURE_IS_REVEALED) {
        return draft_reveal(recipe, grid, random);
    }
    Maze *maze = maze_new(grid);
    g_autofree Step *tree = algorithm_carve(recipe->algorithm, &grid->graph, random);
    for (uint32_t i = 0; i + 1 < grid->graph.cell_count; i++) {
        maze->open[tree[i].edge] = true;
    }
    if (recipe->weave > 0) {
        weave_maze(maze, recipe->weave, NULL, random);
    }
    ends_place(maze, recipe->ends, random);
    if (recipe->braid > 0) {
        braid_maze(maze, recipe->braid, random);
    }
    if (maze->has_loops && recipe->ends == ENDS_LONGEST) {
        ends_place(maze, recipe->ends, random);
    }
    return maze;
}

/* With no search, a lesson still needs its forks, if the grid is not too small to have them. */
static Maze *draft_with_forks(const Recipe *recipe, Grid *grid, Random *random)
{
    uint32_t fewest_forks = judge_fewest_forks(recipe);
    for (uint32_t drafts = 1;; drafts++) {
        g_autoptr(Maze) maze = draft(recipe, grid, random);
        if (maze == NULL || fewest_forks == 0 || drafts == MOST_DRAFTS_FOR_FORKS) {
            return g_steal_pointer(&maze);
        }
        g_autoptr(Survey) survey = survey_new(maze);
        survey_update(survey, maze);
        if (survey_count_forks(survey) >= fewest_forks) {
            return g_steal_pointer(&maze);
        }
    }
}

Maze *maze_make(const Recipe *recipe, Grid *grid, GCancellable *cancellable)
{
    Random random = {recipe->seed};
    return recipe->goal.kind == GOAL_NONE ? draft_with_forks(recipe, grid, &random)
                                          : search_maze(recipe, grid, draft, &random, cancellable);
}
