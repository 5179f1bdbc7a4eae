#include "engine/maze/swap.h"

#include <stdlib.h>

/* Looking at a wall is far cheaper than surveying the maze that opening it would give. */
enum { FEWEST_LOOKS = 24, CELLS_FOR_EACH_LOOK = 12 };

typedef struct {
    EdgeIndex edge;
    uint32_t visits[2];
    const Standing *sides[2];
} WallView;

/* Looks at a random wall. Returns false unless it parts two different places on the solution, or
 * branches that leave from them. */
static bool look_at_wall(const Maze *maze, const Survey *survey, Random *random, WallView *view)
{
    const Graph *graph = &maze->grid->graph;
    view->edge = random_below(random, graph->edge_count);
    if (maze->open[view->edge] || maze_touches_crossing(maze, view->edge)) {
        return false;
    }
    for (size_t side = 0; side < 2; side++) {
        view->visits[side] = survey->walk->visit_of[graph->edge_cells[view->edge][side]];
        view->sides[side] = &survey->standings[view->visits[side]];
    }
    return view->sides[0]->anchor != view->sides[1]->anchor;
}

static uint32_t count_looks(const Maze *maze)
{
    return FEWEST_LOOKS + maze->grid->graph.cell_count / CELLS_FOR_EACH_LOOK;
}

bool swap_reroute(const Maze *maze, const Survey *survey, int64_t growth, Random *random,
                  Swap *swap)
{
    int64_t least_error = INT64_MAX;
    for (uint32_t looks = count_looks(maze); looks > 0 && least_error > 0; looks--) {
        WallView view;
        if (!look_at_wall(maze, survey, random, &view)) {
            continue;
        }
        uint32_t leaves = MIN(view.sides[0]->anchor, view.sides[1]->anchor);
        uint32_t skipped = MAX(view.sides[0]->anchor, view.sides[1]->anchor) - leaves;
        int64_t detour = (int64_t)view.sides[0]->distance + view.sides[1]->distance + 1;
        int64_t error = llabs(detour - skipped - growth);
        if (error >= least_error) {
            continue;
        }
        EdgeIndex closed = survey->solution[leaves + 1 + random_below(random, skipped)].edge;
        if (!maze_touches_crossing(maze, closed)) {
            least_error = error;
            *swap = (Swap){view.edge, closed};
        }
    }
    return least_error < INT64_MAX;
}

bool swap_regraft(const Maze *maze, const Survey *survey, Random *random, Swap *swap)
{
    for (uint32_t looks = count_looks(maze); looks > 0; looks--) {
        WallView view;
        uint32_t side = random_below(random, 2);
        if (!look_at_wall(maze, survey, random, &view) || view.sides[side]->distance == 0) {
            continue;
        }
        /* The nearer the solution the cut is made, the more of the branch moves. */
        const Visit *visit = &survey->walk->visits[view.visits[side]];
        for (uint32_t climb = random_below(random, view.sides[side]->distance); climb > 0;
             climb--) {
            visit = &survey->walk->visits[visit->parent];
        }
        if (!maze_touches_crossing(maze, visit->edge)) {
            *swap = (Swap){view.edge, visit->edge};
            return true;
        }
    }
    return false;
}

/* Climbs from a visit towards the solution for as long as what hangs below is at most `most`. */
static uint32_t find_cut(const Survey *survey, uint32_t visit, uint32_t most)
{
    for (;;) {
        uint32_t parent = survey->walk->visits[visit].parent;
        if (survey->standings[parent].distance == 0 || survey->standings[parent].size > most) {
            return visit;
        }
        visit = parent;
    }
}

bool swap_split_largest(const Maze *maze, const Survey *survey, Random *random, Swap *swap)
{
    uint32_t most = 1 + random_below(random, survey->largest_branch + 1) * 3 / 4;
    uint32_t moved = 0;
    for (uint32_t looks = 2 * count_looks(maze); looks > 0; looks--) {
        WallView view;
        if (!look_at_wall(maze, survey, random, &view)) {
            continue;
        }
        size_t side = view.sides[1]->anchor == survey->largest_anchor;
        if (view.sides[side]->anchor != survey->largest_anchor || view.sides[side]->distance == 0) {
            continue;
        }
        uint32_t cut = find_cut(survey, view.visits[side], most);
        uint32_t size = survey->standings[cut].size;
        EdgeIndex closed = survey->walk->visits[cut].edge;
        if (size > moved && size <= most && !maze_touches_crossing(maze, closed)) {
            moved = size;
            *swap = (Swap){view.edge, closed};
        }
    }
    return moved > 0;
}
