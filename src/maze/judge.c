#include "maze/judge.h"

#include "maze/levels.h"

#include <stdlib.h>

enum { WHOLE = 1000000, MISSING_CHOICE = WHOLE / 4 };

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

static int64_t weigh_giveaways(const Judge *judge, const Maze *maze, const Survey *survey)
{
    uint32_t cells = maze->grid->graph.cell_count;
    int64_t weight = excess(survey->largest_branch, cells / 3);
    for (size_t third = 0; third < G_N_ELEMENTS(survey->choices); third++) {
        weight += survey->choices[third] == 0 ? MISSING_CHOICE : 0;
    }
    weight += 3 * shortfall(survey->length, judge->direct_length * 14 / 10);
    if (maze->grid->spec.shape == NULL) { /* In a narrow limb, every way is along the wall. */
        weight += excess(survey_longest_boundary_run(survey, maze), 3 + (int64_t)(sqrt(cells) / 2));
    }
    return weight;
}

/* Where every way between the ends has the wrong parity, one cell more is as near as can be. */
static uint32_t wanted_length(const Judge *judge, const Maze *maze)
{
    uint32_t length = judge->recipe->goal.value;
    return length + (maze->grid->tiling->is_two_colored && (length + judge->direct_length) % 2);
}

Verdict judge_maze(const Judge *judge, const Maze *maze, const Survey *survey)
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
    Verdict verdict = {0, is_fixed || level < FIRST_LEVEL_WITHOUT_GIVEAWAYS
                              ? weigh_easy_giveaways(survey)
                              : weigh_giveaways(judge, maze, survey)};
    if (goal.kind == GOAL_SCORE) {
        verdict.miss = llabs((int64_t)survey->score - goal.value) * WHOLE / goal.value;
        return verdict;
    }
    /* Left to grow past half of the cells, the solution becomes one corridor with no choices. */
    verdict.miss = -(int64_t)survey->score * WHOLE / cells;
    verdict.giveaways += is_fixed ? 0 : 4 * excess(survey->length, cells / 2);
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
