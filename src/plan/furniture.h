#pragma once

/* What each kind of page carries, and the room that this leaves for mazes. */

#include "plan/plan.h"

#define CONTENTS_HEADING_SHARE 0.25 /* Of the height of its page. */

/* The format with the printer's widest gutter, so that no maze depends on the page count. */
PageFormat furniture_tightest_format(const Settings *book);

/* Where a chapter's puzzle page may have ink, clear of its frame. */
Rect furniture_puzzle_area(const PlannedChapter *chapter, const PageFormat *format, uint32_t page);

/* Of a chapter whose instructions and frame are settled. */
Furniture furniture_of_puzzles(const Plan *plan, const PlannedChapter *chapter);

/* A stand-in that automatic sizes are chosen by, so that text, key and markers move no wall. */
Furniture furniture_usual(const Plan *plan);

/* The stand-in for the room that corridors are checked in: every part that may be switched on. */
Furniture furniture_fullest(const Plan *plan, const PlannedChapter *chapter);

Furniture furniture_of_key(const Plan *plan, const PlannedChapter *chapter);

bool furniture_shows_level(const Plan *plan, const Settings *chapter);

/* Of a page of text. */
Furniture furniture_of_prose(const Plan *plan);

/* How many entries a page of contents holds. */
uint32_t furniture_contents_rows(const Plan *plan);
