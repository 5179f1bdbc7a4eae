#include "render/curved_walls.h"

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
} Thicket;

static bool is_at_hand(const Thicket *thicket, uint32_t wall)
{
    return wall >= thicket->first && wall < thicket->end;
}

/* Gives a stem to every corner that the walls at hand lead to from the root. */
static void spread_stems(Thicket *thicket, CornerIndex root, CornerIndex *stack)
{
    uint32_t height = 0;
    stack[height++] = root;
    while (height > 0) {
        CornerIndex corner = stack[--height];
        const Hop *hops = network_hops(thicket->network, corner);
        for (uint32_t i = 0; i < network_degree(thicket->network, corner); i++) {
            if (is_at_hand(thicket, hops[i].link) && thicket->stems[hops[i].node] == NO_INDEX) {
                thicket->stems[hops[i].node] = hops[i].link;
                stack[height++] = hops[i].node;
            }
        }
    }
}

static void choose_stems(Thicket *thicket)
{
    g_autofree CornerIndex *stack = g_new(CornerIndex, thicket->network->node_count);
    for (CornerIndex corner = 0; corner < thicket->network->node_count; corner++) {
        if (thicket->stems[corner] != NO_INDEX) {
            spread_stems(thicket, corner, stack);
        }
    }
    for (uint32_t wall = thicket->first; wall < thicket->end; wall++) {
        CornerIndex root = thicket->walls->links[wall].from;
        if (thicket->stems[root] == NO_INDEX) {
            thicket->stems[root] = wall;
            spread_stems(thicket, root, stack);
        }
    }
}

static bool *half_is_drawn(const Thicket *thicket, uint32_t wall, CornerIndex corner)
{
    return &thicket->is_drawn[wall][thicket->walls->links[wall].to == corner];
}

static CornerIndex far_corner(const Thicket *thicket, uint32_t wall, CornerIndex corner)
{
    return thicket->walls->links[wall].from + thicket->walls->links[wall].to - corner;
}

static Waypoint middle_toward(const Thicket *thicket, uint32_t wall, CornerIndex corner)
{
    return waypoint_along(
        grid_doorway(thicket->pen->grid, (Wall){far_corner(thicket, wall, corner), corner}));
}

static bool is_tip(const Thicket *thicket, uint32_t wall, CornerIndex corner)
{
    const Hop *hops = network_hops(thicket->network, corner);
    uint32_t count = 0;
    for (uint32_t i = 0; i < network_degree(thicket->network, corner); i++) {
        count += is_at_hand(thicket, hops[i].link);
    }
    return count == 1 && thicket->stems[corner] == wall;
}

/* Goes on from the middle of a wall, stem after stem, until it meets what is drawn already. */
static void flow(Thicket *thicket, uint32_t wall, CornerIndex corner)
{
    Waypoint from = middle_toward(thicket, wall, corner);
    while (is_at_hand(thicket, wall) && thicket->stems[corner] != wall &&
           !*half_is_drawn(thicket, wall, corner)) {
        *half_is_drawn(thicket, wall, corner) = true;
        wall = thicket->stems[corner];
        corner = far_corner(thicket, wall, corner);
        Waypoint to = middle_toward(thicket, wall, corner);
        pen_bend(thicket->pen, from, to);
        from = to;
    }
}

static void trace_halves(Thicket *thicket, bool from_tips)
{
    for (uint32_t wall = thicket->first; wall < thicket->end; wall++) {
        Link link = thicket->walls->links[wall];
        for (int half = 0; half < 2; half++) {
            CornerIndex corner = half ? link.to : link.from;
            if (from_tips && is_tip(thicket, wall, corner)) {
                pen_move(thicket->pen, grid_corner(thicket->pen->grid, corner));
                pen_follow(thicket->pen, middle_toward(thicket, wall, corner).at);
                flow(thicket, wall, far_corner(thicket, wall, corner));
            } else if (!from_tips && thicket->stems[corner] != wall &&
                       !*half_is_drawn(thicket, wall, corner)) {
                pen_move(thicket->pen, middle_toward(thicket, wall, corner).at);
                flow(thicket, wall, corner);
            }
        }
    }
}

static void trace(Thicket *thicket, uint32_t first, uint32_t end)
{
    thicket->first = first;
    thicket->end = end;
    choose_stems(thicket);
    trace_halves(thicket, true);
    trace_halves(thicket, false);
}

void curved_walls_draw(Pen *pen, const Walls *walls, const Look *look)
{
    uint32_t corner_count = pen->grid->corner_count;
    g_autoptr(Network) network = network_new(walls->links, walls->count, corner_count);
    Thicket thicket = {.pen = pen,
                       .walls = walls,
                       .network = network,
                       .stems = g_new(uint32_t, corner_count),
                       .is_drawn = g_malloc0_n(walls->count, sizeof *thicket.is_drawn)};
    memset(thicket.stems, 0xff, corner_count * sizeof *thicket.stems);
    trace(&thicket, 0, walls->outer_count);
    pen_stroke(pen, look->wall * OUTER_WALL_WEIGHT, TIPS_ROUND, look->wall_color);
    trace(&thicket, walls->outer_count, walls->count);
    pen_stroke(pen, look->wall, TIPS_ROUND, look->wall_color);
    g_free(thicket.stems);
    g_free(thicket.is_drawn);
}
