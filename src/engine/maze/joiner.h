#pragma once

#include "base/disjoint_sets.h"
#include "base/random.h"
#include "engine/maze/maze.h"

/* Rebuilds a maze from nothing, out of edges offered in order of preference, and keeps it free of
 * loops. Offer enough, and it is perfect again. */
typedef struct {
    Maze *maze;
    bool *was_open; /* The maze as it stood before. */
    DisjointSets *sets;
} Joiner;

/* Closes every edge of the maze. */
Joiner *joiner_new(Maze *maze);

void joiner_free(Joiner *joiner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Joiner, joiner_free)

/* Opens the edge unless that makes a loop. Returns whether it is open now. */
bool joiner_offer(Joiner *joiner, EdgeIndex edge);

/* Offers each edge of a way, as maze_solve returns it. */
void joiner_offer_way(Joiner *joiner, const GArray *way);

/* Offers, in a random order, that share of the edges that were open before. */
void joiner_offer_earlier(Joiner *joiner, uint32_t percent, Random *random);

/* Offers every edge, in a random order. */
void joiner_offer_all(Joiner *joiner, Random *random);
