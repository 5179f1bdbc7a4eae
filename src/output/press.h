#pragma once

/* Writes a book's PDFs: workers lay out pages and trace mazes, while this thread draws them. */

#include "output/file_set.h"
#include "output/progress.h"
#include "plan/shelf.h"
#include "render/studio.h"

typedef struct {
    const Shelf *shelf;
    Studio *studio;
    GHashTable *coarse; /* As in Canvas. */
    Progress progress;
} Press;

bool press_print_document(const Press *press, const Document *document, StagedFile *file,
                          GError **error);
bool press_print_cover(const Press *press, StagedFile *file, GError **error);

/* How many threads may hold a plan's mazes at once, within a bounded memory. */
uint32_t press_threads(const Plan *plan, Progress progress);
