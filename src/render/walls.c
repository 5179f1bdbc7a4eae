#include "render/walls.h"

#include "grid/mask.h"
#include "render/curved_walls.h"

static const double HOLE_TONE = 0.35;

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

static void trace_chains(Pen *pen, const Link *links, uint32_t count)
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

void walls_fill_between(Pen *pen, bool with_outer, Color color)
{
    const Grid *grid = pen->grid;
    g_autofree Link *links = g_new(Link, grid->boundary_count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < grid->boundary_count; i++) {
        links[count] = (Link){grid->boundary[i].wall.from, grid->boundary[i].wall.to};
        count += with_outer || !grid->boundary[i].faces_outside;
    }
    trace_chains(pen, links, count);
    pen_fill(pen, color);
}

/* Letters are thin and their bridges confuse them. With a tint, a name reads at a glance. */
static void tint_letters(Pen *pen, Color color)
{
    const Grid *grid = pen->grid;
    g_autofree bool *inked = mask_of_ink(grid->tiling, grid->spec.size, grid->spec.shape);
    g_autofree Link *links = g_new(Link, (size_t)grid->boundary_count + grid->graph.edge_count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < grid->boundary_count; i++) {
        links[count] = (Link){grid->boundary[i].wall.from, grid->boundary[i].wall.to};
        count += inked[grid->cell_tiles[grid->boundary[i].cell]];
    }
    for (EdgeIndex edge = 0; edge < grid->graph.edge_count; edge++) {
        const CellIndex *cells = grid->graph.edge_cells[edge];
        links[count] = (Link){grid->edge_walls[edge].from, grid->edge_walls[edge].to};
        count += inked[grid->cell_tiles[cells[0]]] != inked[grid->cell_tiles[cells[1]]];
    }
    trace_chains(pen, links, count);
    pen_fill(pen, color);
}

void walls_draw(Pen *pen, const Maze *maze, const Look *look)
{
    Walls walls = list_walls(maze, look->is_closed);
    if (look->style == STYLE_CURVES) {
        curved_walls_draw(pen, &walls, look);
    } else {
        if (look->shades_holes) {
            walls_fill_between(pen, false, color_mix(WHITE, look->wall_color, HOLE_TONE));
        }
        if (look->tints_letters) {
            tint_letters(pen, look->ground_color);
        }
        Tips tips = look_is_square(look, maze->grid) ? TIPS_SQUARE : TIPS_ROUND;
        trace_chains(pen, walls.links + walls.outer_count, walls.count - walls.outer_count);
        pen_stroke(pen, look->wall, tips, look->wall_color);
        trace_chains(pen, walls.links, walls.outer_count);
        pen_stroke(pen, look->wall * OUTER_WALL_WEIGHT, tips, look->wall_color);
    }
    g_free(walls.links);
}
