#include "pages/ornament.h"

#include "engine/grid/grid_builder.h"
#include "engine/maze/maker.h"
#include "engine/sizing/sizing.h"

static const double BEST_CELLS = 350;
static const double PLAIN_PENALTY = 0.8, SHAPE_BONUS = 1; /* Against the log of a cell count. */
static const double WIDER_THAN_TALL = 1.1;

static double dullness(const Plan *plan, uint32_t index)
{
    const Recipe *recipe = plan_recipe(plan, index);
    return fabs(log(sizing_estimate_cells(recipe) / BEST_CELLS)) +
           (recipe->grid == GRID_CIRCLE ? 0 : PLAIN_PENALTY) -
           (recipe->picture_use == PICTURE_SHAPES_MAZE ? SHAPE_BONUS : 0);
}

uint32_t ornament_choose(const Plan *plan, MazeRun run)
{
    uint32_t best = run.first;
    for (uint32_t i = run.first; i < run.first + run.count; i++) {
        best = dullness(plan, i) < dullness(plan, best) ? i : best;
    }
    return best;
}

Recipe ornament_without_secret(const Plan *plan, uint32_t index)
{
    Recipe recipe = *plan_recipe(plan, index);
    recipe.seed = plan->specs[index].lineage;
    if (recipe.picture_use == PICTURE_IS_REVEALED) {
        recipe.picture_use = PICTURE_UNUSED;
        recipe.picture = NULL;
    }
    return recipe;
}

Figure *ornament_of_book(const Plan *plan, const MazeStore *store, uint32_t index, Rect box)
{
    Recipe recipe = ornament_without_secret(plan, index);
    FigureSpec spec = figure_spec(&recipe, plan_chapter_of(plan, index)->settings, box);
    spec.markers = MARKERS_NONE;
    spec.is_ornament = true;

    /* Made small, a fine maze is a gray blot, so a coarser one of its kind stands in. */
    double most_cells = box.width * box.height / (MILLIMETRE * MILLIMETRE) / 8;
    if (sizing_estimate_cells(plan_recipe(plan, index)) > most_cells) {
        spec.recipe = ornament_recipe_like(recipe, (uint32_t)MIN(most_cells, BEST_CELLS));
        Figure *figure = ornament_new(spec);
        if (figure != NULL) {
            return figure;
        }
        spec.recipe = recipe;
    }
    return figure_new_traced(spec, maze_store_get(store, index));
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
    spec.solution = SOLUTION_AS_EXAMPLE;
    return spec;
}

Figure *ornament_new(FigureSpec spec)
{
    g_autoptr(Grid) grid = grid_new(recipe_grid_spec(&spec.recipe));
    Maze *maze = grid != NULL ? maze_make(&spec.recipe, grid, NULL) : NULL;
    spec.is_ornament = true;
    return maze != NULL ? figure_new_traced(spec, maze) : NULL;
}
