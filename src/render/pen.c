#include "render/pen.h"

#include "media/cairo_cleanup.h"
#include "media/picture_surface.h"

#include <string.h>

/* Curves are rounded to one part in so many of the whole maze, or of a corridor if that is finer.
 */
static const double STEPS_IN_MAZE = 8000, STEPS_IN_CORRIDOR = 16;
static const double LONGEST_ARC = G_PI / 4; /* That one cubic follows to a hair. */
static const double HAIR = 1e-6;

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
    g_autoptr(cairo_surface_t) recording =
        surface_new_recording((Size){ceil(area.width * pen->zoom), ceil(area.height * pen->zoom)});
    pen->cr = cairo_create(recording);
    return pen;
}

void pen_free(Pen *pen)
{
    if (pen != NULL) {
        cairo_destroy(pen->cr);
        g_free(pen);
    }
}

static Point on_recording(const Pen *pen, Point point)
{
    Point exact = point_toward((Point){0, 0}, point_minus(point, pen->origin), pen->zoom);
    return pen->is_curved ? (Point){rint(exact.x), rint(exact.y)} : exact;
}

static void add_cubic(Pen *pen, Waypoint from, Waypoint to)
{
    /* These handles give a circle's arc wherever one joins the two waypoints. */
    double half_turn_cosine = sqrt(MAX(1 + point_dot(from.heading, to.heading), 0) / 2);
    double handle = point_distance(from.at, to.at) / (1.5 * (1 + half_turn_cosine));
    Point first = on_recording(pen, point_toward(from.at, from.heading, handle));
    Point second = on_recording(pen, point_toward(to.at, to.heading, -handle));
    Point end = on_recording(pen, to.at);
    cairo_curve_to(pen->cr, first.x, first.y, second.x, second.y, end.x, end.y);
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
        Point end = on_recording(pen, pen->at);
        cairo_line_to(pen->cr, end.x, end.y);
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
    Point start = on_recording(pen, to);
    cairo_move_to(pen->cr, start.x, start.y);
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

cairo_path_t *pen_lift_path(Pen *pen)
{
    end_run(pen);
    cairo_path_t *path = cairo_copy_path(pen->cr);
    cairo_new_path(pen->cr);
    return path;
}

void pen_stroke(Pen *pen, double width, Tips tips, Color color)
{
    static const cairo_line_cap_t caps[] = {[TIPS_ROUND] = CAIRO_LINE_CAP_ROUND,
                                            [TIPS_SQUARE] = CAIRO_LINE_CAP_SQUARE,
                                            [TIPS_CUT] = CAIRO_LINE_CAP_BUTT};
    end_run(pen);
    cairo_set_source_rgb(pen->cr, color.red, color.green, color.blue);
    cairo_set_line_width(pen->cr, width * pen->zoom);
    cairo_set_line_cap(pen->cr, caps[tips]);
    cairo_set_line_join(pen->cr,
                        tips == TIPS_SQUARE ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(pen->cr);
}

void pen_fill(Pen *pen, Color color)
{
    end_run(pen);
    cairo_set_source_rgb(pen->cr, color.red, color.green, color.blue);
    cairo_fill(pen->cr);
}

void pen_name_drawing(Pen *pen, const char *name)
{
    char *copy = g_strdup(name);
    cairo_surface_set_mime_data(cairo_get_target(pen->cr), CAIRO_MIME_TYPE_UNIQUE_ID,
                                (const unsigned char *)copy, strlen(copy), g_free, copy);
}

void pen_paint(const Pen *pen, cairo_t *cr)
{
    cairo_save(cr);
    cairo_translate(cr, pen->origin.x, pen->origin.y);
    cairo_scale(cr, 1 / pen->zoom, 1 / pen->zoom);
    cairo_set_source_surface(cr, cairo_get_target(pen->cr), 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}
