#include "engine/sizing/sizing.h"

#include "base/units.h"
#include "engine/grid/grid_builder.h"
#include "engine/grid/mask.h"
#include "engine/maze/levels.h"
#include "engine/maze/reveal.h"
#include "engine/sizing/reference_page.h"

/* Automatic sizes are numbered, and a number is called a rung. Each is a quarter of a corridor
 * longer than the one before. */
enum { RUNGS_IN_CORRIDOR = 4, FIRST_RUNG = 8, LAST_RUNG = 24000, RUNGS_TRIED = 16 };

enum { SPARE_CELLS = 7 }; /* Beyond the score, for a lesson's forks or for short cuts. */

static const double PLAIN_CORRIDOR = 8 * MILLIMETRE, SHAPE_CORRIDOR = 5 * MILLIMETRE,
                    FINE_CORRIDOR = 4 * MILLIMETRE;
static const double CLEAR_REVEAL = 1.5; /* Times the least size at which it reads. */
static const double CELLS_FOR_EACH_LESSON_STEP = 2.2;
static const double REVEAL_BLOCKS_FOR_EACH_CELL = 0.7; /* A solid tone reads at less than walls. */

/* Grows, or stays, from each rung to the next. */
typedef double (*Measure)(const Fitting *fitting, GridSize size);

static const Silhouette *shape_of(const Recipe *recipe)
{
    return recipe_grid_spec(recipe).shape;
}

static bool is_reveal(const Recipe *recipe)
{
    return recipe->picture_use == PICTURE_IS_REVEALED;
}

static Size proportions(const Fitting *fitting)
{
    const Silhouette *shape = shape_of(fitting->recipe);
    if (tiling_of(fitting->recipe->grid)->is_round) {
        return (Size){1, 1};
    }
    return shape ? silhouette_size(shape) : reference_filling_shape(fitting->aim);
}

static GridSize fit_scaled(const Tiling *tiling, Size room, double scale)
{
    GridSize size = tiling->fit((Size){room.width * scale, room.height * scale});
    return (GridSize){MAX(size.columns, 2), MAX(size.rows, 2)};
}

static GridSize size_at(const Fitting *fitting, uint32_t rung)
{
    const Tiling *tiling = tiling_of(fitting->recipe->grid);
    Size shape = proportions(fitting);
    double length = (rung + 0.5) * tiling->corridor / RUNGS_IN_CORRIDOR;
    GridSize size = fit_scaled(tiling, shape, length / MAX(shape.width, shape.height));
    uint32_t unit = is_reveal(fitting->recipe) ? REVEAL_BLOCK : 1;
    return (GridSize){size.columns / unit * unit, size.rows / unit * unit};
}

static uint32_t first_rung_over(const Fitting *fitting, Measure measure, double bar)
{
    uint32_t low = FIRST_RUNG;
    for (uint32_t high = LAST_RUNG; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (measure(fitting, size_at(fitting, middle)) > bar) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

Size sizing_span(const Recipe *recipe, GridSize size)
{
    const Tiling *tiling = tiling_of(recipe->grid);
    const Silhouette *shape = shape_of(recipe);
    Size extent = tiling->extent(size);
    if (shape != NULL) {
        double scale = mask_scale(tiling, size, shape);
        extent = (Size){MIN(extent.width, shape->width * scale + tiling->corridor),
                        MIN(extent.height, shape->height * scale + tiling->corridor)};
    }
    return (Size){extent.width / tiling->corridor, extent.height / tiling->corridor};
}

/* Corridors to a point of paper. */
static double measure_crowding(const Fitting *fitting, GridSize size)
{
    return 1 / size_fit(sizing_span(fitting->recipe, size), fitting->limit);
}

static double measure_usual_crowding(const Fitting *fitting, GridSize size)
{
    return 1 / size_fit(sizing_span(fitting->recipe, size), fitting->aim);
}

static double measure_tiles(const Fitting *fitting, GridSize size)
{
    return (double)tiling_of(fitting->recipe->grid)->count_tiles(size);
}

static double tile_area(const Tiling *tiling, GridSize size)
{
    Size extent = tiling->extent(size);
    return extent.width * extent.height * (tiling->is_round ? G_PI / 4 : 1) /
           (double)tiling->count_tiles(size);
}

/* Tiles, or a reveal's blocks, along one pixel of the picture. */
static double picture_resolution(const Recipe *recipe, GridSize size)
{
    const Tiling *tiling = tiling_of(recipe->grid);
    if (is_reveal(recipe)) {
        if (MIN(size.columns, size.rows) < REVEAL_BORDER + REVEAL_BLOCK) {
            return 0;
        }
        size = (GridSize){(size.columns - REVEAL_BORDER) / REVEAL_BLOCK,
                          (size.rows - REVEAL_BORDER) / REVEAL_BLOCK};
    }
    return mask_scale(tiling, size, recipe->picture) / sqrt(tile_area(tiling, size));
}

static double measure_picture_cells(const Fitting *fitting, GridSize size)
{
    const Recipe *recipe = fitting->recipe;
    double resolution = picture_resolution(recipe, size) * (is_reveal(recipe) ? REVEAL_BLOCK : 1);
    return recipe->picture->ink_count * resolution * resolution;
}

static double measure_cells(const Fitting *fitting, GridSize size)
{
    return shape_of(fitting->recipe) ? measure_picture_cells(fitting, size)
                                     : measure_tiles(fitting, size);
}

double sizing_estimate_cells(const Recipe *recipe)
{
    return measure_cells(&(Fitting){.recipe = recipe}, recipe->size);
}

/* From 1 up, the picture reads as itself. Triangles are small, but their rows are not. */
static double measure_legibility(const Fitting *fitting, GridSize size)
{
    const Recipe *recipe = fitting->recipe;
    const Silhouette *picture = recipe->picture;
    if (picture == NULL) {
        return INFINITY;
    }
    const Tiling *tiling = tiling_of(recipe->grid);
    double cells = picture_resolution(recipe, size) * MAX(picture->width, picture->height) *
                   MIN(1, sqrt(tile_area(tiling, size)) / tiling->corridor);
    return (cells + 0.01) / picture->least_cells /
           (is_reveal(recipe) ? REVEAL_BLOCKS_FOR_EACH_CELL : 1);
}

/* About how many cells lie between the ends, as the crow flies. */
static uint32_t cells_between_ends(const Recipe *recipe, GridSize size)
{
    double cells = size.columns + size.rows;
    cells *= MIN(tiling_of(recipe->grid)->direct_share, shape_of(recipe) != NULL ? 0.75 : 1);
    return (uint32_t)(recipe->ends == ENDS_CENTER ? cells / 2 : cells);
}

/* What a grid gives a maze to work with. */
typedef struct {
    uint32_t cells;
    uint32_t direct; /* The cells on the shortest way between the ends, were there no walls. */
} GridMeasures;

/* Builds the grid, so it is kept for small ones and close calls. All zeros if there is none. */
static GridMeasures measure_grid(const Recipe *recipe, GridSize size)
{
    GridSpec spec = recipe_grid_spec(recipe);
    spec.size = size;
    g_autoptr(Grid) grid = grid_new(spec);
    if (grid == NULL) {
        return (GridMeasures){0, 0};
    }
    g_autoptr(Maze) maze = maze_new(grid);
    ends_place(maze, recipe->ends == ENDS_CENTER ? ENDS_CENTER : ENDS_OPPOSITE, &(Random){0});
    return (GridMeasures){grid->graph.cell_count, maze_direct_length(maze)};
}

/* A reveal's solution is given: the picture, and its leads to the border. */
static double measure_reveal_length(const Fitting *fitting, GridSize size)
{
    const Recipe *recipe = fitting->recipe;
    double height = picture_resolution(recipe, size) * REVEAL_BLOCK * recipe->picture->height;
    return measure_picture_cells(fitting, size) + REVEAL_BLOCK * (size.rows - height);
}

static bool suits_length(const Fitting *fitting, uint32_t length, GridSize size, bool is_fussy)
{
    const Recipe *recipe = fitting->recipe;
    if (cells_between_ends(recipe, size) > 2 * length) {
        return false;
    }
    GridMeasures measures = measure_grid(recipe, size);
    bool needs_spare_cell =
        tiling_of(recipe->grid)->is_two_colored && (length + measures.direct) % 2 != 0;
    return measures.direct <= length + needs_spare_cell && length <= 0.66 * measures.cells &&
           !(is_fussy && needs_spare_cell);
}

static bool suits_score(const Fitting *fitting, uint32_t score, GridSize size)
{
    const Recipe *recipe = fitting->recipe;
    /* With more walls to choose from, a dead end is opened into a short cut less often. */
    uint32_t braid =
        recipe->grid == GRID_TRIANGLE ? recipe->braid : MAX(2 * recipe->braid, 100) - 100;
    if (!score_allows_braid(score, braid) || measure_tiles(fitting, size) > MOST_SEARCHED_CELLS) {
        return false;
    }
    double cells = measure_cells(fitting, size);
    if ((recipe->lesson_digest != 0 || braid > 0) && cells < score + SPARE_CELLS) {
        return false;
    }
    uint32_t span = cells_between_ends(recipe, size);
    bool is_sure = score_is_in_reach(score, (uint64_t)(0.8 * cells), 2 * span);
    if (is_sure || !score_is_in_reach(score, (uint64_t)(1.2 * cells), span / 2)) {
        return is_sure;
    }
    GridMeasures measures = measure_grid(recipe, size);
    return score_is_in_reach(score, measures.cells, measures.direct);
}

static bool suits(const Fitting *fitting, Goal goal, GridSize size, bool is_fussy)
{
    const Recipe *recipe = fitting->recipe;
    if (measure_crowding(fitting, size) > 1 / fitting->least_corridor ||
        measure_tiles(fitting, size) > MOST_CELLS) {
        return false;
    }
    if (goal.kind == GOAL_LENGTH) {
        return suits_length(fitting, goal.value, size, is_fussy);
    }
    if (goal.kind != GOAL_SCORE) {
        return true;
    }
    if (is_reveal(recipe)) {
        double share = measure_reveal_length(fitting, size) / goal.value;
        return share >= 0.58 && share <= 0.86;
    }
    return suits_score(fitting, goal.value, size);
}

static uint32_t nearest_rung(const Fitting *fitting, Measure measure, double target)
{
    uint32_t rung = first_rung_over(fitting, measure, target);
    double over = measure(fitting, size_at(fitting, rung));
    double under = measure(fitting, size_at(fitting, rung - 1));
    return over * under > target * target ? rung - 1 : rung;
}

static uint32_t ideal_rung(const Fitting *fitting, Goal goal)
{
    const Recipe *recipe = fitting->recipe;
    if (goal.kind == GOAL_LENGTH) {
        return nearest_rung(fitting, measure_cells, CELLS_FOR_EACH_LESSON_STEP * goal.value);
    }
    if (goal.kind == GOAL_SCORE) {
        return is_reveal(recipe)
                   ? nearest_rung(fitting, measure_reveal_length, 0.72 * goal.value)
                   : nearest_rung(fitting, measure_cells, cells_for_score(goal.value));
    }
    double corridor = goal.kind == GOAL_HARDEST                            ? 0
                      : recipe->picture == NULL                            ? PLAIN_CORRIDOR
                      : is_reveal(recipe) || recipe->picture->is_lettering ? FINE_CORRIDOR
                                                                           : SHAPE_CORRIDOR;
    corridor = MAX(corridor, fitting->least_corridor);
    uint32_t over = MIN(first_rung_over(fitting, measure_usual_crowding, 1 / corridor),
                        first_rung_over(fitting, measure_tiles, MOST_SEARCHED_CELLS));
    /* A child has to shade all of a reveal, so a simple one is no finer than it needs to be. */
    return is_reveal(recipe) && goal.kind != GOAL_HARDEST
               ? MIN(over - 1, first_rung_over(fitting, measure_legibility, CLEAR_REVEAL))
               : over - 1;
}

/* Tries the ideal rung, then its neighbours, nearest first. */
static bool choose_automatic(const Fitting *fitting, Goal goal, bool is_fussy, GridSize *size)
{
    uint32_t lowest = first_rung_over(fitting, measure_legibility, 1);
    uint32_t highest = first_rung_over(fitting, measure_crowding, 1 / fitting->least_corridor) - 1;
    uint32_t ideal = MAX(MIN(ideal_rung(fitting, goal), highest), lowest);
    for (uint32_t i = 0; i <= 2 * RUNGS_TRIED; i++) {
        uint32_t distance = MIN((i + 1) / 2, ideal);
        *size = size_at(fitting, MAX(i % 2 == 1 ? ideal - distance : ideal + distance, lowest));
        if (suits(fitting, goal, *size, is_fussy)) {
            return true;
        }
    }
    *size = size_at(fitting, ideal);
    return false;
}

GridSize sizing_rings(GridSize given)
{
    uint32_t rings = given.rows == 0 ? given.columns : MAX(MIN(given.columns, given.rows) / 2, 2);
    return (GridSize){rings, rings};
}

static GridSize complete_given(const Fitting *fitting)
{
    const Tiling *tiling = tiling_of(fitting->recipe->grid);
    GridSize size = fitting->given;
    if (tiling->is_round) {
        return sizing_rings(size);
    }
    if (size.rows == 0) {
        Size shape = shape_of(fitting->recipe) ? proportions(fitting) : fitting->aim;
        size.rows = fit_scaled(tiling, shape, tiling->extent(size).width / shape.width).rows;
    }
    return size;
}

bool sizing_choose(const Fitting *fitting, Goal goal, GridSize *size)
{
    if (fitting->given.columns > 0) {
        *size = complete_given(fitting);
        return suits(fitting, goal, *size, false);
    }
    return (goal.kind == GOAL_LENGTH && choose_automatic(fitting, goal, true, size)) ||
           choose_automatic(fitting, goal, false, size);
}

GridSize sizing_most(const Fitting *fitting)
{
    const Tiling *tiling = tiling_of(fitting->recipe->grid);
    double scale = tiling->corridor / fitting->least_corridor;
    return tiling->fit((Size){fitting->limit.width * scale, fitting->limit.height * scale});
}
