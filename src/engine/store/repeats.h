#pragma once

#include "engine/store/maze_cache.h"

/* Returns, as a rising GArray of uint32_t, a run of a book's mazes and the earlier ones that they
 * might repeat. Only those must be made to know which mazes the run has. */
GArray *repeats_list_needed(MazeCache *cache, const MazeSpec *specs, uint32_t first,
                            uint32_t count);
