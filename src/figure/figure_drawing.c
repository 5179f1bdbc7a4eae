#include "figure/figure_drawing.h"

#include "base/type_scale.h"
#include "engine/lesson/clues.h"
#include "figure/clue_labels.h"
#include "figure/markers.h"
#include "figure/placement.h"
#include "figure/tints.h"
#include "figure/tubes.h"
#include "figure/walls.h"
#include "figure/way.h"

static const double PALEST_GROUND = 0.93;
static const double GROUND_LIGHTNESS = 0.86, KEY_WALL_LIGHTNESS = 0.64;
static const double UNDER_CLUES_LIGHTNESS = 0.76, SHADING_LIGHTNESS = 0.6, EXAMPLE_LIGHTNESS = 0.48;
static const double WIDEST_BAND = 0.75;                        /* In arrows. */
static const double KEY_LINE_SHARE = 0.3, WIDEST_KEY_LINE = 3; /* Of a corridor; in points. */

static bool is_reveal(const Figure *figure)
{
    return figure->spec.recipe.picture_use == PICTURE_IS_REVEALED;
}

/* In points. */
static double choose_solution_width(const Figure *figure)
{
    double open = figure_open_width(figure);
    double gap = open - figure->look.wall * figure->placement.scale;
    if (is_reveal(figure)) {
        return gap;
    }
    if (figure->look.has_pale_walls) {
        double boost = MAX(1, figure->spec.settings->text_size.value / USUAL_TEXT_SIZE);
        return MIN(open * KEY_LINE_SHARE * (figure->look.is_outlined ? 1.2 : 1),
                   WIDEST_KEY_LINE * boost);
    }
    return figure->clues != NULL ? gap * 0.5
                                 : MIN(gap * (figure->look.is_outlined ? 0.62 : 0.4),
                                       WIDEST_BAND * figure->marker_sizes.arrow);
}

/* In a scene, paths run through its ground, unless that is as white as they are. */
static Tone choose_ground(const FigureSpec *spec)
{
    const Theme *theme = spec->settings->theme.value;
    bool takes_theme = spec->markers == MARKERS_SCENE && spec->settings->ink.value == INK_COLOR &&
                       color_lightness(theme->ground_color) < PALEST_GROUND;
    return takes_theme ? TONE_OF(theme->ground_color) : TONE(spec->wall_role, GROUND_LIGHTNESS);
}

static void choose_look(Figure *figure)
{
    const FigureSpec *spec = &figure->spec;
    const Silhouette *shape = figure->maze->grid->spec.shape;
    Look *look = &figure->look;
    look->shades_holes = spec->recipe.built_in_digest != 0;

    /* A dark line would strike through a lesson's clues, so there a pale band runs under them. */
    look->has_pale_walls =
        spec->solution == SOLUTION_AS_KEY && figure->clues == NULL && !is_reveal(figure);
    look->tints_letters = shape != NULL && shape->is_lettering && !look->has_pale_walls;
    look->solution = MAX(choose_solution_width(figure), spec->least_line) / figure->placement.scale;
    look->marker_tone = TONE(spec->wall_role, 0);
    look->wall_tone = TONE(spec->wall_role, look->has_pale_walls ? KEY_WALL_LIGHTNESS : 0);
    look->ground_tone = choose_ground(spec);
    look->solution_tone = TONE(ROLE_WAY, look->has_pale_walls    ? 0
                                         : figure->clues != NULL ? UNDER_CLUES_LIGHTNESS
                                         : is_reveal(figure)     ? SHADING_LIGHTNESS
                                                                 : EXAMPLE_LIGHTNESS);
}

Figure *figure_new(FigureSpec spec, Maze *maze)
{
    Figure *figure = g_new(Figure, 1);
    *figure = (Figure){spec, maze,
                       .look = {.style = spec.recipe.style,
                                .hidden_way = spec.hidden_way,
                                .is_outlined = recipe_is_outlined(&spec.recipe),
                                .is_closed = spec.is_closed && !spec.is_ornament}};
    placement_settle(figure);
    if (spec.recipe.lesson_digest != 0 && !spec.is_ornament && clue_labels_are_wanted(figure)) {
        figure->clues = clues_make(&spec.settings->lesson.value, maze, spec.recipe.seed);
    }
    choose_look(figure);
    return figure;
}

static Pen *trace_way(const Figure *figure)
{
    const Look *look = &figure->look;
    const Grid *grid = figure->maze->grid;
    bool keeps_corners =
        look->is_outlined ? !look_is_curved(look, grid) : look_is_square(look, grid);
    Pen *pen = pen_new(grid, !keeps_corners);
    (is_reveal(figure) ? way_shade : way_draw)(pen, figure->maze, look);
    return pen;
}

void figure_trace(Figure *figure, WallSharing sharing)
{
    const Look *look = &figure->look;
    Pen *pen = figure->walls =
        pen_new(figure->maze->grid, look_is_curved(look, figure->maze->grid));
    pen->name = sharing.name;
    pen->skips_named = sharing.is_held_elsewhere;
    tints_draw(pen, look);
    (look->is_outlined ? tubes_draw_corridors : walls_draw)(pen, figure->maze, look);
    figure->way = figure->spec.solution != SOLUTION_HIDDEN ? trace_way(figure) : NULL;
    if (figure->way != NULL && figure->maze->crossing_count > 0) {
        way_draw_under_bridges(pen, figure->maze, look);
    }
    tubes_draw_bridges(pen, figure->maze, look);
}

Figure *figure_new_traced(FigureSpec spec, Maze *maze)
{
    Figure *figure = figure_new(spec, maze);
    figure_trace(figure, (WallSharing){0});
    return figure;
}

void figure_add_pen(const Figure *figure, const Pen *pen, Canvas *canvas)
{
    for (guint i = 0; pen != NULL && i < pen->items->len; i++) {
        PathItem item = g_array_index(pen->items, PathItem, i);
        item.placement = (Placement){item.placement.scale * figure->placement.scale,
                                     figure_point(figure, item.placement.shift)};
        canvas_add(canvas, (SceneItem){ITEM_PATH, .path = item});
    }
}

void figure_draw(const Figure *figure, Canvas *canvas)
{
    /* Corridors that are painted inside would hide a line beneath them. */
    const Look *look = &figure->look;
    bool is_way_on_top = look->is_outlined || look->tints_letters || look->has_pale_walls;
    figure_add_pen(figure, is_way_on_top ? figure->walls : figure->way, canvas);
    figure_add_pen(figure, is_way_on_top ? figure->way : figure->walls, canvas);
    canvas_cover(canvas, figure_bounds(figure));
    if (figure->clues != NULL) {
        clue_labels_draw(figure, canvas);
    }
    markers_draw(figure, canvas);
}
