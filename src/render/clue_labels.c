#include "render/clue_labels.h"

#include "maze/clues.h"
#include "render/text.h"

static const double LARGEST_CLUE = 28;

void clue_labels_draw(const Figure *figure, Canvas *canvas)
{
    const Grid *grid = figure->maze->grid;
    const Lesson *lesson = &figure->spec.settings->lesson.value;
    double width =
        figure->placement.scale * (figure->look.is_outlined
                                       ? grid->tiling->lane
                                       : MIN(grid->tiling->clearance, grid->tiling->corridor));
    double size = MIN(width / lesson_cell_ems(lesson), LARGEST_CLUE);
    bool has_finish = false;
    for (uint32_t i = 0; i < figure->clues->len; i++) {
        const Clue *clue = &g_array_index(figure->clues, Clue, i);
        bool is_answer = clue->doorway != NO_INDEX;
        Point place = is_answer ? grid_edge_doorway(grid, clue->doorway, clue->cell).middle
                                : grid_cell_center(grid, clue->cell);
        Type type = {.size = size,
                     .is_bold = lesson_asks_sums(lesson) && !is_answer,
                     .color = BLACK,
                     .align = ALIGN_CENTER};
        text_draw(canvas, clue->text, type,
                  rect_around(figure_point(figure, place), (Size){2 * width, 2 * width}));
        has_finish |= clue->cell == figure->maze->finish.cell;
    }
    /* On some grids the way must be one cell longer than the lesson. */
    if (!has_finish && !lesson_asks_sums(lesson) && figure->maze->finish.wall != NO_INDEX) {
        canvas_add_star(canvas,
                        figure_point(figure, grid_cell_center(grid, figure->maze->finish.cell)),
                        size * 0.6);
        canvas_fill(canvas, BLACK);
    }
}
