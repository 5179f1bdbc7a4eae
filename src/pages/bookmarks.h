#pragma once

#include "engine/store/maze_store.h"
#include "plan/plan.h"
#include "scene/bookmark.h"

/* Returns a GArray of Bookmark. The store must have all the mazes. */
GArray *bookmarks_list(const Plan *plan, const MazeStore *store, const Document *document);
