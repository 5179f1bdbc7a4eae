#pragma once

/* The parts of one page, and its mazes in their places. */

#include "engine/store/maze_store.h"
#include "figure/figure_drawing.h"
#include "plan/plan.h"

typedef struct {
    const Plan *plan;
    const MazeStore *store;
    const Document *document;
    uint32_t number;
    const Page *page;
    PageFeatures features;
    PageParts parts;
    GPtrArray *figures; /* One for each maze of a puzzle page or a key page. */
} PageLayout;

/* Lays a page out and places its mazes, on any thread. */
PageLayout *page_layout_new(const Plan *plan, const MazeStore *store, const Document *document,
                            uint32_t number);
void page_layout_free(PageLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PageLayout, page_layout_free)

/* Traces its mazes, on any thread. In the PDF of a whole document, a key uses the walls of its
 * puzzle where that is in the same one. */
void page_layout_trace(PageLayout *layout, bool is_for_whole_pdf);

SlotParts page_layout_slot(const PageLayout *layout, uint32_t slot);

/* Where a maze stands on its puzzle page. */
Rect page_layout_puzzle_box(const Plan *plan, uint32_t maze);

/* A title may be up to so many times the size of the text, on paper wide enough. */
double page_layout_display_size(const PageLayout *layout, double times);
