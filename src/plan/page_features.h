#pragma once

/* What each kind of page carries besides its mazes. */

#include "plan/plan.h"

/* Where a chapter's puzzle page may have ink, clear of its frame. */
Rect page_features_puzzle_area(const PlannedChapter *chapter, const PageFormat *format,
                               uint32_t page);

PageFeatures page_features_of_puzzles(const Plan *plan, const PlannedChapter *chapter);
PageFeatures page_features_of_key(const Plan *plan, const PlannedChapter *chapter);
PageFeatures page_features_of_prose(const Plan *plan);

bool page_features_shows_level(const Plan *plan, const Settings *chapter);
