#include "engine/maze/lure.h"

Point *lure_find_centers(const Grid *grid)
{
    Point *centers = g_new(Point, grid->graph.cell_count);
    for (CellIndex cell = 0; cell < grid->graph.cell_count; cell++) {
        centers[cell] = grid_cell_center(grid, cell);
    }
    return centers;
}

static double square_distance(Point first, Point second)
{
    Point step = point_minus(second, first);
    return point_dot(step, step);
}

/* For each place on the solution: the farthest from the goal that the rest of the way strays. */
static double *measure_strays(const Survey *survey, const Point *centers, Point goal,
                              bool is_backwards)
{
    double *strays = g_new(double, survey->length);
    double farthest = 0;
    for (uint32_t left = 0; left < survey->length; left++) {
        uint32_t place = is_backwards ? left : survey->length - 1 - left;
        strays[place] = farthest;
        farthest = MAX(farthest, square_distance(centers[survey->solution[place].cell], goal));
    }
    return strays;
}

static uint32_t count_lures(const Survey *survey, const Point *centers, bool is_backwards)
{
    const Walk *walk = survey->walk;
    Point goal = centers[survey->solution[is_backwards ? 0 : survey->length - 1].cell];
    g_autofree double *strays = measure_strays(survey, centers, goal, is_backwards);
    g_autofree bool *is_reached = g_new(bool, walk->count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < walk->count; i++) {
        const Visit *visit = &walk->visits[i];
        const Standing *standing = &survey->standings[i];
        bool lures = standing->distance > 0 && is_reached[visit->parent] &&
                     square_distance(centers[visit->cell], goal) < strays[standing->anchor];
        is_reached[i] = standing->distance == 0 || lures;
        count += lures;
    }
    return count;
}

uint32_t lure_measure(const Survey *survey, const Point *centers)
{
    return (count_lures(survey, centers, false) + count_lures(survey, centers, true)) / 2;
}
