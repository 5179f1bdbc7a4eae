#include "engine/grid/grid.h"

static void clear_grid(void *data)
{
    Grid *grid = data;
    g_free(grid->graph.first_step);
    g_free(grid->graph.steps);
    g_free(grid->graph.edge_cells);
    g_free(grid->cell_tiles);
    g_free(grid->on_boundary);
    g_free(grid->edge_walls);
    g_free(grid->boundary);
    g_free(grid->gates);
}

Grid *grid_ref(Grid *grid)
{
    return g_atomic_rc_box_acquire(grid);
}

void grid_unref(Grid *grid)
{
    g_atomic_rc_box_release_full(grid, clear_grid);
}

Point grid_middle(const Grid *grid)
{
    Size extent = grid->tiling->extent(grid->spec.size);
    return (Point){extent.width / 2, extent.height / 2};
}

bool grid_is_arc(const Grid *grid, Point from, Point to)
{
    if (!grid->tiling->is_round) {
        return false;
    }
    Point middle = grid_middle(grid);
    return fabs(point_distance(middle, from) - point_distance(middle, to)) <
           grid->tiling->corridor / 100;
}

Doorway grid_doorway(const Grid *grid, Wall wall)
{
    Point from = grid_corner(grid, wall.from);
    Point to = grid_corner(grid, wall.to);
    Point along = point_direction(from, to);
    Doorway doorway = {point_between(from, to, 0.5), {along.y, -along.x}};
    if (grid_is_arc(grid, from, to)) {
        Point middle = grid_middle(grid);
        doorway.middle = point_toward(middle, point_direction(middle, doorway.middle),
                                      point_distance(middle, from));
    }
    return doorway;
}

Doorway grid_edge_doorway(const Grid *grid, EdgeIndex edge, CellIndex from)
{
    Wall wall = grid->edge_walls[edge];
    return grid_doorway(grid, grid->graph.edge_cells[edge][0] == from ? wall
                                                                      : (Wall){wall.to, wall.from});
}
