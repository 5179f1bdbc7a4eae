#include "figure/pen.h"

/* Curves are rounded to one part in so many of the whole maze, or of a corridor if that is finer.
 */
static const double STEPS_IN_MAZE = 8000, STEPS_IN_CORRIDOR = 16;
static const double LONGEST_ARC = G_PI / 4; /* That one cubic follows to a hair. */
static const double HAIR = 1e-6;

static void clear_item(void *item)
{
    path_unref(((PathItem *)item)->path);
}

Pen *pen_new(const Grid *grid, bool is_curved)
{
    double corridor = grid->tiling->corridor;
    Rect area = rect_shrink(grid->bounds, -2 * corridor);
    double zoom = MAX(STEPS_IN_MAZE / MAX(area.width, area.height), STEPS_IN_CORRIDOR / corridor);
    Pen *pen = g_new0(Pen, 1);
    pen->grid = grid;
    pen->is_curved = is_curved;
    pen->origin = (Point){floor(area.x), floor(area.y)};
    pen->middle = grid_middle(grid);
    pen->zoom = is_curved ? 2 * ceil(zoom / 2) : 1; /* Even, so that half units stay exact. */
    pen->path = path_new();
    pen->items = g_array_new(false, false, sizeof(PathItem));
    g_array_set_clear_func(pen->items, clear_item);
    return pen;
}

void pen_free(Pen *pen)
{
    if (pen != NULL) {
        g_array_unref(pen->items);
        path_unref(pen->path);
        g_free(pen);
    }
}

static Point in_path(const Pen *pen, Point point)
{
    Point exact = point_toward((Point){0, 0}, point_minus(point, pen->origin), pen->zoom);
    return pen->is_curved ? (Point){rint(exact.x), rint(exact.y)} : exact;
}

/* A cubic with handles so long is a circle's arc wherever one joins the two waypoints. */
static double measure_handle(Waypoint from, Waypoint to)
{
    double half_turn_cosine = sqrt(MAX(1 + point_dot(from.heading, to.heading), 0) / 2);
    return point_distance(from.at, to.at) / (1.5 * (1 + half_turn_cosine));
}

Point waypoints_halfway(Waypoint from, Waypoint to)
{
    return point_toward(point_between(from.at, to.at, 0.5), point_minus(from.heading, to.heading),
                        measure_handle(from, to) * 3 / 8);
}

static void add_cubic(Pen *pen, Waypoint from, Waypoint to)
{
    double handle = measure_handle(from, to);
    path_add(pen->path, PATH_CONTROL, in_path(pen, point_toward(from.at, from.heading, handle)));
    path_add(pen->path, PATH_CONTROL, in_path(pen, point_toward(to.at, to.heading, -handle)));
    path_add(pen->path, PATH_CURVE, in_path(pen, to.at));
}

static void add_arc(Pen *pen)
{
    Point spoke = point_minus(pen->run_start, pen->middle);
    double radius = point_distance(pen->run_start, pen->middle);
    double start = atan2(spoke.y, spoke.x);
    double turning = pen->sweep > 0 ? 1 : -1;
    int pieces = (int)ceil(fabs(pen->sweep) / LONGEST_ARC);
    Waypoint from = {0};
    for (int i = 0; i <= pieces; i++) {
        double angle = start + pen->sweep * i / MAX(pieces, 1);
        Point outward = {cos(angle), sin(angle)};
        Waypoint to = {point_toward(pen->middle, outward, radius),
                       {-outward.y * turning, outward.x * turning}};
        if (i > 0) {
            add_cubic(pen, from, to);
        }
        from = to;
    }
}

static void end_run(Pen *pen)
{
    if (pen->run == RUN_LINE) {
        path_add(pen->path, PATH_LINE, in_path(pen, pen->at));
    } else if (pen->run == RUN_ARC) {
        add_arc(pen);
    }
    pen->run = RUN_NONE;
    pen->run_start = pen->at;
    pen->sweep = 0;
}

void pen_move(Pen *pen, Point to)
{
    end_run(pen);
    pen->run_start = pen->at = to;
    path_add(pen->path, PATH_MOVE, in_path(pen, to));
}

static bool is_same_way(Point first, Point second)
{
    double along = point_dot(first, second);
    return along > 0 && fabs(point_cross(first, second)) < HAIR * along;
}

void pen_line(Pen *pen, Point to)
{
    if (pen->run != RUN_LINE ||
        !is_same_way(point_minus(pen->at, pen->run_start), point_minus(to, pen->at))) {
        end_run(pen);
    }
    pen->run = RUN_LINE;
    pen->at = to;
}

void pen_follow(Pen *pen, Point to)
{
    if (!grid_is_arc(pen->grid, pen->at, to)) {
        pen_line(pen, to);
        return;
    }
    Point from_spoke = point_minus(pen->at, pen->middle);
    Point to_spoke = point_minus(to, pen->middle);
    double sweep = atan2(point_cross(from_spoke, to_spoke), point_dot(from_spoke, to_spoke));
    if (pen->run != RUN_ARC || sweep * pen->sweep < 0) {
        end_run(pen);
    }
    pen->run = RUN_ARC;
    pen->sweep += sweep;
    pen->at = to;
}

static bool runs_round(const Pen *pen, Waypoint waypoint)
{
    return pen->grid->tiling->is_round &&
           fabs(point_dot(point_direction(pen->middle, waypoint.at), waypoint.heading)) < 0.1;
}

void pen_bend(Pen *pen, Waypoint from, Waypoint to)
{
    if (is_same_way(from.heading, to.heading) &&
        is_same_way(from.heading, point_minus(to.at, from.at))) {
        pen_line(pen, to.at);
    } else if (runs_round(pen, from) && runs_round(pen, to) &&
               grid_is_arc(pen->grid, from.at, to.at)) {
        pen_follow(pen, to.at);
    } else {
        end_run(pen);
        add_cubic(pen, from, to);
        pen->run_start = pen->at = to.at;
    }
}

Path *pen_lift(Pen *pen, MazePart part)
{
    end_run(pen);
    Path *path = pen->path;
    path->name =
        pen->name != 0 && part != MAZE_UNNAMED ? (uint64_t)pen->name * MAZE_PART_COUNT + part : 0;
    pen->path = path_new();
    return path;
}

void pen_paint(Pen *pen, Path *path, Paint paint)
{
    paint.width *= pen->zoom;
    if (path->count > 0 || path->name != 0) {
        g_array_append_vals(pen->items,
                            &(PathItem){path_ref(path), {1 / pen->zoom, pen->origin}, paint}, 1);
    }
}

void pen_stroke(Pen *pen, MazePart part, Paint paint)
{
    g_autoptr(Path) path = pen_lift(pen, part);
    pen_paint(pen, path, paint);
}

void pen_fill(Pen *pen, MazePart part, Tone tone)
{
    g_autoptr(Path) path = pen_lift(pen, part);
    path->is_filled = true;
    pen_paint(pen, path, (Paint){.tone = tone});
}
