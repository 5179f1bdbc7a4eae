#pragma once

#include "base/geometry.h"

#include <stdbool.h>
#include <stdint.h>

/* A curve is three points in a row: two of PATH_CONTROL, and its end. */
typedef enum { PATH_MOVE, PATH_LINE, PATH_CONTROL, PATH_CURVE, PATH_CLOSE } PathVerb;

/* A third the size of Cairo's own, which counts in a maze of millions of walls. */
typedef struct {
    float x, y;
    PathVerb verb;
} PathPoint;

/* Lines and curves, with no color or width. It is reference counted. */
typedef struct {
    PathPoint *points;
    uint32_t count, capacity;
    bool is_filled; /* By the even-odd rule; otherwise it is stroked. */

    /* A PDF holds one path for each name, so all others of that name may go without their points.
     * 0 is no name. */
    uint64_t name;
    GBytes *encoded; /* What a worker has made of it for a PDF, or NULL. */
    Rect bounds;     /* Of the points that were encoded. */
} Path;

Path *path_new(void);
Path *path_ref(Path *path);
void path_unref(Path *path);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Path, path_unref)

static inline void path_add(Path *path, PathVerb verb, Point point)
{
    if (path->count == path->capacity) {
        path->capacity = 2 * path->capacity + 32;
        path->points = g_renew(PathPoint, path->points, path->capacity);
    }
    path->points[path->count++] = (PathPoint){(float)point.x, (float)point.y, verb};
}

/* The box round its points. It must have some. */
Rect path_measure(const Path *path);

/* Each of these returns a new path, which is closed. */
Path *path_new_polygon(const Point *corners, size_t count);
Path *path_new_panel(Rect box, double corner_radius);
Path *path_new_disc(Point center, double radius);
Path *path_new_star(Point center, double radius);

/* Adds a line too short to see, whose round cap is a dot in a tenth of the numbers of a disc. */
void path_add_dot(Path *path, Point center);
