#pragma once

/* Pictures of one maze as its algorithm carves it, replayed from the order of the real carving. */

#include "config/config.h"
#include "scene/canvas.h"

typedef struct {
    const Config *config;
    Recipe recipe;
    Grid *grid;
    const Step *carving;
    uint32_t frame_count, frames_on_page;
} Storyboard;

/* Needs no grid or carving. */
Size storyboard_frame_size(const Storyboard *board);

/* page counts from 0. */
Scene *storyboard_scene_new(const Storyboard *board, uint32_t page, Assets *assets, GError **error);
