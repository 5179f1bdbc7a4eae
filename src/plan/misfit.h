#pragma once

/* Says why a maze cannot be had, and what to change. */

#include "engine/sizing/size_cache.h"
#include "plan/plan.h"

/* For a maze that does not fit its slot, at any level. size is the nearest miss. */
void misfit_report_size(const PlannedChapter *chapter, const Fitting *fitting, GridSize size,
                        const char *picture, GError **faults);

void misfit_report_lesson(const PlannedChapter *chapter, const Fitting *fitting, GError **faults);

/* For a level that one maze misses. in_reach holds the levels that suit all of its fellows. */
void misfit_report_level(const Plan *plan, const PlannedMaze *maze, const Fitting *fitting,
                         uint32_t level, LevelSet in_reach, GError **faults);

/* For a maze that has a size, but for which the search found nothing, or only repeats. */
void misfit_report_not_found(const Plan *plan, uint32_t index, GError **faults);
void misfit_report_repeat(const Plan *plan, uint32_t index, GError **faults);

const Place *misfit_picture_place(const Settings *settings, const Recipe *recipe);
