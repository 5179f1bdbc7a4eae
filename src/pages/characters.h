#pragma once

/* The heroes of a themed book, for its title page, its openings and its cover. */

#include "engine/store/maze_store.h"
#include "plan/plan.h"
#include "scene/canvas.h"

enum { MOST_CHARACTERS = 7 };

typedef struct {
    const char *paths[MOST_CHARACTERS];
    const Theme *themes[MOST_CHARACTERS];
    uint32_t count;
} Characters;

/* Different heroes from all through a run of mazes. There are none if it has no scenes. */
Characters characters_choose(const Plan *plan, MazeRun run);

/* One of them on a disc of its theme's sky, which fills the box. */
void characters_draw_one(const Characters *characters, uint32_t index, Rect box, Point toward,
                         Canvas *canvas);

/* The first in the middle of a square box, and the others in a ring round it. */
void characters_draw_ring(const Characters *characters, Rect box, Canvas *canvas);
