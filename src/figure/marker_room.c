#include "figure/marker_room.h"

#include "figure/passage.h"

static const double PICTURE_SHRINK = 0.9;
static const double OTHER_ARROW_DISTANCE =
    1.3; /* The least, in distances from a word to its own. */
/* Across the way out and along it, in pictures. */
static const Point PICTURE_NUDGES[] = {{0, 0},    {0.3, 0},    {-0.3, 0},
                                       {0, 0.25}, {0.3, 0.25}, {-0.3, 0.25}};
enum { PICTURE_TRIES = 10, WORD_TRIES = 10 };

bool marker_is_outside(const Figure *figure, MazeEnd end)
{
    return end.wall != NO_INDEX && figure->maze->grid->boundary[end.wall].faces_outside;
}

Marker marker_at(const Figure *figure, bool is_start)
{
    const Maze *maze = figure->maze;
    Waypoint gate = passage_gate(maze->grid, is_start ? maze->start : maze->finish);
    Point face = point_toward(gate.at, gate.heading, figure->look.wall * OUTER_WALL_WEIGHT / 2);
    return (Marker){figure, is_start, {figure_point(figure, face), gate.heading}};
}

Point marker_beyond(const Marker *marker, double distance)
{
    return point_toward(marker->gate.at, marker->gate.heading, distance);
}

static bool is_inside(Rect rect, Rect box)
{
    box = rect_shrink(box, -0.01);
    return rect.x >= box.x && rect.y >= box.y && rect_right(rect) <= rect_right(box) &&
           rect_bottom(rect) <= rect_bottom(box);
}

static Rect push_inside(Rect rect, Rect box)
{
    rect.x = MAX(MIN(rect.x, rect_right(box) - rect.width), box.x);
    rect.y = MAX(MIN(rect.y, rect_bottom(box) - rect.height), box.y);
    return rect;
}

static bool line_meets(Point from, Point to, Rect rect)
{
    Point half = point_between((Point){0, 0}, point_minus(to, from), 0.5);
    Point offset = point_minus(point_between(from, to, 0.5), rect_center(rect));
    return fabs(offset.x) < rect.width / 2 + fabs(half.x) &&
           fabs(offset.y) < rect.height / 2 + fabs(half.y) &&
           fabs(point_cross(half, offset)) <
               (rect.width * fabs(half.y) + rect.height * fabs(half.x)) / 2;
}

static bool is_clear_of_walls(const Figure *figure, Rect rect)
{
    const Grid *grid = figure->maze->grid;
    rect = rect_shrink(rect, -figure->look.wall * OUTER_WALL_WEIGHT / 2 * figure->placement.scale);
    for (uint32_t i = 0; i < grid->boundary_count; i++) {
        Wall wall = grid->boundary[i].wall;
        Point middle = figure_point(figure, grid_doorway(grid, wall).middle);
        if (line_meets(figure_point(figure, grid_corner(grid, wall.from)), middle, rect) ||
            line_meets(middle, figure_point(figure, grid_corner(grid, wall.to)), rect)) {
            return false;
        }
    }
    return true;
}

/* A ray from a point inside crosses the boundary an odd number of times. */
static bool is_within_maze(const Figure *figure, Point point)
{
    const Grid *grid = figure->maze->grid;
    bool is_within = false;
    for (uint32_t i = 0; i < grid->boundary_count; i++) {
        Point from = figure_point(figure, grid_corner(grid, grid->boundary[i].wall.from));
        Point to = figure_point(figure, grid_corner(grid, grid->boundary[i].wall.to));
        is_within ^= (from.y > point.y) != (to.y > point.y) &&
                     point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y);
    }
    return is_within;
}

/* A box of this size, as near the gate as it can be along the way out. */
static Rect box_beyond(const Marker *marker, Size size)
{
    Point heading = marker->gate.heading;
    const Figure *figure = marker->figure;
    double depth = (fabs(heading.x) * size.width + fabs(heading.y) * size.height) / 2;
    return rect_around(marker_beyond(marker, figure->marker_sizes.arrow * MARKER_GAP + depth),
                       size);
}

bool marker_room_is_inside(const Figure *figure, Rect box)
{
    double side = figure->marker_sizes.band - figure->marker_sizes.arrow * MARKER_GAP;
    for (int i = 0; i < 2; i++) {
        if (marker_is_outside(figure, i ? figure->maze->start : figure->maze->finish)) {
            Marker marker = marker_at(figure, i);
            if (!is_inside(box_beyond(&marker, (Size){side, side}), box)) {
                return false;
            }
        }
    }
    return true;
}

double marker_room_overrun(const Figure *figure, Rect box)
{
    double arrow = figure->marker_sizes.arrow;
    bool is_dot = figure->spec.markers == MARKERS_DOTS;
    double overrun = 0;
    for (int i = 0; i < 2 && figure->marker_sizes.band > 0; i++) {
        if (marker_is_outside(figure, i ? figure->maze->start : figure->maze->finish)) {
            Marker marker = marker_at(figure, i);
            Point heading = marker.gate.heading;
            double reach =
                is_dot ? DOT_RADIUS : 0.5 * fabs(heading.x) + ARROW_BARB * fabs(heading.y);
            double x = marker_beyond(&marker, arrow * (MARKER_GAP + (is_dot ? DOT_RADIUS : 0.5))).x;
            overrun = MAX(overrun, fabs(x - rect_center(box).x) + reach * arrow - box.width / 2);
        }
    }
    return overrun;
}

static Rect box_round_arrow(const Marker *marker)
{
    double arrow = marker->figure->marker_sizes.arrow;
    return rect_around(marker_beyond(marker, arrow * (MARKER_GAP + 0.5)),
                       (Size){arrow * 0.9, arrow * 0.9});
}

static bool overlaps(Rect a, Rect b)
{
    return b.width > 0 && a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) &&
           b.y < rect_bottom(a);
}

static double distance_to(Rect box, Point point)
{
    return point_distance(point, (Point){CLAMP(point.x, box.x, rect_right(box)),
                                         CLAMP(point.y, box.y, rect_bottom(box))});
}

/* The label and the caption close up on a maze that is shorter than its box. */
static Rect word_bounds(const Figure *figure)
{
    double spare = figure_spare_height(figure) / 2;
    return rect_inset(figure->spec.box, (Insets){.top = spare, .bottom = spare});
}

/* A word that is nearer to the other arrow would be read as that one's. */
static bool suits_word(const Marker *marker, Rect place, Rect taken)
{
    const Figure *figure = marker->figure;
    Rect own = box_round_arrow(marker);
    if (marker_is_outside(figure, figure->maze->finish)) {
        Marker partner = marker_at(figure, !marker->is_start);
        Rect other = box_round_arrow(&partner);
        if (overlaps(place, other) ||
            distance_to(place, rect_center(other)) <
                OTHER_ARROW_DISTANCE * distance_to(place, rect_center(own))) {
            return false;
        }
    }
    return !overlaps(place, own) &&
           !overlaps(rect_shrink(place, -figure->marker_sizes.word / 4), taken) &&
           is_inside(place, word_bounds(figure)) && is_clear_of_walls(figure, place) &&
           !is_within_maze(figure, rect_center(place));
}

/* Tries beside the arrow, above and below it and further out. */
bool marker_room_for_word(const Marker *marker, Size size, Rect taken, Rect *place)
{
    const Figure *figure = marker->figure;
    double arrow = figure->marker_sizes.arrow;
    Point center = rect_center(box_round_arrow(marker));
    double inward = center.x < rect_center(figure->spec.box).x ? 1 : -1;
    double downward = center.y < rect_center(figure->spec.box).y ? 1 : -1;
    Point reach = {(size.width / 2 + arrow * 0.62) * inward,
                   (size.height / 2 + arrow * 0.65) * downward};
    for (int push = 0; push < WORD_TRIES; push++) {
        Point out = point_toward((Point){0, 0}, marker->gate.heading, push * arrow / 4);
        const Point offsets[] = {{reach.x, out.y},
                                 {out.x + reach.x, out.y},
                                 {out.x - reach.x, out.y},
                                 {out.x, out.y + reach.y},
                                 {out.x, out.y - reach.y}};
        for (size_t i = 0; i < G_N_ELEMENTS(offsets); i++) {
            *place = push_inside(rect_around(point_toward(center, offsets[i], 1), size),
                                 word_bounds(figure));
            if (suits_word(marker, *place, taken)) {
                return true;
            }
        }
    }
    return false;
}

/* In a nook of a shape, a picture moves a little way out before it shrinks. */
Rect marker_room_for_picture(const Marker *marker)
{
    const Figure *figure = marker->figure;
    Rect place = {0};
    for (int shrink = 0; shrink < PICTURE_TRIES; shrink++) {
        double side = figure->marker_sizes.picture * pow(PICTURE_SHRINK, shrink);
        Point near = rect_center(box_beyond(marker, (Size){side, side}));
        Point heading = marker->gate.heading;
        for (size_t i = 0; i < G_N_ELEMENTS(PICTURE_NUDGES); i++) {
            Point center = point_toward(point_toward(near, heading, PICTURE_NUDGES[i].y * side),
                                        (Point){heading.y, -heading.x}, PICTURE_NUDGES[i].x * side);
            place = push_inside(rect_around(center, (Size){side, side}),
                                rect_shrink(figure->spec.box, figure->marker_sizes.margin * 0.6));
            if (is_clear_of_walls(figure, place)) {
                return place;
            }
        }
    }
    return place;
}
