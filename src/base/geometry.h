#pragma once

#include <glib.h>
#include <math.h>

/* Everywhere, y grows downwards, as in Cairo. */
typedef struct {
    double x, y;
} Point;

typedef struct {
    double width, height;
} Size;

typedef struct {
    double x, y, width, height;
} Rect;

typedef struct {
    double left, top, right, bottom;
} Insets;

static inline Point point_toward(Point from, Point direction, double distance)
{
    return (Point){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline Point point_minus(Point point, Point origin)
{
    return (Point){point.x - origin.x, point.y - origin.y};
}

static inline Point point_between(Point from, Point to, double share)
{
    return point_toward(from, point_minus(to, from), share);
}

static inline double point_dot(Point first, Point second)
{
    return first.x * second.x + first.y * second.y;
}

/* Positive when second lies clockwise of first. */
static inline double point_cross(Point first, Point second)
{
    return first.x * second.y - first.y * second.x;
}

/* Uses sqrt, which is exact on every machine; hypot is not. */
static inline double point_distance(Point first, Point second)
{
    Point step = point_minus(second, first);
    return sqrt(point_dot(step, step));
}

static inline Point point_direction(Point from, Point to)
{
    return point_toward((Point){0, 0}, point_minus(to, from), 1 / point_distance(from, to));
}

static inline Size rect_size(Rect rect)
{
    return (Size){rect.width, rect.height};
}

static inline Point rect_center(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline double rect_right(Rect rect)
{
    return rect.x + rect.width;
}

static inline double rect_bottom(Rect rect)
{
    return rect.y + rect.height;
}

static inline Rect rect_around(Point center, Size size)
{
    return (Rect){center.x - size.width / 2, center.y - size.height / 2, size.width, size.height};
}

static inline Rect rect_inset(Rect rect, Insets insets)
{
    return (Rect){rect.x + insets.left, rect.y + insets.top,
                  rect.width - insets.left - insets.right,
                  rect.height - insets.top - insets.bottom};
}

static inline Rect rect_shrink(Rect rect, double distance)
{
    return rect_inset(rect, (Insets){distance, distance, distance, distance});
}

/* The box with two points at opposite corners. */
static inline Rect rect_between(Point first, Point second)
{
    return (Rect){MIN(first.x, second.x), MIN(first.y, second.y), fabs(second.x - first.x),
                  fabs(second.y - first.y)};
}

static inline Rect rect_union(Rect first, Rect second)
{
    return rect_between((Point){MIN(first.x, second.x), MIN(first.y, second.y)},
                        (Point){MAX(rect_right(first), rect_right(second)),
                                MAX(rect_bottom(first), rect_bottom(second))});
}

/* The part of rect that lies within bounds. */
static inline Rect rect_overlap(Rect rect, Rect bounds)
{
    return rect_inset(rect, (Insets){MAX(bounds.x - rect.x, 0), MAX(bounds.y - rect.y, 0),
                                     MAX(rect_right(rect) - rect_right(bounds), 0),
                                     MAX(rect_bottom(rect) - rect_bottom(bounds), 0)});
}

/* part is in shares of the width and height of whole. */
static inline Rect rect_part(Rect whole, Rect part)
{
    return (Rect){whole.x + part.x * whole.width, whole.y + part.y * whole.height,
                  part.width * whole.width, part.height * whole.height};
}

/* Removes a strip from the top of *rect and returns it. */
static inline Rect rect_cut_top(Rect *rect, double height)
{
    Rect strip = {rect->x, rect->y, rect->width, height};
    *rect = rect_inset(*rect, (Insets){.top = height});
    return strip;
}

static inline Rect rect_cut_bottom(Rect *rect, double height)
{
    rect->height -= height;
    return (Rect){rect->x, rect_bottom(*rect), rect->width, height};
}

/* The greatest scale at which content fits in room. */
static inline double size_fit(Size content, Size room)
{
    return MIN(room.width / content.width, room.height / content.height);
}

/* The largest rectangle of content's proportions in the middle of room. */
static inline Rect rect_fit(Size content, Rect room)
{
    double scale = size_fit(content, rect_size(room));
    return rect_around(rect_center(room), (Size){content.width * scale, content.height * scale});
}
