#include "figure/curved_walls.h"

#include <string.h>

/* Each corner has one stem: the wall that leads from it towards the outer wall. Every other wall
 * there bends from its own middle into the stem's. With one stem a corner, no sliver is enclosed.
 */
typedef struct {
    Pen *pen;
    const Walls *walls;
    const Network *network;
    uint32_t *stems;
    bool (*is_drawn)[2]; /* For each half of each wall. */
    uint32_t first, end; /* The walls of the weight that is being drawn. */
} WallTracer;

static bool is_at_hand(const WallTracer *tracer, uint32_t wall)
{
    return wall >= tracer->first && wall < tracer->end;
}

/* Gives a stem to every corner that the walls at hand lead to from the root. */
static void spread_stems(WallTracer *tracer, CornerIndex root, CornerIndex *stack)
{
    uint32_t height = 0;
    stack[height++] = root;
    while (height > 0) {
        CornerIndex corner = stack[--height];
        const Hop *hops = network_hops(tracer->network, corner);
        for (uint32_t i = 0; i < network_degree(tracer->network, corner); i++) {
            if (is_at_hand(tracer, hops[i].link) && tracer->stems[hops[i].node] == NO_INDEX) {
                tracer->stems[hops[i].node] = hops[i].link;
                stack[height++] = hops[i].node;
            }
        }
    }
}

static void choose_stems(WallTracer *tracer)
{
    g_autofree CornerIndex *stack = g_new(CornerIndex, tracer->network->node_count);
    for (CornerIndex corner = 0; corner < tracer->network->node_count; corner++) {
        if (tracer->stems[corner] != NO_INDEX) {
            spread_stems(tracer, corner, stack);
        }
    }
    for (uint32_t wall = tracer->first; wall < tracer->end; wall++) {
        CornerIndex root = tracer->walls->links[wall].from;
        if (tracer->stems[root] == NO_INDEX) {
            tracer->stems[root] = wall;
            spread_stems(tracer, root, stack);
        }
    }
}

static bool *half_is_drawn(const WallTracer *tracer, uint32_t wall, CornerIndex corner)
{
    return &tracer->is_drawn[wall][tracer->walls->links[wall].to == corner];
}

static CornerIndex far_corner(const WallTracer *tracer, uint32_t wall, CornerIndex corner)
{
    return tracer->walls->links[wall].from + tracer->walls->links[wall].to - corner;
}

static Waypoint middle_toward(const WallTracer *tracer, uint32_t wall, CornerIndex corner)
{
    return waypoint_along(
        grid_doorway(tracer->pen->grid, (Wall){far_corner(tracer, wall, corner), corner}));
}

static bool is_tip(const WallTracer *tracer, uint32_t wall, CornerIndex corner)
{
    const Hop *hops = network_hops(tracer->network, corner);
    uint32_t count = 0;
    for (uint32_t i = 0; i < network_degree(tracer->network, corner); i++) {
        count += is_at_hand(tracer, hops[i].link);
    }
    return count == 1 && tracer->stems[corner] == wall;
}

/* Goes on from the middle of a wall, stem after stem, until it meets what is drawn already. */
static void flow(WallTracer *tracer, uint32_t wall, CornerIndex corner)
{
    Waypoint from = middle_toward(tracer, wall, corner);
    while (is_at_hand(tracer, wall) && tracer->stems[corner] != wall &&
           !*half_is_drawn(tracer, wall, corner)) {
        *half_is_drawn(tracer, wall, corner) = true;
        wall = tracer->stems[corner];
        corner = far_corner(tracer, wall, corner);
        Waypoint to = middle_toward(tracer, wall, corner);
        pen_bend(tracer->pen, from, to);
        from = to;
    }
}

static void trace_halves(WallTracer *tracer, bool from_tips)
{
    for (uint32_t wall = tracer->first; wall < tracer->end; wall++) {
        Link link = tracer->walls->links[wall];
        for (int half = 0; half < 2; half++) {
            CornerIndex corner = half ? link.to : link.from;
            if (from_tips && is_tip(tracer, wall, corner)) {
                pen_move(tracer->pen, grid_corner(tracer->pen->grid, corner));
                pen_follow(tracer->pen, middle_toward(tracer, wall, corner).at);
                flow(tracer, wall, far_corner(tracer, wall, corner));
            } else if (!from_tips && tracer->stems[corner] != wall &&
                       !*half_is_drawn(tracer, wall, corner)) {
                pen_move(tracer->pen, middle_toward(tracer, wall, corner).at);
                flow(tracer, wall, corner);
            }
        }
    }
}

static void trace(WallTracer *tracer, uint32_t first, uint32_t end)
{
    tracer->first = first;
    tracer->end = end;
    choose_stems(tracer);
    trace_halves(tracer, true);
    trace_halves(tracer, false);
}

void curved_walls_trace(Pen *pen, const Walls *walls, Path **outer, Path **inner)
{
    uint32_t corner_count = pen->grid->corner_count;
    g_autoptr(Network) network = network_new(walls->links, walls->count, corner_count);
    WallTracer tracer = {.pen = pen,
                         .walls = walls,
                         .network = network,
                         .stems = g_new(uint32_t, corner_count),
                         .is_drawn = g_malloc0_n(walls->count, sizeof *tracer.is_drawn)};
    memset(tracer.stems, 0xff, corner_count * sizeof *tracer.stems);
    trace(&tracer, 0, walls->outer_count);
    *outer = pen_lift(pen, MAZE_OUTER);
    trace(&tracer, walls->outer_count, walls->count);
    *inner = pen_lift(pen, MAZE_INNER);
    g_free(tracer.stems);
    g_free(tracer.is_drawn);
}
