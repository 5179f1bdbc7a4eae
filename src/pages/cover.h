#pragma once

#include "engine/store/maze_store.h"
#include "media/assets.h"
#include "plan/plan.h"
#include "scene/scene.h"

enum { COVER_MOST_MAZES = 4 };

/* Lists the mazes that must be made first, and returns how many there are. */
uint32_t cover_needs_mazes(const Plan *plan, uint32_t mazes[COVER_MOST_MAZES]);

/* The whole sheet that cover_format_of describes. */
Scene *cover_scene_new(const Plan *plan, const MazeStore *store, Assets *assets, GError **error);
