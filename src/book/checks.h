#pragma once

/* Finds the faults that planning cannot. */

#include "base/progress.h"
#include "engine/store/maze_store.h"
#include "media/assets.h"
#include "plan/plan.h"

/* Whether the fonts have every character of the settings, and every picture can be read. */
bool check_assets(const Plan *plan, Assets *assets, GError **error);

/* Sets the text of the pages, and traces no maze. Of a huge book, it takes only the first pages of
 * mazes. The store must have them all. */
bool check_text_fits(const Plan *plan, const MazeStore *store, Assets *assets, Progress progress,
                     GError **error);
