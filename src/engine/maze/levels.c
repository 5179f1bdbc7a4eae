#include "engine/maze/levels.h"

#include <glib.h>
#include <math.h>

enum { HARMLESS_BRAID = 40 }; /* So many dead ends can be opened without a short cut. */

/* Scores rise by about 60% a level. Seeds depend on both columns. */
static const struct {
    uint32_t score, cells;
} LEVELS[LEVEL_COUNT] = {
    {16, 25},   {26, 42},   {42, 70},    {67, 120},   {108, 210},
    {173, 380}, {277, 670}, {444, 1180}, {712, 2060}, {1140, 3600},
};

uint32_t level_score(uint32_t level)
{
    return LEVELS[level - 1].score;
}

uint32_t level_of_score(uint32_t score)
{
    uint32_t level = 1;
    while (level < LEVEL_COUNT &&
           (uint64_t)score * score > (uint64_t)level_score(level) * level_score(level + 1)) {
        level++;
    }
    return level;
}

bool score_is_past_levels(uint32_t score)
{
    return score >= level_score(LEVEL_COUNT) * 3 / 2;
}

static uint32_t interpolate(uint32_t from, uint32_t to, uint32_t part, uint32_t whole)
{
    return from + ((to - from) * part + whole / 2) / whole;
}

uint32_t level_ramp_score(uint32_t from, uint32_t to, uint32_t index, uint32_t count)
{
    if (count < 2) {
        return level_score(from);
    }
    uint32_t steps = count - 1;
    uint32_t place = from * (steps - index) + to * index; /* The level, times steps. */
    uint32_t level = place / steps;
    return level == LEVEL_COUNT
               ? level_score(level)
               : interpolate(level_score(level), level_score(level + 1), place % steps, steps);
}

uint32_t cells_for_score(uint32_t score)
{
    uint32_t upper = 1;
    while (upper + 1 < LEVEL_COUNT && LEVELS[upper].score < score) {
        upper++;
    }
    return interpolate(LEVELS[upper - 1].cells, LEVELS[upper].cells,
                       score - LEVELS[upper - 1].score,
                       LEVELS[upper].score - LEVELS[upper - 1].score);
}

/* Too few cells, and the search would have to wind the maze into one corridor. Too many, and even
 * a bare solution with a few branches outscores the level. */
bool score_is_in_reach(uint32_t score, uint64_t cells, uint32_t span)
{
    double root = sqrt((double)cells);
    double least = level_of_score(score) < FIRST_LEVEL_WITHOUT_GIVEAWAYS ? span + 0.9 * root
                                                                         : 1.4 * span + 1.5 * root;
    return score >= least && (double)cells >= MAX(1.4 * score - 4, 0.55 * cells_for_score(score));
}

bool score_allows_braid(uint32_t score, uint32_t percent)
{
    return percent <= HARMLESS_BRAID || score * (percent - HARMLESS_BRAID) <= 7000;
}
