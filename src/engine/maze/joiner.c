#include "engine/maze/joiner.h"

Joiner *joiner_new(Maze *maze)
{
    Joiner *joiner = g_new(Joiner, 1);
    *joiner = (Joiner){maze, maze->open, sets_new(maze->grid->graph.cell_count)};
    maze->open = g_new0(bool, maze->grid->graph.edge_count);
    return joiner;
}

void joiner_free(Joiner *joiner)
{
    g_free(joiner->was_open);
    g_free(joiner->sets);
    g_free(joiner);
}

bool joiner_offer(Joiner *joiner, EdgeIndex edge)
{
    const CellIndex *cells = joiner->maze->grid->graph.edge_cells[edge];
    bool *open = &joiner->maze->open[edge];
    *open = *open || sets_join(joiner->sets, cells[0], cells[1]);
    return *open;
}

void joiner_offer_way(Joiner *joiner, const GArray *way)
{
    for (uint32_t i = 1; i < way->len; i++) {
        joiner_offer(joiner, g_array_index(way, Step, i).edge);
    }
}

void joiner_offer_earlier(Joiner *joiner, uint32_t percent, Random *random)
{
    uint32_t count = joiner->maze->grid->graph.edge_count;
    g_autofree EdgeIndex *order = random_order(random, count);
    for (uint32_t i = 0; i < count; i++) {
        if (joiner->was_open[order[i]] && random_chance(random, percent)) {
            joiner_offer(joiner, order[i]);
        }
    }
}

void joiner_offer_all(Joiner *joiner, Random *random)
{
    uint32_t count = joiner->maze->grid->graph.edge_count;
    g_autofree EdgeIndex *order = random_order(random, count);
    for (uint32_t i = 0; i < count; i++) {
        joiner_offer(joiner, order[i]);
    }
}
