#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* SplitMix64. Seeds and printed IDs depend on every value that this file gives: never alter one. */
typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random)
{
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* Uniform from 0 to bound - 1, by Lemire's multiply and reject. */
static inline uint32_t random_below(Random *random, uint32_t bound)
{
    for (;;) {
        uint64_t product = (random_next(random) >> 32) * bound;
        uint32_t low = (uint32_t)product;
        if (bound < 2 || low >= bound || low >= (0U - bound) % bound) {
            return (uint32_t)(product >> 32);
        }
    }
}

static inline bool random_chance(Random *random, uint32_t percent)
{
    return random_below(random, 100) < percent;
}

static inline uint64_t hash_number(uint64_t hash, uint64_t number)
{
    Random mixer = {hash};
    mixer.state = random_next(&mixer) ^ number;
    return random_next(&mixer);
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length);
uint64_t hash_text(uint64_t hash, const char *text);

void random_shuffle(Random *random, uint32_t *items, uint32_t count);

/* Returns the numbers from 0 to count - 1 in a random order. Free with g_free. */
uint32_t *random_order(Random *random, uint32_t count);
