#pragma once

#include <stdint.h>

/* A binary heap over the caller's array. GLib's sorted containers allocate for each item. */
typedef struct {
    uint32_t *items;
    uint32_t count;
} MinHeap;

static inline void min_heap_push(MinHeap *heap, uint32_t item)
{
    uint32_t at = heap->count++;
    for (; at > 0 && heap->items[(at - 1) / 2] > item; at = (at - 1) / 2) {
        heap->items[at] = heap->items[(at - 1) / 2];
    }
    heap->items[at] = item;
}

static inline uint32_t min_heap_pop(MinHeap *heap)
{
    uint32_t least = heap->items[0];
    uint32_t last = heap->items[--heap->count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < heap->count; child = 2 * at + 1) {
        /* Just past the end lies `last` itself, which stops the loop if it is chosen. */
        child += heap->items[child + 1] < heap->items[child];
        if (heap->items[child] >= last) {
            break;
        }
        heap->items[at] = heap->items[child];
        at = child;
    }
    heap->items[at] = last;
    return least;
}
