#pragma once

/* Draws in a grid's own units, on any thread, for painting later. The time and the size of a PDF go
 * into its numbers, so the pen merges runs of lines and arcs, and keeps to small whole numbers. */

#include "engine/grid/grid.h"
#include "scene/scene.h"

/* A point on a line, and the unit vector along the line there. */
typedef struct {
    Point at, heading;
} Waypoint;

/* The large paths that a puzzle and its key have in common. */
typedef enum {
    MAZE_UNNAMED,
    MAZE_TINT,
    MAZE_INNER,
    MAZE_OUTER,
    MAZE_BRIDGE_EDGES,
    MAZE_BRIDGES,
    MAZE_PART_COUNT
} MazePart;

typedef enum { RUN_NONE, RUN_LINE, RUN_ARC } RunKind;

typedef struct {
    GArray *items;    /* Of PathItem, placed in the grid's units. */
    Path *path;       /* That is being drawn. */
    uint32_t name;    /* Of the maze whose walls these are, or 0. */
    bool skips_named; /* Their points are in the PDF already. */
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

/* Ends a path and returns it, to be painted once or more. */
Path *pen_lift(Pen *pen, MazePart part);

/* The paint's width is in the grid's units. */
void pen_paint(Pen *pen, Path *path, Paint paint);

/* These end a path and paint it. */
void pen_stroke(Pen *pen, MazePart part, Paint paint);
void pen_fill(Pen *pen, MazePart part, Tone tone);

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
