#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LEVEL_COUNT = 10, FIRST_LEVEL_WITHOUT_GIVEAWAYS = 3, MOST_SEARCHED_CELLS = 200000 };

/* Levels count from 1. */
uint32_t level_score(uint32_t level);

/* The level whose score is nearest, by ratio. */
uint32_t level_of_score(uint32_t score);

/* Whether a score is half as high again as the last level's. */
bool score_is_past_levels(uint32_t score);

/* The score at step `index` of `count` on a ramp from one level to another. */
uint32_t level_ramp_score(uint32_t from, uint32_t to, uint32_t index, uint32_t count);

/* How many cells suit a score: there every algorithm reaches it and keeps its texture. */
uint32_t cells_for_score(uint32_t score);

/* Whether a score can be had from so many cells, with `span` of them between the ends. */
bool score_is_in_reach(uint32_t score, uint64_t cells, uint32_t span);

/* Loops are short cuts: the more of them, the lower the score that any size reaches. This is the
 * limit for triangles, which suffer most. */
bool score_allows_braid(uint32_t score, uint32_t percent);
