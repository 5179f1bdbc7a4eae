#pragma once

/* Draws in a grid's own units, on any thread, for painting later. The time and the size of a PDF go
 * into its numbers, so the pen merges runs of lines and arcs, and keeps to small whole numbers. */

#include "engine/grid/grid.h"
#include "render/drawing.h"

/* A point on a line, and the unit vector along the line there. */
typedef struct {
    Point at, heading;
} Waypoint;

typedef enum { RUN_NONE, RUN_LINE, RUN_ARC } RunKind;

typedef struct {
    Drawing *drawing;
    const Grid *grid;
    bool is_curved;
    Point origin, middle;
    double zoom;
    RunKind run; /* What is not yet in the path, from run_start to `at`. */
    Point run_start, at;
    double sweep;
} Pen;

/* Without is_curved, the pen draws only straight lines between corners and centers. */
Pen *pen_new(const Grid *grid, bool is_curved);

void pen_free(Pen *pen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pen, pen_free)

void pen_move(Pen *pen, Point to);
void pen_line(Pen *pen, Point to);

/* A line or, where the grid runs round its middle, an arc. */
void pen_follow(Pen *pen, Point to);

/* The smoothest way on, for a pen that stands at from. */
void pen_bend(Pen *pen, Waypoint from, Waypoint to);

/* Ends a path and returns it, to be added to the drawing once or more. */
Path pen_lift(Pen *pen);

/* These end a path and add it. */
void pen_stroke(Pen *pen, double width, Tips tips, Color color);
void pen_fill(Pen *pen, Color color);

void pen_stroke_path(Pen *pen, Path path, double width, Tips tips, Color color);

/* Paints all that was drawn, on a context whose units are the grid's. */
void pen_paint(const Pen *pen, cairo_t *cr);

/* The middle of the line that pen_bend draws. */
Point waypoints_halfway(Waypoint from, Waypoint to);

static inline Waypoint waypoint_reversed(Waypoint waypoint)
{
    return (Waypoint){waypoint.at, {-waypoint.heading.x, -waypoint.heading.y}};
}

static inline Waypoint waypoint_out_of(Doorway doorway)
{
    return (Waypoint){doorway.middle, doorway.outward};
}

/* In the middle of a wall, heading for its second corner. */
static inline Waypoint waypoint_along(Doorway doorway)
{
    return (Waypoint){doorway.middle, {-doorway.outward.y, doorway.outward.x}};
}
