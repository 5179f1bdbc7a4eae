#include "render/figure.h"

#include "engine/lesson/clues.h"
#include "media/cairo_cleanup.h"
#include "plan/furniture.h"
#include "render/clue_labels.h"
#include "render/markers.h"
#include "render/placement.h"
#include "render/tints.h"
#include "render/tubes.h"
#include "render/walls.h"
#include "render/way.h"

static const double GROUND_TONE = 0.14;
static const double WIDEST_SOLUTION = 0.75; /* In arrows. */
static const double BOLD_SOLUTION = 3;      /* In points. */
static const double PALEST_AT_SHOPS = 0.78; /* Lighter grays drop out on their presses. */
static const double PALEST_AMONG_GRAYS = 0.25;
static const double UNDER_CLUES_LIGHTNESS = 0.76, SHADING_LIGHTNESS = 0.6;

FigureSpec figure_spec(const Recipe *recipe, const Settings *settings, Rect box)
{
    return (FigureSpec){.recipe = *recipe,
                        .settings = settings,
                        .box = box,
                        .markers = settings->markers.value,
                        .is_closed = settings->markers.value == MARKERS_NONE,
                        .wall_color = BLACK,
                        .least_line = printer_of(settings->printer.value)->least_line};
}

static Color lighten_to(Color color, double lightness)
{
    double now = color_lightness(color);
    return now >= lightness ? color : color_mix(color, WHITE, (lightness - now) / (1 - now));
}

static Color choose_solution_color(const Figure *figure)
{
    const Settings *settings = figure->spec.settings;
    Color color = settings->solution_color.value;
    color = figure->clues != NULL ? lighten_to(color, UNDER_CLUES_LIGHTNESS) : color;
    if (figure->spec.recipe.picture_use == PICTURE_IS_REVEALED) {
        color = lighten_to(color, SHADING_LIGHTNESS);
    }
    if (settings->ink.value == INK_GRAY && !figure->spec.keeps_color) {
        bool is_among_grays = recipe_is_outlined(&figure->spec.recipe) && figure->clues == NULL;
        return color_gray(
            MIN(color_lightness(color), is_among_grays ? PALEST_AMONG_GRAYS : PALEST_AT_SHOPS));
    }
    return color;
}

/* In grid units, as the wall is. */
static double choose_solution_width(const Figure *figure, double wall)
{
    double scale = figure->placement.scale;
    double gap = figure_open_width(figure) - wall * scale;
    double usual = MIN(gap * (recipe_is_outlined(&figure->spec.recipe) ? 0.62 : 0.4),
                       WIDEST_SOLUTION * figure->marker_sizes.arrow);
    /* A fine line would be lost among fine walls, so there it fills the corridor. */
    double width = figure->clues != NULL ? gap * 0.5 : MAX(usual, MIN(gap * 0.9, BOLD_SOLUTION));
    return MAX(width, figure->spec.least_line) / scale;
}

static Look choose_look(Figure *figure)
{
    const FigureSpec *spec = &figure->spec;
    double wall = placement_settle(figure);
    const Silhouette *shape = figure->maze->grid->spec.shape;
    return (Look){
        .style = spec->recipe.style,
        .is_outlined = recipe_is_outlined(&spec->recipe),
        .is_closed = spec->is_closed && !spec->is_ornament,
        .shades_holes = spec->recipe.built_in_digest != 0,
        .tints_letters = shape != NULL && shape->is_lettering,
        .wall = wall,
        .solution = choose_solution_width(figure, wall),
        .wall_color = spec->wall_color,
        .ground_color = color_mix(
            WHITE, spec->wall_color,
            spec->settings->printer.value == PRINTER_HOME ? GROUND_TONE : 1 - PALEST_AT_SHOPS),
        .solution_color = choose_solution_color(figure),
    };
}

static Pen *draw_walls(const Figure *figure)
{
    const Grid *grid = figure->maze->grid;
    Pen *pen = pen_new(grid, look_is_curved(&figure->look, grid));
    tints_draw(pen, &figure->look);
    if (figure->look.is_outlined) {
        tubes_draw(pen, figure->maze, &figure->look);
    } else {
        walls_draw(pen, figure->maze, &figure->look);
    }
    if (figure->spec.shared_walls != 0) {
        pen->drawing->name =
            g_strdup_printf("walls %u %a", figure->spec.shared_walls, figure->look.wall);
    }
    return pen;
}

static Pen *draw_way(const Figure *figure)
{
    const Look *look = &figure->look;
    const Grid *grid = figure->maze->grid;
    bool keeps_corners =
        look->is_outlined ? !look_is_curved(look, grid) : look_is_square(look, grid);
    Pen *pen = pen_new(grid, !keeps_corners);
    if (figure->spec.recipe.picture_use == PICTURE_IS_REVEALED) {
        way_shade(pen, figure->maze, look);
    } else {
        way_draw(pen, figure->maze, look);
    }
    return pen;
}

Figure *figure_new(FigureSpec spec, Maze *maze)
{
    Figure *figure = g_new0(Figure, 1);
    figure->spec = spec;
    figure->maze = maze;
    if (spec.recipe.lesson_digest != 0 && !spec.is_ornament) {
        figure->clues = clues_make(&spec.settings->lesson.value, maze, spec.recipe.seed);
    }
    figure->look = choose_look(figure);
    figure->walls = draw_walls(figure);
    figure->way = spec.is_solved ? draw_way(figure) : NULL;
    return figure;
}

void figure_free(Figure *figure)
{
    if (figure != NULL) {
        pen_free(figure->walls);
        pen_free(figure->way);
        g_clear_pointer(&figure->clues, g_array_unref);
        maze_free(figure->maze);
        g_free(figure);
    }
}

void figure_paint(const Figure *figure, const Pen *pen, Canvas *canvas)
{
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, figure->placement.shift.x, figure->placement.shift.y);
    cairo_scale(canvas->cr, figure->placement.scale, figure->placement.scale);
    pen_paint(pen, canvas->cr);
    cairo_restore(canvas->cr);
}

void figure_draw(const Figure *figure, Canvas *canvas)
{
    /* Corridors that are painted inside would hide a line beneath them. */
    bool is_painted = figure->look.is_outlined || figure->look.tints_letters;
    const Pen *layers[] = {is_painted ? NULL : figure->way, figure->walls,
                           is_painted ? figure->way : NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++) {
        if (layers[i] != NULL) {
            figure_paint(figure, layers[i], canvas);
        }
    }
    if (figure->clues != NULL) {
        clue_labels_draw(figure, canvas);
    }
    markers_draw(figure, canvas);
}

Rect figure_bounds(const Figure *figure)
{
    Rect bounds = figure->maze->grid->bounds;
    double scale = figure->placement.scale;
    Point corner = figure_point(figure, (Point){bounds.x, bounds.y});
    return rect_shrink((Rect){corner.x, corner.y, bounds.width * scale, bounds.height * scale},
                       -figure->look.wall * OUTER_WALL_WEIGHT / 2 * scale);
}

double figure_open_width(const Figure *figure)
{
    return recipe_open_width(&figure->spec.recipe) * figure->placement.scale;
}

double figure_spare_height(const Figure *figure)
{
    return figure->spec.box.height - figure_bounds(figure).height - 2 * figure->marker_sizes.band;
}

Point figure_cell_center(const Figure *figure, CellIndex cell)
{
    const Maze *maze = figure->maze;
    return figure_point(figure, figure->look.is_outlined
                                    ? tubes_cell_middle(maze, &figure->look, cell)
                                    : grid_cell_center(maze->grid, cell));
}

Rect figure_extent(const Figure *figure, const Canvas *canvas)
{
    g_autoptr(cairo_surface_t) recording =
        cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    g_autoptr(cairo_t) cr = cairo_create(recording);
    Canvas trial = *canvas;
    trial.cr = cr;
    trial.faults = NULL;
    markers_draw(figure, &trial);
    g_clear_error(&trial.faults); /* They come up again when it is drawn. */
    Rect extent = figure_bounds(figure);
    cairo_rectangle(cr, extent.x, extent.y, extent.width, extent.height);
    cairo_fill(cr);
    cairo_recording_surface_ink_extents(recording, &extent.x, &extent.y, &extent.width,
                                        &extent.height);
    return extent;
}
