#include "render/ornament.h"

#include "engine/grid/grid_builder.h"
#include "engine/maze/maker.h"

static const double BEST_CELLS = 350;
static const double PLAIN_PENALTY = 0.8, SHAPE_BONUS = 1; /* Against the log of a cell count. */
static const double WIDER_THAN_TALL = 1.1;

static double dullness(const Shelf *shelf, uint32_t index)
{
    const Recipe *recipe = &shelf->plan->mazes[index].recipe;
    return fabs(log(shelf->mazes[index]->cells / BEST_CELLS)) +
           (recipe->grid == GRID_CIRCLE ? 0 : PLAIN_PENALTY) -
           (recipe->picture_use == PICTURE_SHAPES_MAZE ? SHAPE_BONUS : 0);
}

uint32_t ornament_choose(const Shelf *shelf, uint32_t first, uint32_t count)
{
    uint32_t best = first;
    for (uint32_t i = first; i < first + count; i++) {
        best = dullness(shelf, i) < dullness(shelf, best) ? i : best;
    }
    return best;
}

Recipe ornament_without_secret(const Shelf *shelf, uint32_t index)
{
    Recipe recipe = shelf_recipe(shelf, index);
    if (recipe.picture_use == PICTURE_IS_REVEALED) {
        recipe.picture_use = PICTURE_UNUSED;
        recipe.picture = NULL;
    }
    return recipe;
}

Figure *ornament_of_book(const Shelf *shelf, uint32_t index, Rect box, Color color)
{
    Recipe recipe = ornament_without_secret(shelf, index);
    FigureSpec spec = figure_spec(&recipe, plan_chapter_of(shelf->plan, index)->settings, box);
    spec.markers = MARKERS_NONE;
    spec.is_ornament = true;
    spec.wall_color = color;
    /* Made small, a fine maze is a gray blot, so a coarser one of its kind stands in. */
    double most_cells = box.width * box.height / (MILLIMETRE * MILLIMETRE) / 8;
    if (shelf->mazes[index]->cells > most_cells) {
        spec.recipe = ornament_recipe_like(recipe, (uint32_t)MIN(most_cells, BEST_CELLS));
        Figure *figure = ornament_new(spec);
        if (figure != NULL) {
            return figure;
        }
        spec.recipe = recipe;
    }
    return figure_new(spec, shelf_take_down(shelf, index));
}

Recipe ornament_recipe_like(Recipe recipe, uint32_t cells)
{
    const Tiling *tiling = tiling_of(recipe.grid);
    uint32_t across = recipe.picture != NULL ? recipe.picture->least_cells : 0;
    Size shape =
        recipe.picture != NULL ? silhouette_size(recipe.picture) : (Size){WIDER_THAN_TALL, 1};
    double step = tiling->corridor / MAX(shape.width, shape.height);
    for (uint32_t span = MAX(across, 3);; span++) {
        recipe.size = tiling->fit((Size){shape.width * step * span, shape.height * step * span});
        if (MIN(recipe.size.columns, recipe.size.rows) >= 2 &&
            tiling->count_tiles(recipe.size) >= cells) {
            break;
        }
    }
    recipe.seed = hash_text(recipe.seed, "ornament");
    recipe.goal = (Goal){GOAL_NONE, 0};
    recipe.lesson_digest = 0;
    return recipe;
}

FigureSpec ornament_solved_spec(const Recipe *recipe, const Settings *book, Rect box)
{
    FigureSpec spec = figure_spec(recipe, book, box);
    spec.markers = MARKERS_ARROWS;
    spec.is_solved = true;
    return spec;
}

Figure *ornament_new(FigureSpec spec)
{
    g_autoptr(Grid) grid = grid_new(recipe_grid_spec(&spec.recipe));
    Maze *maze = grid != NULL ? maze_make(&spec.recipe, grid, NULL) : NULL;
    spec.is_ornament = true;
    return maze != NULL ? figure_new(spec, maze) : NULL;
}
