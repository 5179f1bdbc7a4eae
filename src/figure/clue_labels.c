#include "figure/clue_labels.h"

#include "engine/lesson/clues.h"
#include "figure/markers.h"
#include "scene/text.h"

static const double LARGEST_CLUE = 28;
static const double MOST_CROWDING = 1.35;     /* By which the least type may outgrow its cell. */
static const double ROOM_LOST_TO_WALLS = 1.1; /* The most, of that for which the size was chosen. */
static const double WIDEST_STEP = 0.85;       /* Of its cell. */
static const double ANSWER_SIZE = 0.88;       /* Of its problem's. */
static const double SIGN_PAD = 0.2, SIGN_TIP = 0.5;            /* In ems. */
static const double PROBLEM_HEIGHT = 1.35, FRAME_WIDTH = 0.06; /* In ems. */
static const double DIGIT_HEIGHT = 0.75, SIGN_LINE = 0.04;     /* In ems. */

static void draw_centered(Canvas *canvas, const char *text, Type type, Point center)
{
    Size room = {text_width(canvas, text, type), 2 * type.size};
    text_draw(canvas, text, type, rect_around(center, room));
}

/* An answer stands on a signpost that leads from its problem, or it could be the next fork's. */
static void draw_answer(const Figure *figure, const Clue *clue, Type type, Canvas *canvas)
{
    Point fork = figure_cell_center(figure, clue->cell);
    Point door = figure_point(
        figure, grid_edge_doorway(figure->maze->grid, clue->doorway, clue->cell).middle);
    Point along = point_direction(fork, door);
    Point across = {along.y, -along.x};
    double tip = SIGN_TIP * type.size;
    Size half = {text_width(canvas, clue->text, type) / 2, DIGIT_HEIGHT * type.size / 2};
    double depth = fabs(along.x) * half.width + fabs(along.y) * half.height;
    double reach =
        fabs(across.x) * half.width + fabs(across.y) * half.height + SIGN_PAD * type.size;
    Point center = point_toward(door, along, -tip / 3);
    Point shoulder = point_toward(center, along, depth);
    const Point outline[] = {
        point_toward(fork, across, reach), point_toward(shoulder, across, reach),
        point_toward(shoulder, along, tip), point_toward(shoulder, across, -reach),
        point_toward(fork, across, -reach)};
    canvas_fill(canvas, path_new_polygon(outline, G_N_ELEMENTS(outline)), figure->look.ground_tone);

    /* A copier may lose the tint. */
    canvas_stroke(canvas, path_new_polygon(outline, G_N_ELEMENTS(outline)), SIGN_LINE * type.size,
                  TONE_TEXT);
    draw_centered(canvas, clue->text, type, center);
}

static void draw_problem(const Figure *figure, const Clue *clue, Type type, Canvas *canvas)
{
    Point center = figure_cell_center(figure, clue->cell);
    Rect frame =
        rect_around(center, (Size){text_width(canvas, clue->text, type) + 2 * SIGN_PAD * type.size,
                                   PROBLEM_HEIGHT * type.size});
    canvas_fill(canvas, path_new_panel(frame, type.size * 0.3), TONE_PAPER);
    canvas_stroke(canvas, path_new_panel(frame, type.size * 0.3), FRAME_WIDTH * type.size,
                  TONE_TEXT);
    draw_centered(canvas, clue->text, type, center);
}

static void draw_sums(const Figure *figure, Type type, Canvas *canvas)
{
    Type answer = type;
    answer.size = figure->spec.solution == SOLUTION_HIDDEN
                      ? CLAMP(LEAST_CLUE_SIZE, type.size * ANSWER_SIZE, type.size)
                      : type.size * ANSWER_SIZE;
    type.is_bold = true;
    const Clue *clues = (const Clue *)figure->clues->data;
    for (uint32_t i = 0; i < figure->clues->len; i++) {
        if (clues[i].doorway != NO_INDEX) {
            draw_answer(figure, &clues[i], answer, canvas);
        }
    }
    for (uint32_t i = 0; i < figure->clues->len; i++) {
        if (clues[i].doorway == NO_INDEX) {
            draw_problem(figure, &clues[i], type, canvas);
        }
    }
}

static void draw_steps(const Figure *figure, Type type, Canvas *canvas)
{
    MazeEnd finish = figure->maze->finish;
    bool ends_at_picture = markers_cover_finish_cell(figure);
    for (uint32_t i = 0; i < figure->clues->len; i++) {
        const Clue *clue = &g_array_index(figure->clues, Clue, i);
        if (clue->cell != finish.cell || !ends_at_picture) {
            Type own = type; /* A cluster of letters may be wider than any digits. */
            own.size *= MIN(1, WIDEST_STEP * figure_open_width(figure) /
                                   text_width(canvas, clue->text, type));
            draw_centered(canvas, clue->text, own, figure_cell_center(figure, clue->cell));
        }
    }
    /* On some grids the way must be one cell longer than the lesson. */
    if (finish.wall != NO_INDEX && !clues_mark_cell(figure->clues, finish.cell)) {
        canvas_fill(canvas, path_new_star(figure_cell_center(figure, finish.cell), type.size * 0.6),
                    TONE_TEXT);
    }
}

static double choose_size(const Figure *figure)
{
    const FigureSpec *spec = &figure->spec;
    const Lesson *lesson = &spec->settings->lesson.value;
    double size = MIN(figure_open_width(figure) / lesson_cell_ems(lesson), LARGEST_CLUE);
    if (spec->solution != SOLUTION_HIDDEN) {
        return size;
    }
    double scale = figure->placement.scale;
    double spared =
        wall_largest_clue(lesson, &spec->recipe, figure->maze->grid->tiling->corridor * scale,
                          figure->look.wall * scale);
    return MAX(MIN(size, spared), MIN(LEAST_CLUE_SIZE, size * ROOM_LOST_TO_WALLS));
}

bool clue_labels_are_wanted(const Figure *figure)
{
    return figure->spec.solution == SOLUTION_HIDDEN ||
           choose_size(figure) * MOST_CROWDING >= figure->spec.least_type;
}

void clue_labels_draw(const Figure *figure, Canvas *canvas)
{
    const Lesson *lesson = &figure->spec.settings->lesson.value;
    Type type = {.size = choose_size(figure), .tone = TONE_TEXT, .align = ALIGN_CENTER};
    if (lesson_asks_sums(lesson)) {
        draw_sums(figure, type, canvas);
    } else {
        draw_steps(figure, type, canvas);
    }
}
