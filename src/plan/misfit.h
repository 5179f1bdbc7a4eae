#pragma once

/* Says why a maze has no size, and what to change. */

#include "engine/sizing/sizing.h"
#include "plan/plan.h"

/* Bit n stands for level n. */
typedef uint32_t LevelSet;

LevelSet misfit_levels_in_reach(const Fitting *fitting);

/* For a maze that does not fit its slot, at any level. size is the nearest miss. */
void misfit_report_size(const PlannedChapter *chapter, const Fitting *fitting, GridSize size,
                        const char *picture, GError **faults);

void misfit_report_lesson(const PlannedChapter *chapter, const Fitting *fitting, GError **faults);

/* For a level that one maze misses. in_reach holds the levels that suit all of its fellows. */
void misfit_report_level(const Plan *plan, const PlannedMaze *maze, const Fitting *fitting,
                         uint32_t level, LevelSet in_reach, GError **faults);

/* The place of the first of two settings that is given, or else the chapter's. */
const Place *misfit_place(const PlannedChapter *chapter, Origin first, Origin second);
