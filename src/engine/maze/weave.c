/* Works on any algorithm's maze. Each new passage makes one loop, so the maze is rebuilt with the
 * crossings first and its own edges after, and the last edge of each loop is left out. */
#include "engine/maze/weave.h"

#include "engine/maze/joiner.h"

/* Returns the side, in the first half, of a straight corridor that may be crossed, or NO_INDEX. */
static uint32_t find_straight_side(const Joiner *joiner, CellIndex cell)
{
    const Grid *grid = joiner->maze->grid;
    const Step *steps = graph_steps(&grid->graph, cell);
    uint32_t degree = graph_degree(&grid->graph, cell);
    if (grid->on_boundary[cell] || degree != grid->tiling->crossing_sides) {
        return NO_INDEX;
    }
    uint32_t exits = 0;
    uint32_t side = NO_INDEX;
    for (uint32_t i = 0; i < degree; i++) {
        if (joiner->maze->crossings[steps[i].cell] != 0) {
            return NO_INDEX; /* Two crossings side by side are hard to read. */
        }
        exits += joiner->was_open[steps[i].edge];
        if (i < degree / 2 && joiner->was_open[steps[i].edge] &&
            joiner->was_open[steps[i + degree / 2].edge]) {
            side = i;
        }
    }
    return exits == 2 ? side : NO_INDEX;
}

static void try_crossing(Joiner *joiner, CellIndex cell, uint32_t side, Random *random)
{
    Maze *maze = joiner->maze;
    const Step *steps = graph_steps(&maze->grid->graph, cell);
    uint32_t half = maze->grid->tiling->crossing_sides / 2;
    uint32_t other = (side + 1 + random_below(random, half - 1)) % half;
    if (joiner_offer(joiner, steps[side].edge) && joiner_offer(joiner, steps[side + half].edge) &&
        sets_join(joiner->sets, steps[other].cell, steps[other + half].cell)) {
        maze->open[steps[other].edge] = maze->open[steps[other + half].edge] = true;
        maze->crossings[cell] = (Crossing)(1 + (random_chance(random, 50) ? side : other));
        maze->crossing_count++;
    }
}

void weave_maze(Maze *maze, uint32_t percent, const GArray *kept_way, Random *random)
{
    g_autoptr(Joiner) joiner = joiner_new(maze);
    if (kept_way != NULL) {
        joiner_offer_way(joiner, kept_way);
    }
    g_autofree CellIndex *order = random_order(random, maze->grid->graph.cell_count);
    for (uint32_t i = 0; i < maze->grid->graph.cell_count; i++) {
        uint32_t side = find_straight_side(joiner, order[i]);
        /* A small maze that was asked to weave should do so at least once. */
        if (side != NO_INDEX && (random_chance(random, percent) || maze->crossing_count == 0)) {
            try_crossing(joiner, order[i], side, random);
        }
    }
    joiner_offer_earlier(joiner, 100, random);
}
