#include "figure/tints.h"

#include "engine/grid/mask.h"
#include "figure/walls.h"

static const double HOLE_LIGHTNESS = 0.65;

static Waypoint middle_of(const Grid *grid, Hop from, Hop to)
{
    return waypoint_along(grid_doorway(grid, (Wall){from.node, to.node}));
}

/* From the middle of each wall to the next one's, as curved walls run. */
static void trace_rounded(Pen *pen, const GArray *edges)
{
    g_autoptr(Network) network =
        network_new((const Link *)edges->data, edges->len, pen->grid->corner_count);
    g_autoptr(GArray) chains = network_chain(network);
    const Hop *hops = (const Hop *)chains->data;
    for (uint32_t first = 0, end = 0; first < chains->len; first = end) {
        end = network_chain_end(chains, first);
        Waypoint from = middle_of(pen->grid, hops[end - 2], hops[end - 1]);
        pen_move(pen, from.at);
        for (uint32_t i = first + 1; i < end; i++) {
            Waypoint to = middle_of(pen->grid, hops[i - 1], hops[i]);
            pen_bend(pen, from, to);
            from = to;
        }
    }
}

static void fill_within(Pen *pen, const GArray *edges, const Look *look, Tone tone)
{
    if (edges->len == 0) {
        return;
    }
    if (!pen->skips_named && look->style != STYLE_LINES) {
        trace_rounded(pen, edges);
    } else if (!pen->skips_named) {
        walls_trace(pen, (const Link *)edges->data, edges->len);
    }
    pen_fill(pen, MAZE_TINT, tone);
}

static void add_edge_if(bool is_wanted, GArray *edges, Wall wall)
{
    if (is_wanted) {
        g_array_append_vals(edges, &(Link){wall.from, wall.to}, 1);
    }
}

static void fill_boundary(Pen *pen, const Look *look, bool with_outer, Tone tone)
{
    const Grid *grid = pen->grid;
    g_autoptr(GArray) edges = g_array_new(false, false, sizeof(Link));
    for (uint32_t i = 0; i < grid->boundary_count; i++) {
        add_edge_if(with_outer || !grid->boundary[i].faces_outside, edges, grid->boundary[i].wall);
    }
    fill_within(pen, edges, look, tone);
}

/* Letters are thin and their bridges confuse them. With a tint, a name reads at a glance. */
static void fill_letters(Pen *pen, const Look *look)
{
    const Grid *grid = pen->grid;
    g_autofree bool *inked = mask_of_ink(grid->tiling, grid->spec.size, grid->spec.shape);
    g_autoptr(GArray) edges = g_array_new(false, false, sizeof(Link));
    for (uint32_t i = 0; i < grid->boundary_count; i++) {
        add_edge_if(inked[grid_cell_tile(grid, grid->boundary[i].cell)], edges,
                    grid->boundary[i].wall);
    }
    for (EdgeIndex edge = 0; edge < grid->graph.edge_count; edge++) {
        const CellIndex *cells = grid->graph.edge_cells[edge];
        add_edge_if(inked[grid_cell_tile(grid, cells[0])] != inked[grid_cell_tile(grid, cells[1])],
                    edges, grid->edge_walls[edge]);
    }
    fill_within(pen, edges, look, look->ground_tone);
}

void tints_draw(Pen *pen, const Look *look)
{
    if (look->is_outlined) {
        fill_boundary(pen, look, true, look->ground_tone);
    } else if (look->shades_holes) {
        fill_boundary(pen, look, false,
                      TONE(look->wall_tone.role, MAX(HOLE_LIGHTNESS, look->wall_tone.lightness)));
    } else if (look->tints_letters) {
        fill_letters(pen, look);
    }
}
