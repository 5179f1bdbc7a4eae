#include "figure/network.h"

#include "engine/grid/tiling.h"

Network *network_new(const Link *links, uint32_t link_count, uint32_t node_count)
{
    /* Counted two places on, the sums serve as cursors and are left as the first hops. */
    uint32_t *first = g_new0(uint32_t, (size_t)node_count + 2);
    for (uint32_t i = 0; i < link_count; i++) {
        first[links[i].from + 2]++;
        first[links[i].to + 2]++;
    }
    for (uint32_t node = 0; node < node_count; node++) {
        first[node + 2] += first[node + 1];
    }
    Hop *hops = g_new(Hop, 2 * (size_t)link_count);
    for (uint32_t i = 0; i < link_count; i++) {
        hops[first[links[i].from + 1]++] = (Hop){links[i].to, i};
        hops[first[links[i].to + 1]++] = (Hop){links[i].from, i};
    }
    Network network = {node_count, link_count, first, hops};
    return g_memdup2(&network, sizeof network);
}

void network_free(Network *network)
{
    if (network != NULL) {
        g_free(network->first_hop);
        g_free(network->hops);
        g_free(network);
    }
}

typedef struct {
    const Network *network;
    bool *is_taken;      /* For each link. */
    uint8_t *links_left; /* For each node. */
    GArray *chains;
} Chainer;

/* Nodes are numbered along rows and rings, so a straight line keeps one stride. */
static const Hop *choose_hop(const Chainer *chainer, uint32_t node, uint32_t stride, bool may_turn)
{
    const Hop *hops = network_hops(chainer->network, node);
    const Hop *turn = NULL;
    for (uint32_t i = network_degree(chainer->network, node); i-- > 0;) {
        if (!chainer->is_taken[hops[i].link]) {
            if (hops[i].node - node == stride) {
                return &hops[i];
            }
            turn = &hops[i];
        }
    }
    return may_turn ? turn : NULL;
}

static void add_chain(Chainer *chainer, uint32_t node)
{
    g_array_append_vals(chainer->chains, &(Hop){node, NO_INDEX}, 1);
    const Hop *hop = choose_hop(chainer, node, 0, true);
    while (hop != NULL) {
        g_array_append_vals(chainer->chains, hop, 1);
        chainer->is_taken[hop->link] = true;
        chainer->links_left[node]--;
        uint32_t stride = hop->node - node;
        node = hop->node;
        /* Where an even number is left, some other chain can pass through unbroken. */
        hop = choose_hop(chainer, node, stride, --chainer->links_left[node] % 2 == 1);
    }
}

GArray *network_chain(const Network *network)
{
    g_autofree bool *is_taken = g_new0(bool, network->link_count);
    g_autofree uint8_t *links_left = g_new(uint8_t, network->node_count);
    Chainer chainer = {network, is_taken, links_left,
                       g_array_sized_new(false, false, sizeof(Hop), network->link_count / 2 * 3)};
    for (uint32_t node = 0; node < network->node_count; node++) {
        links_left[node] = (uint8_t)network_degree(network, node);
    }
    /* Loose ends go first, and those that they leave next. The rest lies on loops, which start at a
     * fork where they have one, as the end of a chain cannot be rounded. */
    for (int pass = 0; pass < 4; pass++) {
        for (uint32_t node = 0; node < network->node_count; node++) {
            bool may_start_loop = pass == 3 || (pass == 2 && network_degree(network, node) > 2);
            while (links_left[node] == 1 || (may_start_loop && links_left[node] > 0)) {
                add_chain(&chainer, node);
            }
        }
    }
    return chainer.chains;
}

uint32_t network_chain_end(const GArray *chains, uint32_t first)
{
    uint32_t end = first + 1;
    while (end < chains->len && g_array_index(chains, Hop, end).link != NO_INDEX) {
        end++;
    }
    return end;
}
