#include "engine/grid/gates.h"

/* Each wall tried is held against the whole outline, so a long outline is only sampled. */
enum { MOST_WALLS_TRIED = 500 };

static Doorway doorway_of(const Grid *grid, uint32_t wall)
{
    return grid_doorway(grid, grid->boundary[wall].wall);
}

/* A wall faces open paper if no corner stands in the widening cone in front of it. */
static bool faces_open_paper(const Grid *grid, const Point *corners, uint32_t wall)
{
    Doorway doorway = doorway_of(grid, wall);
    double half_width = point_distance(doorway.middle, corners[wall]);
    for (uint32_t i = 0; i < grid->boundary_count; i++) {
        Point offset = point_minus(corners[i], doorway.middle);
        double ahead = point_dot(offset, doorway.outward);
        if (ahead > half_width / 2 &&
            fabs(point_cross(offset, doorway.outward)) < half_width + ahead / 2) {
            return false;
        }
    }
    return true;
}

static bool is_in_notch(const Grid *grid, uint32_t wall)
{
    Point middle = doorway_of(grid, wall).middle;
    Rect inner = rect_shrink(grid->bounds, grid->tiling->deepest_gate);
    return grid->tiling->deepest_gate > 0 && middle.x > inner.x && middle.x < rect_right(inner) &&
           middle.y > inner.y && middle.y < rect_bottom(inner);
}

static void list_gates(Grid *grid)
{
    bool is_shaped = grid->spec.shape != NULL;
    g_autofree Point *corners = g_new(Point, grid->boundary_count);
    for (uint32_t i = 0; is_shaped && i < grid->boundary_count; i++) {
        corners[i] = grid_corner(grid, grid->boundary[i].wall.from);
    }
    uint32_t stride = is_shaped ? 1 + grid->boundary_count / MOST_WALLS_TRIED : 1;
    grid->gates = g_new0(uint32_t, grid->boundary_count);
    for (uint32_t i = 0; i < grid->boundary_count; i += stride) {
        if (grid->boundary[i].faces_outside &&
            (is_shaped ? faces_open_paper(grid, corners, i) : !is_in_notch(grid, i))) {
            grid->gates[grid->gate_count++] = i;
        }
    }
}

/* The gate that faces up (-1) or down (1), nearest that corner or, on a circle, that pole. */
static uint32_t find_end_gate(const Grid *grid, double sign)
{
    Point toward = {grid->tiling->is_round ? 0 : sign / 8, sign};
    uint32_t best = grid->gates[0];
    double best_reach = -INFINITY;
    for (uint32_t i = 0; i < grid->gate_count; i++) {
        Doorway doorway = doorway_of(grid, grid->gates[i]);
        double reach = point_dot(doorway.middle, toward);
        if (doorway.outward.y * sign > 0.8 && reach > best_reach) {
            best_reach = reach;
            best = grid->gates[i];
        }
    }
    return best;
}

static void find_farthest_gates(Grid *grid)
{
    /* Measured a step outside, which favors gates that face away from each other. */
    g_autofree Point *points = g_new(Point, grid->gate_count);
    double sideways = grid->spec.shape->is_lettering ? 2 : 0.5; /* Words start at the left. */
    double farthest = 0;
    for (uint32_t i = 0; i < grid->gate_count; i++) {
        Doorway doorway = doorway_of(grid, grid->gates[i]);
        points[i] = point_toward(doorway.middle, doorway.outward, grid->tiling->corridor);
        for (uint32_t j = 0; j < i; j++) {
            Point across = point_minus(points[i], points[j]);
            if (point_dot(across, across) > farthest) {
                farthest = point_dot(across, across);
                bool reads_forward = across.x * sideways + across.y > 0;
                grid->first_gate = grid->gates[reads_forward ? j : i];
                grid->last_gate = grid->gates[reads_forward ? i : j];
            }
        }
    }
}

bool gates_find(Grid *grid)
{
    list_gates(grid);
    if (grid->gate_count < 2) {
        return false;
    }
    if (grid->spec.shape != NULL) {
        find_farthest_gates(grid);
    } else {
        grid->first_gate = find_end_gate(grid, -1);
        grid->last_gate = find_end_gate(grid, 1);
    }
    return grid->boundary[grid->first_gate].cell != grid->boundary[grid->last_gate].cell;
}
