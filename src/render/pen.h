#pragma once

/* Draws in a grid's own units on a recording, on any thread. The time and the size of a PDF go into
 * its numbers, so the pen merges runs of lines and arcs, and keeps to small whole numbers. */

#include "base/units.h"
#include "grid/grid.h"

#include <cairo.h>

/* A point on a line, and the unit vector along the line there. */
typedef struct {
    Point at, heading;
} Waypoint;

typedef enum { RUN_NONE, RUN_LINE, RUN_ARC } RunKind;

typedef struct {
    cairo_t *cr;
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

/* Ends the path and returns it, to be stroked more than once. Free with cairo_path_destroy. */
cairo_path_t *pen_lift_path(Pen *pen);

typedef enum { TIPS_ROUND, TIPS_SQUARE, TIPS_CUT } Tips;

void pen_stroke(Pen *pen, double width, Tips tips, Color color);
void pen_fill(Pen *pen, Color color);

/* A PDF stores only the first of the drawings that bear one name, so they must be equal. */
void pen_name_drawing(Pen *pen, const char *name);

/* Paints all that was drawn, on a context whose units are the grid's. */
void pen_paint(const Pen *pen, cairo_t *cr);

static inline Waypoint waypoint_reversed(Waypoint waypoint)
{
    return (Waypoint){waypoint.at, {-waypoint.heading.x, -waypoint.heading.y}};
}

static inline Waypoint waypoint_out_of(Doorway doorway)
{
    return (Waypoint){doorway.middle, doorway.outward};
}
