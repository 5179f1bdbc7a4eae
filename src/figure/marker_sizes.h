#pragma once

#include "engine/sizing/reference_page.h"

/* Markers keep their size on paper, whatever the scale of the maze. */
typedef struct {
    double arrow, word, picture;
    double band;      /* The room that they need beside the maze. */
    double side_band; /* The same, at its left and right. */
    double margin;    /* Where there are none. */
} MarkerSizes;

MarkerSizes marker_sizes_for(Rect figure, Markers markers, double text_size);

/* What is left of a figure for the maze. Its ends are at the top and bottom, or on any side. */
Rect marker_sizes_leave_room(Rect figure, MarkerSizes sizes, bool ends_on_any_side);
