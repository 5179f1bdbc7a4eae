#pragma once

/* Puts phrases and users' text together. Every result is newly allocated. */

#include "plan/plan.h"

/* Fills the blanks of a label or of a `text:` picture for one maze. */
char *wording_fill(const Plan *plan, const char *text, const PlannedMaze *maze, uint32_t level);

char *wording_label(const Plan *plan, const PlannedMaze *maze, uint32_t level);

/* The same, after the pupil or version where there is one. */
char *wording_key_label(const Plan *plan, const PlannedMaze *maze, uint32_t level);

/* The pupil's name, "Version 2", or NULL. */
char *wording_set_name(const Plan *plan, const MazeSet *set);

/* Returns NULL if there is no lesson. */
char *wording_lesson_rule(const Phrases *phrases, const Lesson *lesson);

/* The author's instructions or, failing those, the task in one sentence. */
const char *wording_task(const Phrases *phrases, const Settings *chapter);

/* What stands above the mazes on each of a chapter's pages, or NULL. */
char *wording_page_instructions(const Phrases *phrases, const Settings *chapter);
