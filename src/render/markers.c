#include "render/markers.h"

#include "maze/clues.h"
#include "render/passage.h"
#include "render/text.h"

static const double GAP = 0.25;        /* Between the wall and a marker, in arrows. */
static const double WORD_HEIGHT = 1.3; /* In ems. */
static const double PICTURE_SHRINK = 0.9;
/* Across the way out and along it, in pictures. */
static const Point PICTURE_NUDGES[] = {{0, 0},    {0.3, 0},    {-0.3, 0},
                                       {0, 0.25}, {0.3, 0.25}, {-0.3, 0.25}};
enum { PICTURE_TRIES = 8, WORD_TRIES = 10 };

/* One end of the maze, on the page. */
typedef struct {
    const Figure *figure;
    bool is_start;
    Waypoint gate; /* In the outer face of the wall, heading out. */
} Marker;

static bool is_on_outside(const Figure *figure, MazeEnd end)
{
    return end.wall != NO_INDEX && figure->maze->grid->boundary[end.wall].faces_outside;
}

static Marker marker_at(const Figure *figure, bool is_start)
{
    const Maze *maze = figure->maze;
    Waypoint gate = passage_gate(maze->grid, is_start ? maze->start : maze->finish);
    Point face = point_toward(gate.at, gate.heading, figure->look.wall * OUTER_WALL_WEIGHT / 2);
    return (Marker){figure, is_start, {figure_point(figure, face), gate.heading}};
}

static Point beyond(const Marker *marker, double distance)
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

/* A box of this size, as near the gate as it can be along the way out. */
static Rect box_beyond(const Marker *marker, Size size)
{
    Point heading = marker->gate.heading;
    const Figure *figure = marker->figure;
    double depth = (fabs(heading.x) * size.width + fabs(heading.y) * size.height) / 2;
    return rect_around(beyond(marker, figure->marker_sizes.arrow * GAP + depth), size);
}

bool markers_have_room(const Figure *figure, Rect box)
{
    double side = figure->marker_sizes.band - figure->marker_sizes.arrow * GAP;
    for (int i = 0; i < 2; i++) {
        if (is_on_outside(figure, i ? figure->maze->start : figure->maze->finish)) {
            Marker marker = marker_at(figure, i);
            if (!is_inside(box_beyond(&marker, (Size){side, side}), box)) {
                return false;
            }
        }
    }
    return true;
}

double markers_side_overrun(const Figure *figure, Rect box)
{
    double arrow = figure->marker_sizes.arrow;
    bool is_dot = figure->spec.markers == MARKERS_DOTS;
    double overrun = 0;
    for (int i = 0; i < 2 && figure->marker_sizes.band > 0; i++) {
        if (is_on_outside(figure, i ? figure->maze->start : figure->maze->finish)) {
            Marker marker = marker_at(figure, i);
            Point heading = marker.gate.heading;
            double reach = is_dot ? 0.4 : 0.5 * fabs(heading.x) + 0.34 * fabs(heading.y);
            double x = beyond(&marker, arrow * (GAP + (is_dot ? 0.4 : 0.5))).x;
            overrun = MAX(overrun, fabs(x - rect_center(box).x) + reach * arrow - box.width / 2);
        }
    }
    return overrun;
}

static void draw_arrow(const Marker *marker, Canvas *canvas)
{
    /* Across and along, in lengths, from the tail. */
    static const Point OUTLINE[] = {{0.11, 0},     {0.11, 0.48},  {0.34, 0.48}, {0, 1},
                                    {-0.34, 0.48}, {-0.11, 0.48}, {-0.11, 0}};
    double length = marker->figure->marker_sizes.arrow;
    Point across = {marker->gate.heading.y, -marker->gate.heading.x};
    for (size_t i = 0; i < G_N_ELEMENTS(OUTLINE); i++) {
        double along = GAP + (marker->is_start ? 1 - OUTLINE[i].y : OUTLINE[i].y);
        Point point = point_toward(beyond(marker, along * length), across, OUTLINE[i].x * length);
        cairo_line_to(canvas->cr, point.x, point.y);
    }
    cairo_close_path(canvas->cr);
    canvas_fill(canvas, marker->figure->look.wall_color);
}

/* Tries beside the arrow, above and below it and further out. Returns false if none is clear. */
static bool place_word(const Marker *marker, Size size, Rect *place)
{
    const Figure *figure = marker->figure;
    double arrow = figure->marker_sizes.arrow;
    Point center = beyond(marker, arrow * (GAP + 0.5));
    double inward = center.x < rect_center(figure->spec.box).x ? 1 : -1;
    double downward = center.y < rect_center(figure->spec.box).y ? 1 : -1;
    Point reach = {(size.width / 2 + arrow * 0.62) * inward,
                   (size.height / 2 + arrow * 0.65) * downward};
    Rect around_arrow = rect_around(center, (Size){arrow * 0.9, arrow * 0.9});
    for (int push = 0; push < WORD_TRIES; push++) {
        Point out = point_toward((Point){0, 0}, marker->gate.heading, push * arrow / 4);
        const Point offsets[] = {{reach.x, out.y},
                                 {out.x + reach.x, out.y},
                                 {out.x - reach.x, out.y},
                                 {out.x, out.y + reach.y},
                                 {out.x, out.y - reach.y}};
        for (size_t i = 0; i < G_N_ELEMENTS(offsets); i++) {
            *place = push_inside(rect_around(point_toward(center, offsets[i], 1), size),
                                 figure->spec.box);
            Point apart = point_minus(rect_center(*place), center);
            bool misses_arrow = fabs(apart.x) * 2 > size.width + around_arrow.width ||
                                fabs(apart.y) * 2 > size.height + around_arrow.height;
            if (misses_arrow && is_inside(*place, figure->spec.box) &&
                is_clear_of_walls(figure, *place)) {
                return true;
            }
        }
    }
    return false;
}

/* In a maze too cramped for its word, the arrow says it alone. */
static void draw_word(const Marker *marker, const char *word, Canvas *canvas)
{
    Type type = {.size = marker->figure->marker_sizes.word,
                 .is_bold = true,
                 .color = marker->figure->look.wall_color,
                 .align = ALIGN_CENTER};
    Size size = {text_width(canvas, word, type), type.size * WORD_HEIGHT};
    Rect place;
    if (place_word(marker, size, &place)) {
        text_draw(canvas, word, type, place);
    } else if (place_word(marker, (Size){size.height, size.width}, &place)) {
        cairo_save(canvas->cr);
        cairo_translate(canvas->cr, rect_center(place).x, rect_center(place).y);
        cairo_rotate(canvas->cr, marker->gate.heading.x < 0 ? -G_PI / 2 : G_PI / 2);
        text_draw(canvas, word, type, rect_around((Point){0, 0}, size));
        cairo_restore(canvas->cr);
    }
}

static void draw_dot(Canvas *canvas, Point center, double radius, bool is_start, Color color)
{
    canvas_add_disc(canvas, center, radius);
    canvas_fill(canvas, color);
    if (!is_start) {
        canvas_add_disc(canvas, center, MIN(radius * 0.58, radius - canvas->printer->least_line));
        canvas_fill(canvas, WHITE);
    }
}

/* In a nook of a shape, a picture moves a little way out before it shrinks. */
static Rect place_picture(const Marker *marker)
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
            place = push_inside(rect_around(center, (Size){side, side}), figure->spec.box);
            if (is_clear_of_walls(figure, place)) {
                return place;
            }
        }
    }
    return place;
}

static void draw_picture(const Marker *marker, Canvas *canvas)
{
    const Settings *settings = marker->figure->spec.settings;
    canvas_picture(canvas,
                   marker->is_start ? settings->start_image.value : settings->finish_image.value,
                   place_picture(marker), PICTURE_WITHIN);
}

static void draw_outside(const Marker *marker, Canvas *canvas)
{
    const Figure *figure = marker->figure;
    double arrow = figure->marker_sizes.arrow;
    if (figure->spec.markers == MARKERS_PICTURES) {
        draw_picture(marker, canvas);
    } else if (figure->spec.markers == MARKERS_DOTS) {
        draw_dot(canvas, beyond(marker, arrow * (GAP + 0.4)), arrow * 0.4, marker->is_start,
                 figure->look.wall_color);
    } else {
        draw_arrow(marker, canvas);
    }
    if (figure->spec.markers == MARKERS_WORDS) {
        draw_word(marker, canvas->phrases->texts[marker->is_start ? PHRASE_START : PHRASE_FINISH],
                  canvas);
    }
}

static double cell_radius(const Figure *figure)
{
    return (figure_open_width(figure) - figure->look.wall * figure->placement.scale) / 2;
}

/* The finish is in the clearing or, where there is none, in a cell. */
static void draw_inside(const Figure *figure, Canvas *canvas)
{
    const Grid *grid = figure->maze->grid;
    bool has_clearing = figure->maze->finish.wall != NO_INDEX;
    Point center = has_clearing ? figure_point(figure, grid_middle(grid))
                                : figure_cell_center(figure, figure->maze->finish.cell);
    double radius = has_clearing
                        ? (grid->clearing_radius - figure->look.wall) * figure->placement.scale
                        : cell_radius(figure);
    if (figure->spec.markers == MARKERS_PICTURES) {
        canvas_picture(canvas, figure->spec.settings->finish_image.value,
                       rect_around(center, (Size){radius * 1.35, radius * 1.35}), PICTURE_WITHIN);
    } else if (!has_clearing && figure->clues != NULL &&
               clues_mark_cell(figure->clues, figure->maze->finish.cell)) {
        canvas_add_disc(canvas, center, radius * 0.85); /* A ring, so that the last clue shows. */
        canvas_stroke(canvas, radius * 0.09, figure->look.wall_color);
    } else if (figure->spec.markers == MARKERS_DOTS) {
        draw_dot(canvas, center, MIN(radius * 0.7, figure->marker_sizes.arrow * 0.6), false,
                 figure->look.wall_color);
    } else {
        canvas_add_star(canvas, center, radius * (has_clearing ? 0.68 : 0.9));
        canvas_fill(canvas, figure->look.wall_color);
    }
}

static void draw_suggested_pair(const Figure *figure, Canvas *canvas)
{
    double radius =
        MIN(cell_radius(figure) * 0.8, figure->look.solution * figure->placement.scale * 1.3);
    draw_dot(canvas, figure_cell_center(figure, figure->maze->start.cell), radius, true,
             figure->look.solution_color);
    draw_dot(canvas, figure_cell_center(figure, figure->maze->finish.cell), radius, true,
             figure->look.solution_color);
}

void markers_draw(const Figure *figure, Canvas *canvas)
{
    if (figure->look.is_closed && figure->spec.is_solved) {
        draw_suggested_pair(figure, canvas);
    }
    if (figure->look.is_closed || figure->spec.markers == MARKERS_NONE) {
        return;
    }
    Marker start = marker_at(figure, true);
    draw_outside(&start, canvas);
    if (is_on_outside(figure, figure->maze->finish)) {
        Marker finish = marker_at(figure, false);
        draw_outside(&finish, canvas);
    } else {
        draw_inside(figure, canvas);
    }
}
