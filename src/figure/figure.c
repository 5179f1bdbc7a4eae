#include "figure/figure.h"

#include "figure/tubes.h"
#include "plan/printer.h"

FigureSpec figure_spec(const Recipe *recipe, const Settings *settings, Rect box)
{
    return (FigureSpec){.recipe = *recipe,
                        .settings = settings,
                        .box = box,
                        .markers = settings->markers.value,
                        .is_closed = settings->markers.value == MARKERS_NONE,
                        .wall_role = ROLE_WALL,
                        .least_line = printer_of(settings->printer.value)->least_line,
                        .least_type = printer_of(settings->printer.value)->least_type};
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
