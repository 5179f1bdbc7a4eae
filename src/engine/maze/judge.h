#pragma once

#include "engine/maze/recipe.h"
#include "engine/maze/survey.h"

enum { WHOLE = 1000000 };

/* How far a maze is from what its recipe asks, in parts of WHOLE, so that 0 in both is a find. */
typedef struct {
    int64_t miss;      /* Of the goal. The hardest maze has no goal to reach, and goes below 0. */
    int64_t giveaways; /* Faults that would let a solver skip most of the work. */
} Verdict;

typedef struct {
    const Recipe *recipe;
    uint32_t direct_length; /* As maze_direct_length gives it. */
    const Point *centers;   /* From lure_find_centers, for the hardest maze only. */
} Judge;

Verdict judge_maze(const Judge *judge, const Maze *maze, const Survey *survey);

/* The fewest forks that the solution must have: a lesson is learnt at them. */
uint32_t judge_fewest_forks(const Recipe *recipe);

/* The most cells that one wrong branch may have. */
uint32_t judge_largest_branch(const Maze *maze);

/* By how many cells the solution should grow, or shrink, to come near the goal. */
int64_t judge_wanted_growth(const Judge *judge, const Maze *maze, const Survey *survey);

static inline int64_t verdict_cost(Verdict verdict)
{
    return verdict.miss + verdict.giveaways;
}
