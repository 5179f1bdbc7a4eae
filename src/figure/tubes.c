#include "figure/tubes.h"

#include "figure/network.h"
#include "figure/passage.h"

/* An outline is a wide dark stroke with a narrower white one on top. Where both are cut off square,
 * the dark one stops short by this share of a corridor, or its edge would show as a hairline. */
static const double SEAM = 0.02;
static const double GATE_SEAM =
    0.06; /* The white runs so far past the ground's edge, for the same reason. */

typedef struct {
    Pen *pen;
    const Maze *maze;
    const Look *look;
} Tubes;

uint32_t tubes_count_doors(const Maze *maze, const Look *look, CellIndex cell)
{
    bool has_gate = (cell == maze->start.cell && look_opens(look, maze->start)) ||
                    (cell == maze->finish.cell && look_opens(look, maze->finish));
    return maze_count_exits(maze, cell) + (has_gate ? 2 : 0);
}

Point tubes_cell_middle(const Maze *maze, const Look *look, CellIndex cell)
{
    const Grid *grid = maze->grid;
    uint32_t doors = tubes_count_doors(maze, look, cell);
    if (!look_is_curved(look, grid) || doors > 2) {
        return grid_cell_center(grid, cell);
    }
    const Step *steps = graph_steps(&grid->graph, cell);
    Waypoint exits[MOST_SIDES] = {0};
    for (uint32_t i = 0, count = 0; i < graph_degree(&grid->graph, cell); i++) {
        if (maze->open[steps[i].edge]) {
            exits[count++] = passage_exit(grid, steps[i].edge, cell);
        }
    }
    return doors == 1 ? passage_landing(grid, cell, exits[0].at)
                      : waypoints_halfway(waypoint_reversed(exits[0]), exits[1]);
}

static GArray *chain_corridors(const Maze *maze)
{
    const Graph *graph = &maze->grid->graph;
    g_autofree Link *links = g_new(Link, graph->edge_count);
    uint32_t count = 0;
    for (EdgeIndex edge = 0; edge < graph->edge_count; edge++) {
        if (maze->open[edge]) {
            links[count++] = (Link){graph->edge_cells[edge][0], graph->edge_cells[edge][1]};
        }
    }
    g_autoptr(Network) network = network_new(links, count, graph->cell_count);
    return network_chain(network);
}

/* Only a plain bend is rounded: a fork is drawn through its center, so that no branch looks like
 * the main way. */
static void trace_chain(const Tubes *tubes, const Hop *chain, uint32_t length)
{
    Pen *pen = tubes->pen;
    const Grid *grid = pen->grid;
    Waypoint entry = {0};
    for (uint32_t i = 0; i + 1 < length; i++) {
        CellIndex cell = chain[i].node;
        Waypoint exit =
            passage_exit(grid, graph_edge_between(&grid->graph, cell, chain[i + 1].node), cell);
        uint32_t doors = tubes_count_doors(tubes->maze, tubes->look, cell);
        if (i == 0) {
            pen_move(pen, doors == 1 ? passage_landing(grid, cell, exit.at)
                                     : grid_cell_center(grid, cell));
            passage_leave(pen, cell, exit.at);
        } else if (doors == 2 && pen->is_curved) {
            pen_bend(pen, entry, exit);
        } else {
            passage_enter(pen, cell);
            passage_leave(pen, cell, exit.at);
        }
        entry = exit;
    }
    CellIndex last = chain[length - 1].node;
    if (tubes_count_doors(tubes->maze, tubes->look, last) == 1) {
        pen_follow(pen, passage_landing(grid, last, entry.at));
    } else {
        passage_enter(pen, last);
    }
}

static void trace_corridors(const Tubes *tubes)
{
    g_autoptr(GArray) chains = chain_corridors(tubes->maze);
    const Hop *hops = &g_array_index(chains, Hop, 0);
    for (uint32_t first = 0, end = 0; first < chains->len; first = end) {
        end = network_chain_end(chains, first);
        trace_chain(tubes, hops + first, end - first);
    }
}

static Waypoint drawn_back(const Tubes *tubes, Waypoint exit, double seam)
{
    exit.at = point_toward(exit.at, exit.heading, -seam * tubes->pen->grid->tiling->corridor);
    return exit;
}

static void trace_gates(const Tubes *tubes, double seam)
{
    const MazeEnd ends[] = {tubes->maze->start, tubes->maze->finish};
    const Grid *grid = tubes->pen->grid;
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        if (look_opens(tubes->look, ends[i])) {
            pen_move(tubes->pen, grid_cell_center(grid, ends[i].cell));
            passage_leave(tubes->pen, ends[i].cell,
                          drawn_back(tubes, passage_gate(grid, ends[i]), seam).at);
        }
    }
}

static void trace_bridges(const Tubes *tubes, double seam)
{
    const Maze *maze = tubes->maze;
    const Grid *grid = maze->grid;
    for (CellIndex cell = 0; cell < grid->graph.cell_count; cell++) {
        if (maze->crossings[cell] != 0) {
            EdgeIndex in = graph_steps(&grid->graph, cell)[maze->crossings[cell] - 1].edge;
            EdgeIndex out = maze_step_through(maze, cell, in).edge;
            Waypoint from = drawn_back(tubes, passage_exit(grid, in, cell), seam);
            pen_move(tubes->pen, from.at);
            pen_bend(tubes->pen, waypoint_reversed(from),
                     drawn_back(tubes, passage_exit(grid, out, cell), seam));
        }
    }
}

static Paint choose_paint(const Look *look, const Grid *grid, bool is_outline)
{
    double lane = grid->tiling->lane;
    return is_outline ? (Paint){look->wall_tone, lane + look->wall, CAP_BUTT}
                      : (Paint){TONE_PAPER, lane - look->wall, CAP_BUTT};
}

void tubes_draw_corridors(Pen *pen, const Maze *maze, const Look *look)
{
    const Tubes tubes = {pen, maze, look};
    if (!pen->skips_named) {
        trace_corridors(&tubes);
    }
    g_autoptr(Path) corridors = pen_lift(pen, MAZE_INNER);
    LineCap cap = look_is_square(look, maze->grid) ? CAP_SQUARE : CAP_ROUND;
    for (int i = 0; i < 2; i++) {
        Paint paint = choose_paint(look, maze->grid, i == 0);
        pen_paint(pen, corridors, (Paint){paint.tone, paint.width, cap});
        trace_gates(&tubes, i == 0 ? 0 : -GATE_SEAM);
        pen_stroke(pen, MAZE_UNNAMED, paint);
    }
}

void tubes_draw_bridges(Pen *pen, const Maze *maze, const Look *look)
{
    for (int i = 0; maze->crossing_count > 0 && i < 2; i++) {
        if (!pen->skips_named) {
            trace_bridges(&(Tubes){pen, maze, look}, i == 0 ? SEAM : 0);
        }
        pen_stroke(pen, i == 0 ? MAZE_BRIDGE_EDGES : MAZE_BRIDGES,
                   choose_paint(look, maze->grid, i == 0));
    }
}
