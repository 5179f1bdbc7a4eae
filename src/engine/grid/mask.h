#pragma once

#include "engine/grid/silhouette.h"
#include "engine/grid/tiling.h"

/* A mask says, for each tile, whether it is kept. Free it with g_free. */

/* Lays the silhouette on the tiles, as large as it fits, and keeps those that it covers. */
bool *mask_of_ink(const Tiling *tiling, GridSize size, const Silhouette *silhouette);

/* The same in one piece, or empty: specks are dropped, and separate parts are bridged where they
 * come closest. */
bool *mask_from_silhouette(const Tiling *tiling, GridSize size, const Silhouette *silhouette);

/* Tiling units for each pixel of the silhouette in that mask. */
double mask_scale(const Tiling *tiling, GridSize size, const Silhouette *silhouette);

/* Keeps all but a clearing in the middle. Returns NULL if the grid is too small to have one. */
bool *mask_with_clearing(const Tiling *tiling, GridSize size);

/* Marks the tiles that are not kept and can be reached from beyond the rim: all but the holes. */
bool *mask_find_outside(const Tiling *tiling, GridSize size, const bool *kept);
