#include "pages/bookmarks.h"

#include "plan/wording.h"

enum { MOST_MAZES_LISTED = 1000 }; /* A longer outline helps nobody, and slows viewers. */

typedef struct {
    GArray *bookmarks;
    const Plan *plan;
    const MazeStore *store;
    bool is_in_chapter;
} Outline;

static void clear_bookmark(void *bookmark)
{
    g_free(((Bookmark *)bookmark)->title);
}

static void add(const Outline *outline, bool is_child, const char *title, uint32_t page)
{
    g_array_append_vals(outline->bookmarks, &(Bookmark){g_strdup(title), page, is_child}, 1);
}

static void add_mazes(Outline *outline, const Page *page, uint32_t number)
{
    const Plan *plan = outline->plan;
    const PlannedMaze *first = &plan->mazes[page->first];
    const PlannedChapter *chapter = &plan->chapters[first->chapter];
    if (plan_has_sets(plan)) {
        g_autofree char *owner = wording_set_name(plan, &plan->sets[first->set]);
        if (first->number == 1) {
            add(outline, false, owner, number);
        }
        return;
    }
    if (chapter->name != NULL && page->first == chapter->first_maze) {
        outline->is_in_chapter = true;
        add(outline, false, chapter->name, chapter->first_page);
    }
    for (uint32_t i = 0; plan->maze_count <= MOST_MAZES_LISTED && i < page->count; i++) {
        g_autofree char *label = wording_label(
            plan, first + i, maze_store_describe(outline->store, page->first + i)->level);
        if (*label != '\0') {
            add(outline, outline->is_in_chapter, label, number);
        }
    }
}

GArray *bookmarks_list(const Plan *plan, const MazeStore *store, const Document *document)
{
    Outline outline = {g_array_new(false, false, sizeof(Bookmark)), plan, store, false};
    g_array_set_clear_func(outline.bookmarks, clear_bookmark);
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
            add(&outline, plan->book->answers.value == ANSWERS_CHAPTER && outline.is_in_chapter,
                plan_phrase(plan, PHRASE_ANSWERS), number);
        } else if (page->kind != before &&
                   (page->kind == PAGE_CONTENTS || page->kind == PAGE_HOW_TO_PLAY)) {
            add(&outline, false,
                plan_phrase(plan,
                            page->kind == PAGE_CONTENTS ? PHRASE_CONTENTS : PHRASE_HOW_TO_PLAY),
                number);
        }
        before = page->kind;
    }
    return outline.bookmarks;
}
