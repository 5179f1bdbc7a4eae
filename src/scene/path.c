#include "scene/path.h"

static const double QUARTER_HANDLE = 0.5523; /* In radii, for a cubic that is a quarter circle. */

Path *path_new(void)
{
    return g_atomic_rc_box_new0(Path);
}

Path *path_ref(Path *path)
{
    return g_atomic_rc_box_acquire(path);
}

static void clear_path(void *data)
{
    Path *path = data;
    g_free(path->points);
    g_clear_pointer(&path->encoded, g_bytes_unref);
}

void path_unref(Path *path)
{
    g_atomic_rc_box_release_full(path, clear_path);
}

Rect path_measure(const Path *path)
{
    PathPoint least = path->points[0];
    PathPoint most = least;
    for (const PathPoint *at = path->points; at < path->points + path->count; at++) {
        least = (PathPoint){MIN(least.x, at->x), MIN(least.y, at->y), PATH_MOVE};
        most = (PathPoint){MAX(most.x, at->x), MAX(most.y, at->y), PATH_MOVE};
    }
    return (Rect){least.x, least.y, most.x - least.x, most.y - least.y};
}

Path *path_new_polygon(const Point *corners, size_t count)
{
    Path *path = path_new();
    for (size_t i = 0; i < count; i++) {
        path_add(path, i == 0 ? PATH_MOVE : PATH_LINE, corners[i]);
    }
    path_add(path, PATH_CLOSE, corners[0]);
    return path;
}

Path *path_new_panel(Rect box, double corner_radius)
{
    const Point corners[] = {{box.x, box.y},
                             {rect_right(box), box.y},
                             {rect_right(box), rect_bottom(box)},
                             {box.x, rect_bottom(box)}};
    const Point headings[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (corner_radius <= 0) {
        return path_new_polygon(corners, G_N_ELEMENTS(corners));
    }
    Path *path = path_new();
    double inset = corner_radius * (1 - QUARTER_HANDLE);
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        path_add(path, i == 0 ? PATH_MOVE : PATH_LINE,
                 point_toward(corners[i], headings[i], -corner_radius));
        path_add(path, PATH_CONTROL, point_toward(corners[i], headings[i], -inset));
        path_add(path, PATH_CONTROL, point_toward(corners[i], headings[i + 1], inset));
        path_add(path, PATH_CURVE, point_toward(corners[i], headings[i + 1], corner_radius));
    }
    path_add(path, PATH_CLOSE, corners[0]);
    return path;
}

Path *path_new_disc(Point center, double radius)
{
    return path_new_panel(rect_around(center, (Size){2 * radius, 2 * radius}), radius);
}

Path *path_new_star(Point center, double radius)
{
    Point corners[10];
    for (int i = 0; i < 10; i++) {
        corners[i] = point_toward(center, (Point){sin(i * G_PI / 5), -cos(i * G_PI / 5)},
                                  i % 2 == 0 ? radius : radius * 0.46);
    }
    return path_new_polygon(corners, G_N_ELEMENTS(corners));
}

void path_add_dot(Path *path, Point center)
{
    path_add(path, PATH_MOVE, center);
    path_add(path, PATH_LINE, (Point){center.x + 0.01, center.y});
}
