#pragma once

/* Nodes joined by links, as corners are by walls and cells by corridors, and the long chains in
 * which a pen can draw them. */

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t from, to;
} Link;

/* One way out of a node. */
typedef struct {
    uint32_t node, link;
} Hop;

typedef struct {
    uint32_t node_count, link_count;
    uint32_t *first_hop; /* Node n owns the hops from [n] up to, not at, [n + 1], in link order. */
    Hop *hops;
} Network;

Network *network_new(const Link *links, uint32_t link_count, uint32_t node_count);

void network_free(Network *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Network, network_free)

static inline const Hop *network_hops(const Network *network, uint32_t node)
{
    return &network->hops[network->first_hop[node]];
}

static inline uint32_t network_degree(const Network *network, uint32_t node)
{
    return network->first_hop[node + 1] - network->first_hop[node];
}

/* Returns a GArray of Hop that takes each link once, in as few and as straight chains as it can.
 * A hop whose link is NO_INDEX starts a chain. */
GArray *network_chain(const Network *network);

/* The index just past the chain that starts at `first`. */
uint32_t network_chain_end(const GArray *chains, uint32_t first);
