#include "maze/lure.h"

typedef struct {
    const Survey *survey;
    const Point *centers;
    bool is_backwards;
} Approach;

Point *lure_find_centers(const Grid *grid)
{
    Point *centers = g_new(Point, grid->graph.cell_count);
    for (CellIndex cell = 0; cell < grid->graph.cell_count; cell++) {
        centers[cell] = grid_cell_center(grid, cell);
    }
    return centers;
}

/* Turns a place on the solution into the steps left to go from it, and the other way round. */
static uint32_t steps_left(const Approach *approach, uint32_t place)
{
    return approach->is_backwards ? place : approach->survey->length - 1 - place;
}

static Point way_point(const Approach *approach, uint32_t left)
{
    return approach->centers[approach->survey->solution[steps_left(approach, left)].cell];
}

static double measure_approach(const Approach *approach)
{
    const Survey *survey = approach->survey;
    Point goal = way_point(approach, 0);
    /* By steps left: the farthest from the goal that the rest of the way strays. */
    g_autofree double *strays = g_new0(double, survey->length);
    for (uint32_t left = 1; left < survey->length; left++) {
        strays[left] = fmax(strays[left - 1], point_distance(way_point(approach, left), goal));
    }
    double lure = 0;
    for (uint32_t i = 0; i < survey->branch_count; i++) {
        const Standing *branch = &survey->standings[survey->branches[i]];
        uint32_t left = steps_left(approach, branch->anchor);
        if (left > 0) {
            Point mouth = approach->centers[survey->walk->visits[survey->branches[i]].cell];
            bool seems_right =
                point_distance(mouth, goal) < point_distance(way_point(approach, left - 1), goal);
            lure += branch->size * (seems_right + strays[left - 1] / strays[survey->length - 1]);
        }
    }
    return lure / 2;
}

double lure_measure(const Survey *survey, const Point *centers)
{
    return (measure_approach(&(Approach){survey, centers, false}) +
            measure_approach(&(Approach){survey, centers, true})) /
           2;
}
