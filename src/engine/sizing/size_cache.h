#pragma once

/* Chooses a size once for each kind of maze, however many of that kind a book has. */

#include "engine/sizing/sizing.h"

typedef GHashTable SizeCache;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SizeCache, g_hash_table_unref)

/* Bit n stands for level n. */
typedef uint32_t LevelSet;

SizeCache *size_cache_new(void);

/* As sizing_choose. A goal of score 0 becomes the usual level, the highest that fits, or none. */
bool size_cache_choose(SizeCache *cache, const Fitting *fitting, Goal *goal, GridSize *size);

LevelSet size_cache_levels_in_reach(SizeCache *cache, const Fitting *fitting);
