#include "engine/maze/survey.h"

#include <string.h>

enum { GLANCE_HEIGHT = 3, ROOT_SCALE = 256 };

Survey *survey_new(const Maze *maze)
{
    Survey *survey = g_new0(Survey, 1);
    survey->walk = walk_new(maze);
    survey->standings = g_new(Standing, survey->walk->capacity);
    survey->solution = g_new(Step, survey->walk->capacity);
    survey->branches = g_new(uint32_t, survey->walk->capacity);
    return survey;
}

void survey_free(Survey *survey)
{
    if (survey != NULL) {
        walk_free(survey->walk);
        g_free(survey->standings);
        g_free(survey->solution);
        g_free(survey->branches);
        g_free(survey);
    }
}

static void anchor_visits(Survey *survey)
{
    const Walk *walk = survey->walk;
    for (uint32_t i = 0; i < walk->count; i++) {
        const Visit *visit = &walk->visits[i];
        Standing *standing = &survey->standings[i];
        if (visit->parent == NO_INDEX) {
            *standing = (Standing){.anchor = i, .height = 1, .size = 1};
            continue;
        }
        /* A walk from the start meets the solution's cells at their own depth. */
        const Standing *parent = &survey->standings[visit->parent];
        bool is_next = parent->distance == 0 && parent->anchor + 1 < survey->length &&
                       survey->solution[parent->anchor + 1].edge == visit->edge;
        *standing = (Standing){.anchor = parent->anchor + is_next,
                               .distance = is_next ? 0 : parent->distance + 1,
                               .height = 1,
                               .size = 1};
    }
}

/* Returns the branch's share of the score, in whole units so that any order gives one sum. */
static uint64_t count_branch(Survey *survey, const Standing *branch)
{
    if (branch->size > survey->largest_branch) {
        survey->largest_branch = branch->size;
        survey->largest_anchor = branch->anchor;
    }
    survey->highest_branch = MAX(survey->highest_branch, branch->height);
    if (branch->deep == 0) {
        return 0;
    }
    survey->choices[(uint64_t)branch->anchor * 3 / survey->length]++;
    return (uint64_t)(2 * ROOT_SCALE * sqrt(branch->deep));
}

static void score_branches(Survey *survey)
{
    survey->largest_branch = survey->highest_branch = survey->branch_count = 0;
    memset(survey->choices, 0, sizeof survey->choices);
    uint64_t sum = ROOT_SCALE / 2;
    for (uint32_t i = survey->walk->count; i-- > 0;) {
        Standing *standing = &survey->standings[i];
        standing->deep += standing->height > GLANCE_HEIGHT;
        if (standing->distance == 1) {
            survey->branches[survey->branch_count++] = i;
            sum += count_branch(survey, standing);
        } else if (standing->distance > 1) {
            Standing *parent = &survey->standings[survey->walk->visits[i].parent];
            parent->height = MAX(parent->height, standing->height + 1);
            parent->size += standing->size;
            parent->deep += standing->deep;
        }
    }
    survey->score = survey->length + (uint32_t)(sum / ROOT_SCALE);
}

void survey_update(Survey *survey, const Maze *maze)
{
    walk_from(survey->walk, maze, maze->start.cell);
    survey->length = walk_trace(survey->walk, maze->finish.cell, survey->solution);
    if (maze->has_loops) {
        /* Each cell then counts with the branch that reaches it soonest, from whichever end. */
        walk_from_way(survey->walk, maze, survey->solution, survey->length);
    }
    anchor_visits(survey);
    score_branches(survey);
}

uint32_t survey_count_forks(const Survey *survey)
{
    uint32_t forks = 0;
    uint32_t before = survey->length - 1; /* Branches are listed from the finish back. */
    for (uint32_t i = 0; i < survey->branch_count; i++) {
        uint32_t anchor = survey->standings[survey->branches[i]].anchor;
        forks += anchor != before;
        before = anchor;
    }
    return forks;
}

/* Whether three edges of a cell follow each other clockwise. */
static bool run_clockwise(const Graph *graph, CellIndex cell, const EdgeIndex edges[3])
{
    uint32_t sides[3] = {0};
    for (size_t i = 0; i < 3; i++) {
        while (graph_steps(graph, cell)[sides[i]].edge != edges[i]) {
            sides[i]++;
        }
    }
    return (sides[0] < sides[1]) + (sides[1] < sides[2]) + (sides[2] < sides[0]) == 2;
}

uint32_t survey_lesser_side(const Survey *survey, const Maze *maze)
{
    uint32_t cells[2] = {0};
    for (uint32_t i = 0; i < survey->branch_count; i++) {
        const Standing *branch = &survey->standings[survey->branches[i]];
        const Step *way = &survey->solution[branch->anchor];
        if (branch->anchor > 0 && branch->anchor + 1 < survey->length) {
            const EdgeIndex edges[] = {way[0].edge, survey->walk->visits[survey->branches[i]].edge,
                                       way[1].edge};
            cells[run_clockwise(&maze->grid->graph, way->cell, edges)] += branch->size;
        }
    }
    return MIN(cells[0], cells[1]);
}

uint32_t survey_longest_boundary_run(const Survey *survey, const Maze *maze)
{
    uint32_t longest = 0;
    for (uint32_t i = 0, run = 0; i < survey->length; i++) {
        run = maze->grid->on_boundary[survey->solution[i].cell] ? run + 1 : 0;
        longest = MAX(longest, run);
    }
    return longest;
}
