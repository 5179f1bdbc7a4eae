#pragma once

/* Hash tables whose keys are lists of numbers. */

#include "base/random.h"

#include <glib.h>
#include <string.h>

enum { VALUE_KEY_LENGTH = 12 };

typedef struct {
    uint64_t numbers[VALUE_KEY_LENGTH];
} ValueKey;

static inline uint64_t value_key_pair(uint32_t first, uint32_t second)
{
    return (uint64_t)first << 32 | second;
}

static inline uint64_t value_key_double(double number)
{
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

static inline guint value_key_hash(const void *key)
{
    return (guint)hash_bytes(0, key, sizeof(ValueKey));
}

static inline gboolean value_key_equal(const void *first, const void *second)
{
    return memcmp(first, second, sizeof(ValueKey)) == 0;
}

/* The table owns its keys, which come from g_memdup2. */
static inline GHashTable *value_key_table_new(GDestroyNotify free_value)
{
    return g_hash_table_new_full(value_key_hash, value_key_equal, g_free, free_value);
}
