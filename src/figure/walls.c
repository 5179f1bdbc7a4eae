#include "figure/walls.h"

#include "figure/curved_walls.h"

static const double STUB_SHARE = 0.3; /* Of the way to the middle of a door. */

static Walls list_walls(const Maze *maze, bool is_closed)
{
    const Grid *grid = maze->grid;
    Walls walls = {.links = g_new(Link, (size_t)grid->boundary_count + grid->graph.edge_count)};
    for (uint32_t i = 0; i < grid->boundary_count; i++) {
        if (is_closed || (i != maze->start.wall && i != maze->finish.wall)) {
            Wall wall = grid->boundary[i].wall;
            walls.links[walls.count++] = (Link){wall.from, wall.to};
        }
    }
    walls.outer_count = walls.count;
    for (EdgeIndex edge = 0; edge < grid->graph.edge_count; edge++) {
        walls.links[walls.count] = (Link){grid->edge_walls[edge].from, grid->edge_walls[edge].to};
        walls.count += !maze->open[edge];
    }
    return walls;
}

void walls_trace(Pen *pen, const Link *links, uint32_t count)
{
    g_autoptr(Network) network = network_new(links, count, pen->grid->corner_count);
    g_autoptr(GArray) chains = network_chain(network);
    for (uint32_t i = 0; i < chains->len; i++) {
        Hop hop = g_array_index(chains, Hop, i);
        Point corner = grid_corner(pen->grid, hop.node);
        if (hop.link == NO_INDEX) {
            pen_move(pen, corner);
        } else {
            pen_follow(pen, corner);
        }
    }
}

/* Two doors that meet at a corner would look like one missing wall, so each keeps a stub there. */
static void draw_between_doors(Pen *pen, const Maze *maze, const Look *look, Paint paint)
{
    if (!look_opens(look, maze->start) || !look_opens(look, maze->finish)) {
        return;
    }
    const Grid *grid = maze->grid;
    Wall start = grid->boundary[maze->start.wall].wall;
    Wall finish = grid->boundary[maze->finish.wall].wall;
    if (start.to != finish.from && finish.to != start.from) {
        return;
    }
    Wall first = start.to == finish.from ? start : finish;
    Wall second = start.to == finish.from ? finish : start;
    Point corner = grid_corner(grid, first.to);
    pen_move(pen, point_between(corner, grid_doorway(grid, first).middle, STUB_SHARE));
    pen_line(pen, corner);
    pen_line(pen, point_between(corner, grid_doorway(grid, second).middle, STUB_SHARE));
    pen_stroke(pen, MAZE_UNNAMED, paint);
}

void walls_draw(Pen *pen, const Maze *maze, const Look *look)
{
    Walls walls = pen->skips_named ? (Walls){0} : list_walls(maze, look->is_closed);
    g_autoptr(Path) outer = NULL;
    g_autoptr(Path) inner = NULL;
    if (walls.count == 0) {
        outer = pen_lift(pen, MAZE_OUTER);
        inner = pen_lift(pen, MAZE_INNER);
    } else if (look->style == STYLE_CURVES) {
        curved_walls_trace(pen, &walls, &outer, &inner);
    } else {
        walls_trace(pen, walls.links, walls.outer_count);
        outer = pen_lift(pen, MAZE_OUTER);
        walls_trace(pen, walls.links + walls.outer_count, walls.count - walls.outer_count);
        inner = pen_lift(pen, MAZE_INNER);
    }
    g_free(walls.links);
    LineCap cap = look_is_square(look, maze->grid) ? CAP_SQUARE : CAP_ROUND;
    pen_paint(pen, inner, (Paint){look->wall_tone, look->wall, cap});
    Paint heavy = {look->wall_tone, look->wall * OUTER_WALL_WEIGHT, cap};
    pen_paint(pen, outer, heavy);
    draw_between_doors(pen, maze, look, heavy);
}
