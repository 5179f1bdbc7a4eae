#include "pages/page_layout.h"

#include "plan/page_features.h"

SlotParts page_layout_slot(const PageLayout *layout, uint32_t slot)
{
    return layout_slot_parts(layout_slot(layout->parts.body, layout->page->arrangement, slot),
                             &layout->features);
}

Rect page_layout_puzzle_box(const Plan *plan, uint32_t maze)
{
    const PlannedChapter *chapter = plan_chapter_of(plan, maze);
    uint32_t page = plan->mazes[maze].page;
    Rect body = layout_page(page_features_puzzle_area(chapter, &plan->main.format, page),
                            &chapter->features)
                    .body;
    Rect slot =
        layout_slot(body, chapter->spec.puzzles, maze - document_page(&plan->main, page)->first);
    return layout_slot_parts(slot, &chapter->features).figure;
}

static Figure *place_figure(const PageLayout *layout, uint32_t slot)
{
    uint32_t index = layout->page->first + slot;
    const PlannedChapter *chapter = plan_chapter_of(layout->plan, index);
    Recipe recipe = maze_store_recipe(layout->store, index);
    FigureSpec spec =
        figure_spec(&recipe, chapter->settings, page_layout_slot(layout, slot).figure);
    spec.turn = layout->plan->mazes[index].turn;
    if (layout->page->kind == PAGE_KEY) {
        spec.markers = page_features_of_key(layout->plan, chapter).markers;
        spec.solution = SOLUTION_AS_KEY;
    }
    return figure_new(spec, maze_store_get(layout->store, index));
}

PageLayout *page_layout_new(const Plan *plan, const MazeStore *store, const Document *document,
                            uint32_t number)
{
    const Page *page = document_page(document, number);
    PageLayout *layout = g_new(PageLayout, 1);
    *layout = (PageLayout){.plan = plan,
                           .store = store,
                           .document = document,
                           .number = number,
                           .page = page,
                           .features = page_features_of_prose(plan),
                           .figures = g_ptr_array_new_with_free_func((GDestroyNotify)figure_free)};
    Rect area = page_format_live_area(&document->format, number);
    if (page->kind == PAGE_PUZZLES) {
        const PlannedChapter *chapter = plan_chapter_of(plan, page->first);
        layout->features = chapter->features;
        area = page_features_puzzle_area(chapter, &document->format, number);
    } else if (page->kind == PAGE_KEY) {
        layout->features = page_features_of_key(plan, plan_chapter_of(plan, page->first));
    }
    layout->parts = layout_page(area, &layout->features);
    for (uint32_t i = 0; page_shows_mazes(page) && i < page->count; i++) {
        g_ptr_array_add(layout->figures, place_figure(layout, i));
    }
    return layout;
}

void page_layout_trace(PageLayout *layout, bool is_for_whole_pdf)
{
    bool is_shared = is_for_whole_pdf && layout->plan->key.pages->len == 0;
    for (uint32_t i = 0; i < layout->figures->len; i++) {
        WallSharing sharing = {layout->page->first + i + 1, layout->page->kind == PAGE_KEY};
        figure_trace(layout->figures->pdata[i], is_shared ? sharing : (WallSharing){0});
    }
}

void page_layout_free(PageLayout *layout)
{
    if (layout != NULL) {
        g_ptr_array_unref(layout->figures);
        g_free(layout);
    }
}

double page_layout_display_size(const PageLayout *layout, double times)
{
    Rect body = layout->parts.body;
    double usual = MIN(body.width, body.height * 0.8) / 42; /* About 12 pt on Letter. */
    return MAX(times * usual, MIN(times, 1.6) * layout->features.text_size);
}
