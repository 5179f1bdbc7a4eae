#include "engine/grid/mask.h"

#include "base/disjoint_sets.h"

enum { SPECK_RATIO = 100, FEWEST_CORRIDORS_FOR_CLEARING = 11 };

typedef struct {
    const Tiling *tiling;
    GridSize size;
    uint32_t count;
    bool *kept;
} Mask;

static DisjointSets *find_parts(const Mask *mask)
{
    DisjointSets *parts = sets_new(mask->count);
    for (TileIndex tile = 0; tile < mask->count; tile++) {
        TileSide sides[MOST_SIDES];
        uint32_t count = mask->kept[tile] ? mask->tiling->sides(mask->size, tile, sides) : 0;
        for (uint32_t i = 0; i < count; i++) {
            if (sides[i].beyond < tile && mask->kept[sides[i].beyond]) {
                sets_join(parts, tile, sides[i].beyond);
            }
        }
    }
    return parts;
}

static void drop_specks(const Mask *mask, DisjointSets *parts)
{
    uint32_t largest = 0;
    for (TileIndex tile = 0; tile < mask->count; tile++) {
        largest = MAX(largest, sets_size(parts, tile));
    }
    for (TileIndex tile = 0; tile < mask->count; tile++) {
        mask->kept[tile] &= sets_size(parts, tile) > MAX(1, largest / SPECK_RATIO);
    }
}

static void keep_way_back(const Mask *mask, const TileIndex *came_from, TileIndex tile)
{
    for (; !mask->kept[tile]; tile = came_from[tile]) {
        mask->kept[tile] = true;
    }
}

/* All parts spread at one pace. Where two that are still apart first touch is their bridge. */
static void bridge_parts(const Mask *mask, DisjointSets *parts)
{
    g_autofree TileIndex *came_from = g_new(TileIndex, mask->count);
    g_autofree TileIndex *queue = g_new(TileIndex, mask->count);
    uint32_t queued = 0;
    uint32_t apart = 0;
    for (TileIndex tile = 0; tile < mask->count; tile++) {
        came_from[tile] = mask->kept[tile] ? tile : NO_INDEX;
        if (mask->kept[tile]) {
            queue[queued++] = tile;
            apart += sets_find(parts, tile) == tile;
        } else {
            parts[tile] = -1;
        }
    }
    for (uint32_t done = 0; done < queued && apart > 1; done++) {
        TileIndex tile = queue[done];
        TileSide sides[MOST_SIDES];
        uint32_t count = mask->tiling->sides(mask->size, tile, sides);
        for (uint32_t i = 0; i < count; i++) {
            TileIndex next = sides[i].beyond;
            if (next == NO_INDEX || !sets_join(parts, tile, next)) {
                continue;
            }
            if (came_from[next] == NO_INDEX) {
                came_from[next] = tile;
                queue[queued++] = next;
            } else {
                keep_way_back(mask, came_from, tile);
                keep_way_back(mask, came_from, next);
                apart--;
            }
        }
    }
}

double mask_scale(const Tiling *tiling, GridSize size, const Silhouette *silhouette)
{
    Size extent = tiling->extent(size);
    return tiling->is_round ? extent.width / 2 / silhouette->radius
                            : size_fit(silhouette_size(silhouette), extent);
}

static Point offset_from_middle(const Tiling *tiling, GridSize size, TileIndex tile)
{
    Size extent = tiling->extent(size);
    return point_minus(tiling->center(size, tile), (Point){extent.width / 2, extent.height / 2});
}

bool *mask_of_ink(const Tiling *tiling, GridSize size, const Silhouette *silhouette)
{
    uint32_t count = (uint32_t)tiling->count_tiles(size);
    bool *kept = g_new0(bool, count);
    double pixels = 1 / mask_scale(tiling, size, silhouette);
    Point middle = {silhouette->width / 2.0, silhouette->height / 2.0};
    Size sample = {tiling->clearance * pixels, tiling->clearance * pixels};
    for (TileIndex tile = 0; tile < count; tile++) {
        Point center = point_toward(middle, offset_from_middle(tiling, size, tile), pixels);
        kept[tile] = silhouette_covers(silhouette, rect_around(center, sample));
    }
    return kept;
}

bool *mask_from_silhouette(const Tiling *tiling, GridSize size, const Silhouette *silhouette)
{
    Mask mask = {tiling, size, (uint32_t)tiling->count_tiles(size),
                 mask_of_ink(tiling, size, silhouette)};
    g_autoptr(DisjointSets) parts = find_parts(&mask);
    drop_specks(&mask, parts);
    bridge_parts(&mask, parts);
    return mask.kept;
}

bool *mask_with_clearing(const Tiling *tiling, GridSize size)
{
    Size extent = tiling->extent(size);
    double across = MIN(extent.width, extent.height);
    if (across < FEWEST_CORRIDORS_FOR_CLEARING * tiling->corridor) {
        return NULL;
    }
    double radius = MAX(1.6 * tiling->corridor, 0.06 * across);
    uint32_t count = (uint32_t)tiling->count_tiles(size);
    Mask mask = {tiling, size, count, g_new(bool, count)};
    for (TileIndex tile = 0; tile < count; tile++) {
        Point offset = offset_from_middle(tiling, size, tile);
        double distance = tiling == &SQUARE_TILING ? MAX(fabs(offset.x), fabs(offset.y))
                                                   : sqrt(point_dot(offset, offset));
        mask.kept[tile] = distance > radius;
    }
    return mask.kept;
}

bool *mask_find_outside(const Tiling *tiling, GridSize size, const bool *kept)
{
    uint32_t count = (uint32_t)tiling->count_tiles(size);
    const uint32_t beyond_rim = count;
    g_autoptr(DisjointSets) spaces = sets_new(count + 1);
    for (TileIndex tile = 0; tile < count; tile++) {
        TileSide sides[MOST_SIDES];
        uint32_t side_count = kept[tile] ? 0 : tiling->sides(size, tile, sides);
        for (uint32_t i = 0; i < side_count; i++) {
            if (sides[i].beyond == NO_INDEX || !kept[sides[i].beyond]) {
                sets_join(spaces, tile, MIN(sides[i].beyond, beyond_rim));
            }
        }
    }
    bool *outside = g_new(bool, count);
    for (TileIndex tile = 0; tile < count; tile++) {
        outside[tile] = sets_find(spaces, tile) == sets_find(spaces, beyond_rim);
    }
    return outside;
}
