#pragma once

/* One figure by itself. */

#include "config/config.h"
#include "figure/figure_drawing.h"

typedef struct {
    Size paper;          /* With no width, the scene is cropped to the figure. */
    const char *caption; /* Small, under the figure; or NULL. */
    const char *heading; /* Or NULL. */
    Rect heading_box;
} FigureSheet;

/* Takes the maze. */
Scene *figure_sheet_scene_new(FigureSheet sheet, FigureSpec spec, Maze *maze, const Config *config,
                              Assets *assets, GError **error);
