#pragma once

/* Finds room for the markers of a placed figure: clear of its walls, and inside its box. */

#include "figure/figure.h"

/* In arrows. */
#define MARKER_GAP 0.25 /* Between the wall and a marker. */
#define ARROW_BARB 0.34 /* From the middle of the shaft. */
#define DOT_RADIUS 0.4

/* One end of the maze, on the page. */
typedef struct {
    const Figure *figure;
    bool is_start;
    Waypoint gate; /* In the outer face of the wall, heading out. */
} Marker;

/* False for a finish in a clearing or an inner cell. */
bool marker_is_outside(const Figure *figure, MazeEnd end);

/* That end must be outside. */
Marker marker_at(const Figure *figure, bool is_start);

/* A point on the way out of the gate. */
Point marker_beyond(const Marker *marker, double distance);

/* Returns false if no place near the arrow is clear. taken is the other word's, or empty. */
bool marker_room_for_word(const Marker *marker, Size size, Rect taken, Rect *place);

Rect marker_room_for_picture(const Marker *marker);

/* Whether both markers stay inside box. */
bool marker_room_is_inside(const Figure *figure, Rect box);

/* How far an arrow or a dot at a corner reaches past the sides of box; 0 if none does. */
double marker_room_overrun(const Figure *figure, Rect box);
