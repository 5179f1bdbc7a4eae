#pragma once

/* One page of a document, on its way to being drawn. */

#include "plan/shelf.h"
#include "render/figure.h"

typedef struct {
    const Plan *plan;
    const Shelf *shelf;
    const Document *document;
    uint32_t number;
    const Page *page;
    Furniture furniture;
    PageParts parts;
    GPtrArray *figures; /* One for each maze of a puzzle page or a key page. */
} Leaf;

/* Lays the page out and traces its mazes, on any thread. */
Leaf *leaf_new(const Shelf *shelf, const Document *document, uint32_t number);

void leaf_free(Leaf *leaf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Leaf, leaf_free)

/* The canvas's origin is the top left of the page's trim. */
void leaf_draw(const Leaf *leaf, Canvas *canvas);

/* A title may be up to so many times the size of the text, on paper wide enough. */
double leaf_display_size(const Leaf *leaf, double times);
