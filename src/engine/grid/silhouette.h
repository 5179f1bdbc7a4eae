#pragma once

#include "base/geometry.h"

#include <stdbool.h>
#include <stdint.h>

/* A picture reduced to ink or no ink, without specks and cropped to the ink. Immutable. */
typedef struct {
    uint32_t width, height, ink_count;
    double radius;        /* From the middle to the farthest ink. */
    double thickness;     /* Of its typical stroke, in pixels. */
    uint32_t least_cells; /* Along the longer side, for it to be recognized. */
    bool is_lettering;
    uint32_t *ink_before; /* A summed-area table of (width + 1) x (height + 1). */
} Silhouette;

/* ink has width x height entries, row by row. Returns NULL if there is none worth keeping. */
Silhouette *silhouette_new(const bool *ink, uint32_t width, uint32_t height);

void silhouette_free(Silhouette *silhouette);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Silhouette, silhouette_free)

/* Whether at least half of a box, in pixels, is ink. The box may reach outside the picture. */
bool silhouette_covers(const Silhouette *silhouette, Rect box);

static inline Size silhouette_size(const Silhouette *silhouette)
{
    return (Size){silhouette->width, silhouette->height};
}
