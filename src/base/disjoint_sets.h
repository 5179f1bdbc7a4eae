#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Union-find. An item's entry is its parent or, at a root, minus the size of its set. */
typedef int32_t DisjointSets;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DisjointSets, g_free)

static inline DisjointSets *sets_new(uint32_t count)
{
    DisjointSets *sets = g_new(DisjointSets, count);
    for (uint32_t i = 0; i < count; i++) {
        sets[i] = -1;
    }
    return sets;
}

static inline uint32_t sets_find(DisjointSets *sets, uint32_t item)
{
    while (sets[item] >= 0) {
        int32_t parent = sets[item];
        if (sets[parent] >= 0) {
            sets[item] = sets[parent];
        }
        item = (uint32_t)sets[item];
    }
    return item;
}

static inline uint32_t sets_size(DisjointSets *sets, uint32_t item)
{
    return (uint32_t)-sets[sets_find(sets, item)];
}

/* Returns false if the two were in one set already. */
static inline bool sets_join(DisjointSets *sets, uint32_t first, uint32_t second)
{
    first = sets_find(sets, first);
    second = sets_find(sets, second);
    if (first == second) {
        return false;
    }
    uint32_t larger = sets[first] <= sets[second] ? first : second;
    uint32_t smaller = first + second - larger;
    sets[larger] += sets[smaller];
    sets[smaller] = (int32_t)larger;
    return true;
}
