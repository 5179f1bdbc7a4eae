#include "output/bookmarks.h"

#include "plan/wording.h"

#include <cairo-pdf.h>

enum { MOST_MAZES_LISTED = 1000 }; /* A longer outline helps nobody, and slows viewers. */

typedef struct {
    cairo_surface_t *pdf;
    const Shelf *shelf;
    const Plan *plan;
    int parent; /* Of the mazes. */
} Outline;

static int add(const Outline *outline, int parent, const char *name, uint32_t page)
{
    g_autofree char *target = g_strdup_printf("page=%u pos=[0 0]", page);
    return cairo_pdf_surface_add_outline(outline->pdf, parent, name, target, 0);
}

static void add_mazes(Outline *outline, const Page *page, uint32_t number)
{
    const Plan *plan = outline->plan;
    const PlannedMaze *first = &plan->mazes[page->first];
    const PlannedChapter *chapter = &plan->chapters[first->chapter];
    if (plan_has_sets(plan)) {
        g_autofree char *owner = wording_set_name(plan, &plan->sets[first->set]);
        if (first->number == 1) {
            add(outline, CAIRO_PDF_OUTLINE_ROOT, owner, number);
        }
        return;
    }
    if (chapter->name != NULL && page->first == chapter->first_maze) {
        outline->parent = add(outline, CAIRO_PDF_OUTLINE_ROOT, chapter->name, chapter->first_page);
    }
    for (uint32_t i = 0; plan->maze_count <= MOST_MAZES_LISTED && i < page->count; i++) {
        g_autofree char *label =
            wording_label(plan, first + i, outline->shelf->mazes[page->first + i]->level);
        if (*label != '\0') {
            add(outline, outline->parent, label, number);
        }
    }
}

static void describe(cairo_surface_t *pdf, const Settings *book)
{
    if (book->title.value != NULL) {
        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, book->title.value);
    }
    if (book->author.value != NULL) {
        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_AUTHOR, book->author.value);
    }
}

void bookmarks_add(cairo_surface_t *pdf, const Shelf *shelf, const Document *document)
{
    const Plan *plan = shelf->plan;
    Outline outline = {pdf, shelf, plan, CAIRO_PDF_OUTLINE_ROOT};
    describe(pdf, plan->book);
    PageKind before = PAGE_EMPTY;
    for (uint32_t number = 1; !document->format.is_booklet && number <= document->pages->len;
         number++) {
        const Page *page = document_page(document, number);
        bool starts_key = page->kind == PAGE_KEY_DIVIDER ||
                          (page->kind == PAGE_KEY && before != PAGE_KEY &&
                           before != PAGE_KEY_DIVIDER && plan->book->answers.value != ANSWERS_BACK);
        if (page->kind == PAGE_PUZZLES) {
            add_mazes(&outline, page, number);
        } else if (starts_key) {
            add(&outline,
                plan->book->answers.value == ANSWERS_CHAPTER ? outline.parent
                                                             : CAIRO_PDF_OUTLINE_ROOT,
                plan_phrase(plan, PHRASE_ANSWERS), number);
        } else if (page->kind != before &&
                   (page->kind == PAGE_CONTENTS || page->kind == PAGE_HOW_TO_PLAY)) {
            add(&outline, CAIRO_PDF_OUTLINE_ROOT,
                plan_phrase(plan,
                            page->kind == PAGE_CONTENTS ? PHRASE_CONTENTS : PHRASE_HOW_TO_PLAY),
                number);
        }
        before = page->kind;
    }
}
