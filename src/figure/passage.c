#include "figure/passage.h"

Waypoint passage_exit(const Grid *grid, EdgeIndex edge, CellIndex from)
{
    return waypoint_out_of(grid_edge_doorway(grid, edge, from));
}

Waypoint passage_gate(const Grid *grid, MazeEnd end)
{
    return waypoint_out_of(grid_doorway(grid, grid->boundary[end.wall].wall));
}

Point passage_landing(const Grid *grid, CellIndex cell, Point door)
{
    Point center = grid_cell_center(grid, cell);
    if (grid->tiling->has_long_tiles) {
        return (Point){center.x + copysign(grid->tiling->corridor / 2, door.x - center.x),
                       center.y};
    }
    if (!grid->tiling->is_round || grid_is_arc(grid, door, center)) {
        return center;
    }
    Point middle = grid_middle(grid);
    return point_toward(middle, point_direction(middle, door), point_distance(middle, center));
}

static void follow_unless_there(Pen *pen, Point to)
{
    if (point_distance(pen->at, to) > pen->grid->tiling->corridor / 1000) {
        pen_follow(pen, to);
    }
}

void passage_enter(Pen *pen, CellIndex cell)
{
    pen_follow(pen, passage_landing(pen->grid, cell, pen->at));
    follow_unless_there(pen, grid_cell_center(pen->grid, cell));
}

void passage_leave(Pen *pen, CellIndex cell, Point door)
{
    follow_unless_there(pen, passage_landing(pen->grid, cell, door));
    pen_follow(pen, door);
}
