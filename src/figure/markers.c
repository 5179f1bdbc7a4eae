#include "figure/markers.h"

#include "engine/lesson/clues.h"
#include "figure/marker_room.h"
#include "scene/text.h"

static const double LEAST_PICTURE_RADIUS = 8; /* A smaller one is a speck, so a star stands in. */
static const double LEAST_DOOR_ARROW = 4;
static const double WORD_HEIGHT = 1.3; /* In ems. */

/* gap lies between the wall and the arrow, in its lengths. */
static void draw_arrow(const Marker *marker, double length, double gap, Canvas *canvas)
{
    /* Across and along, in lengths, from the tail. */
    static const Point OUTLINE[] = {{0.11, 0},           {0.11, 0.48},  {ARROW_BARB, 0.48}, {0, 1},
                                    {-ARROW_BARB, 0.48}, {-0.11, 0.48}, {-0.11, 0}};
    Point across = {marker->gate.heading.y, -marker->gate.heading.x};
    Point corners[G_N_ELEMENTS(OUTLINE)];
    for (size_t i = 0; i < G_N_ELEMENTS(OUTLINE); i++) {
        double along = gap + (marker->is_start ? 1 - OUTLINE[i].y : OUTLINE[i].y);
        corners[i] =
            point_toward(marker_beyond(marker, along * length), across, OUTLINE[i].x * length);
    }
    canvas_fill(canvas, path_new_polygon(corners, G_N_ELEMENTS(corners)),
                marker->figure->look.marker_tone);
}

/* Returns its box. In a maze too cramped for its word, the arrow says it alone. */
static Rect draw_word(const Marker *marker, Rect taken, Canvas *canvas)
{
    const char *word = canvas->phrases->texts[marker->is_start ? PHRASE_START : PHRASE_FINISH];
    Type type = {.size = marker->figure->marker_sizes.word,
                 .is_bold = true,
                 .tone = marker->figure->look.marker_tone,
                 .align = ALIGN_CENTER};
    Size size = {text_width(canvas, word, type), type.size * WORD_HEIGHT};
    Rect place;
    if (marker_room_for_word(marker, size, taken, &place)) {
        text_draw(canvas, word, type, place);
    } else if (marker_room_for_word(marker, (Size){size.height, size.width}, taken, &place)) {
        canvas_turn_text(canvas, rect_center(place),
                         (Point){0, marker->gate.heading.x < 0 ? -1 : 1});
        text_draw(canvas, word, type, rect_around((Point){0, 0}, size));
        canvas_level_text(canvas);
    } else {
        place = (Rect){0};
    }
    return place;
}

static void draw_dot(Canvas *canvas, Point center, double radius, bool is_start, Tone tone)
{
    canvas_fill(canvas, path_new_disc(center, radius), tone);
    if (!is_start) {
        canvas_fill(canvas, path_new_disc(center, MIN(radius * 0.58, radius - canvas->least_line)),
                    TONE_PAPER);
    }
}

static bool has_pictures(const Figure *figure)
{
    return figure->spec.markers == MARKERS_PICTURES || figure->spec.markers == MARKERS_SCENE;
}

static const char *find_picture(const Figure *figure, bool is_start)
{
    const Settings *settings = figure->spec.settings;
    if (figure->spec.markers == MARKERS_SCENE) {
        const ThemeScene *scene = &TURN_OF(settings->theme.value->scenes, figure->spec.turn);
        return is_start ? scene->hero : scene->goal;
    }
    return is_start ? TURN(settings->start_image, figure->spec.turn)
                    : TURN(settings->finish_image, figure->spec.turn);
}

/* Two pictures alone would not say which is the start, so an arrow stands in each door. */
static void draw_picture(const Marker *marker, Canvas *canvas)
{
    const Figure *figure = marker->figure;
    canvas_picture_facing(canvas, find_picture(figure, marker->is_start),
                          marker_room_for_picture(marker), rect_center(figure_bounds(figure)));
    double length = MIN(figure->marker_sizes.arrow * 1.2,
                        figure_open_width(figure) * (figure->clues ? 0.3 : 0.5));
    if (length >= LEAST_DOOR_ARROW) {
        draw_arrow(marker, length, -0.85, canvas);
    }
}

static void draw_outside(const Marker *marker, Canvas *canvas)
{
    const Figure *figure = marker->figure;
    double arrow = figure->marker_sizes.arrow;
    if (has_pictures(figure)) {
        draw_picture(marker, canvas);
    } else if (figure->spec.markers == MARKERS_DOTS) {
        draw_dot(canvas, marker_beyond(marker, arrow * (MARKER_GAP + DOT_RADIUS)),
                 arrow * DOT_RADIUS, marker->is_start, figure->look.marker_tone);
    } else {
        draw_arrow(marker, arrow, MARKER_GAP, canvas);
    }
}

static double cell_radius(const Figure *figure)
{
    return (figure_open_width(figure) - figure->look.wall * figure->placement.scale) / 2;
}

static double inner_radius(const Figure *figure)
{
    const Maze *maze = figure->maze;
    return maze->finish.wall != NO_INDEX
               ? (maze->grid->clearing_radius - figure->look.wall) * figure->placement.scale
               : cell_radius(figure);
}

static bool has_inner_picture(const Figure *figure)
{
    return has_pictures(figure) && inner_radius(figure) >= LEAST_PICTURE_RADIUS;
}

bool markers_cover_finish_cell(const Figure *figure)
{
    return figure->maze->finish.wall == NO_INDEX && has_inner_picture(figure);
}

/* The finish is in the clearing or, where there is none, in a cell. */
static void draw_inside(const Figure *figure, Canvas *canvas)
{
    const Grid *grid = figure->maze->grid;
    bool has_clearing = figure->maze->finish.wall != NO_INDEX;
    Point center = has_clearing ? figure_point(figure, grid_middle(grid))
                                : figure_cell_center(figure, figure->maze->finish.cell);
    double radius = inner_radius(figure);
    if (has_inner_picture(figure)) {
        canvas_picture(canvas, find_picture(figure, false),
                       rect_around(center, (Size){radius * 1.35, radius * 1.35}), PICTURE_WITHIN);
    } else if (!has_clearing && figure->clues != NULL &&
               clues_mark_cell(figure->clues, figure->maze->finish.cell)) {
        /* A ring, so that the last clue shows. */
        canvas_stroke(canvas, path_new_disc(center, radius * 0.85), radius * 0.09,
                      figure->look.marker_tone);
    } else if (figure->spec.markers == MARKERS_DOTS) {
        draw_dot(canvas, center, MIN(radius * 0.7, figure->marker_sizes.arrow * 0.6), false,
                 figure->look.marker_tone);
    } else {
        canvas_fill(canvas, path_new_star(center, radius * (has_clearing ? 0.68 : 0.9)),
                    figure->look.marker_tone);
    }
}

static void draw_suggested_pair(const Figure *figure, Canvas *canvas)
{
    double radius =
        MIN(cell_radius(figure) * 0.8, figure->look.solution * figure->placement.scale * 2);
    draw_dot(canvas, figure_cell_center(figure, figure->maze->start.cell), radius, true,
             figure->look.solution_tone);
    draw_dot(canvas, figure_cell_center(figure, figure->maze->finish.cell), radius, true,
             figure->look.solution_tone);
}

void markers_draw(const Figure *figure, Canvas *canvas)
{
    if (figure->look.is_closed && figure->spec.solution != SOLUTION_HIDDEN) {
        draw_suggested_pair(figure, canvas);
    }
    if (figure->look.is_closed || figure->spec.markers == MARKERS_NONE) {
        return;
    }
    Marker start = marker_at(figure, true);
    draw_outside(&start, canvas);
    bool has_words = figure->spec.markers == MARKERS_WORDS;
    Rect taken = has_words ? draw_word(&start, (Rect){0}, canvas) : (Rect){0};
    if (marker_is_outside(figure, figure->maze->finish)) {
        Marker finish = marker_at(figure, false);
        draw_outside(&finish, canvas);
        if (has_words) {
            draw_word(&finish, taken, canvas);
        }
    } else {
        draw_inside(figure, canvas);
    }
}
