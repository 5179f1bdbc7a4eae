#pragma once

#include "engine/maze/walk.h"

/* How one visit stands to the solution. A wrong branch is a subtree that hangs off it. */
typedef struct {
    uint32_t anchor;   /* The place on the solution that its branch leaves from. */
    uint32_t distance; /* From there; 0 on the solution. */
    uint32_t height;   /* Cells on the longest walk from it, away from the solution. */
    uint32_t size;     /* Cells in its subtree. */
    uint32_t deep;     /* Those of them that are too high to dismiss at a glance. */
} Standing;

/* A maze's solution, its wrong branches, and the score that comes of them. */
typedef struct {
    Walk *walk;
    Standing *standings; /* For each visit. */
    Step *solution;
    uint32_t length, score;
    uint32_t *branches; /* The first visit of each. */
    uint32_t branch_count;
    uint32_t largest_branch, highest_branch;
    uint32_t largest_anchor; /* Where the largest branch leaves the solution. */
    uint32_t choices[3];     /* Branches that take more than a glance, in each third of the way. */
} Survey;

/* Serves any maze with the same grid and no more crossings. It is empty until survey_update. */
Survey *survey_new(const Maze *maze);

void survey_free(Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_free)

void survey_update(Survey *survey, const Maze *maze);

/* The cells of the solution, short of the finish, that have more than one way on. */
uint32_t survey_count_forks(const Survey *survey);

/* The wrong cells that hang off the left of the solution, or off its right: whichever are fewer. */
uint32_t survey_lesser_side(const Survey *survey, const Maze *maze);

/* The most cells in a row that the solution spends beside the maze's boundary. */
uint32_t survey_longest_boundary_run(const Survey *survey, const Maze *maze);
