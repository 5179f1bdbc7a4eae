#include "book/rehearsal.h"

#include "media/cairo_cleanup.h"
#include "render/cover.h"
#include "render/leaf.h"

/* In cells. A maze's label and caption cost about as much as tracing so many. */
enum { MOST_WORK = 1000000, WORK_OF_TEXT = 500 };

static uint64_t work_of(const Shelf *shelf, const Page *page)
{
    bool shows_mazes = page->kind == PAGE_PUZZLES || page->kind == PAGE_KEY;
    uint64_t work = 0;
    for (uint32_t i = 0; shows_mazes && i < page->count; i++) {
        work += WORK_OF_TEXT + shelf->mazes[page->first + i]->cells;
    }
    return work;
}

static bool rehearse_document(const Shelf *shelf, const Document *document, Canvas *canvas,
                              GError **error)
{
    uint64_t work[PAGE_KIND_COUNT] = {0};
    uint32_t pages = document->pages->len;
    /* In the order of printing, so that the same fault is met first. */
    for (uint32_t place = 0; place < pages; place++) {
        uint32_t number = page_format_page_at(&document->format, place, pages);
        const Page *page = document_page(document, number);
        work[page->kind] += work_of(shelf, page);
        if (work[page->kind] <= MOST_WORK) {
            g_autoptr(Leaf) leaf = leaf_new(shelf, document, number);
            leaf_draw(leaf, canvas);
        }
        if (!canvas_check(canvas, error)) {
            return false;
        }
    }
    return true;
}

bool rehearse(const Job *job, GError **error)
{
    const Plan *plan = job->plan;
    g_autoptr(cairo_surface_t) nothing = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 0, 0);
    g_autoptr(cairo_t) cr = cairo_create(nothing);
    Canvas canvas = canvas_for(cr, job->studio, plan->config);
    if (plan->book->cover.value) {
        Canvas outside = canvas;
        cover_draw(job->shelf, &outside);
        if (!canvas_check(&outside, error)) {
            return false;
        }
    }
    return rehearse_document(job->shelf, &plan->main, &canvas, error) &&
           rehearse_document(job->shelf, &plan->key, &canvas, error);
}
