#include "engine/maze/judge.h"

#include "engine/maze/levels.h"
#include "engine/maze/lure.h"

#include <stdlib.h>

enum { MISSING_CHOICE = WHOLE / 4, FORKS_IN_LESSON = 3, SHORT_LESSON = 10 };
enum { LURE_WEIGHT = 9 }; /* Against the score's 1, in the hardest maze. */

static int64_t excess(int64_t value, int64_t limit)
{
    return value > limit ? (value - limit) * WHOLE / limit : 0;
}

static int64_t shortfall(int64_t value, int64_t least)
{
    return value < least ? (least - value) * WHOLE / least : 0;
}

/* A first maze needs only one real wrong turn. */
static int64_t weigh_easy_giveaways(const Survey *survey)
{
    return survey->highest_branch < 2 ? MISSING_CHOICE : 0;
}

uint32_t judge_largest_branch(const Maze *maze)
{
    uint32_t cells = maze->grid->graph.cell_count;
    return maze->grid->spec.shape != NULL ? cells / 3 : MIN(cells / 3, 12 + cells / 7);
}

/* A way that leaves most of the maze behind one turn, or on one hand, lets a lucky solver ignore
 * it. A shape's limbs can force the second. */
static int64_t weigh_ignored_regions(const Maze *maze, const Survey *survey)
{
    int64_t weight = excess(survey->largest_branch, judge_largest_branch(maze));
    if (maze->grid->spec.shape == NULL) {
        int64_t wrong_cells = (int64_t)maze->grid->graph.cell_count - survey->length;
        weight += 3 * shortfall(survey_lesser_side(survey, maze), wrong_cells * 3 / 10 - 1);
    }
    return weight;
}

static int64_t weigh_giveaways(const Judge *judge, const Maze *maze, const Survey *survey)
{
    int64_t weight = 0;
    for (size_t third = 0; third < G_N_ELEMENTS(survey->choices); third++) {
        weight += survey->choices[third] == 0 ? MISSING_CHOICE : 0;
    }
    if (maze->grid->spec.shape == NULL) { /* In a narrow limb, every way is along the wall. */
        int64_t longest_run = 3 + (int64_t)(sqrt(maze->grid->graph.cell_count) / 2);
        weight += excess(survey_longest_boundary_run(survey, maze), longest_run);
    }
    return weight + 3 * shortfall(survey->length, judge->direct_length * 14 / 10);
}

/* Where every way between the ends has the wrong parity, one cell more is as near as can be. */
static uint32_t wanted_length(const Judge *judge, const Maze *maze)
{
    uint32_t length = judge->recipe->goal.value;
    return length + (maze->grid->tiling->is_two_colored && (length + judge->direct_length) % 2);
}

uint32_t judge_fewest_forks(const Recipe *recipe)
{
    const Goal goal = recipe->goal;
    bool is_short = goal.kind == GOAL_LENGTH && goal.value < SHORT_LESSON;
    return recipe->lesson_digest == 0 ? 0 : FORKS_IN_LESSON - is_short;
}

static Verdict judge_by_goal(const Judge *judge, const Maze *maze, const Survey *survey)
{
    const Goal goal = judge->recipe->goal;
    uint32_t cells = maze->grid->graph.cell_count;
    if (goal.kind == GOAL_LENGTH) {
        int64_t length = wanted_length(judge, maze);
        return (Verdict){llabs(survey->length - length) * WHOLE / length,
                         weigh_easy_giveaways(survey)};
    }
    bool is_fixed = judge->recipe->picture_use == PICTURE_IS_REVEALED;
    uint32_t level = level_of_score(goal.kind == GOAL_SCORE ? goal.value : cells / 2);
    Verdict verdict = {0, weigh_easy_giveaways(survey)};
    if (!is_fixed) {
        verdict.giveaways += weigh_ignored_regions(maze, survey);
    }
    if (!is_fixed && level >= FIRST_LEVEL_WITHOUT_GIVEAWAYS) {
        verdict.giveaways += weigh_giveaways(judge, maze, survey);
    }
    if (goal.kind == GOAL_SCORE) {
        verdict.miss = llabs((int64_t)survey->score - goal.value) * WHOLE / goal.value;
        return verdict;
    }
    int64_t walked = survey->length + lure_measure(survey, judge->centers);
    verdict.miss = -(survey->score + LURE_WEIGHT * walked) * WHOLE / (1 + LURE_WEIGHT) / cells;
    /* Left to grow past half of the cells, the solution becomes one corridor with no choices. */
    verdict.giveaways += is_fixed ? 0 : 4 * excess(survey->length, cells / 2);
    return verdict;
}

Verdict judge_maze(const Judge *judge, const Maze *maze, const Survey *survey)
{
    Verdict verdict = judge_by_goal(judge, maze, survey);
    uint32_t fewest_forks = judge_fewest_forks(judge->recipe);
    if (fewest_forks > 0) {
        verdict.miss += shortfall(survey_count_forks(survey), fewest_forks);
    }
    return verdict;
}

int64_t judge_wanted_growth(const Judge *judge, const Maze *maze, const Survey *survey)
{
    const Goal goal = judge->recipe->goal;
    if (goal.kind == GOAL_SCORE) {
        return ((int64_t)goal.value - survey->score) * survey->length / survey->score;
    }
    int64_t length =
        goal.kind == GOAL_LENGTH ? wanted_length(judge, maze) : maze->grid->graph.cell_count / 2;
    return length - survey->length;
}
