#include "plan/pagination.h"

#include <string.h>

/* Returns its number. */
static uint32_t add_page(Document *document, PageKind kind, uint32_t first, uint32_t count)
{
    g_array_append_vals(document->pages, &(Page){kind, first, count, {0}}, 1);
    return document->pages->len;
}

static uint32_t add_maze_page(Document *document, Page page)
{
    return g_array_append_val(document->pages, page)->len;
}

static void turn_to_right_page(Document *document)
{
    if (document->pages->len % 2 == 1) {
        add_page(document, PAGE_EMPTY, 0, 0);
    }
}

uint32_t pagination_count_entries(const Plan *plan)
{
    return plan->chapter_count + (plan->book->answers.value == ANSWERS_END);
}

static void add_front_matter(Plan *plan)
{
    const bool *has = plan->book->front_matter.value.has;
    Document *book = &plan->main;
    if (has[PART_TITLE]) {
        add_page(book, PAGE_TITLE, 0, plan->maze_count);
    }
    if (has[PART_COPYRIGHT]) {
        add_page(book, PAGE_COPYRIGHT, 0, 0);
    }
    turn_to_right_page(book);
    uint32_t entries = has[PART_CONTENTS] ? pagination_count_entries(plan) : 0;
    uint32_t rows = reference_contents_rows(&plan->reference);
    for (uint32_t first = 0; first < entries; first += rows) {
        add_page(book, PAGE_CONTENTS, first, MIN(rows, entries - first));
    }
    if (has[PART_HOW_TO_PLAY]) {
        add_page(book, PAGE_HOW_TO_PLAY, 0, 0);
    }
}

static bool wants_most(const Plan *plan, uint32_t maze)
{
    return plan_chapter_of(plan, maze)->settings->answers_per_page.value.count == MOST_LEGIBLE &&
           plan->book->answers.value != ANSWERS_BACK;
}

/* Answers share a page if they are arranged alike or, under `most`, at the size that the hardest
 * of them needs. Returns false if the next one must start a new page. */
static bool add_next_answer(const Plan *plan, Page *page)
{
    uint32_t next = page->first + page->count;
    Arrangement own = plan->mazes[next].key;
    bool is_free = wants_most(plan, page->first);
    bool is_alike =
        is_free ? wants_most(plan, next) : memcmp(&own, &page->arrangement, sizeof own) == 0;
    if (!is_alike || page->count >= MIN(own.count, page->arrangement.count)) {
        return false;
    }
    page->arrangement = own.count < page->arrangement.count ? own : page->arrangement;
    page->count++;
    return true;
}

static void add_key(Plan *plan, Document *document, uint32_t first, uint32_t end)
{
    while (first < end) {
        Page page = {PAGE_KEY, first, 0, plan->mazes[first].key};
        while (first < end && add_next_answer(plan, &page)) {
            plan->mazes[first++].answer_page = document->pages->len + 1;
        }
        add_maze_page(document, page);
    }
}

static void add_puzzle_page(Plan *plan, uint32_t first, uint32_t count)
{
    Document *book = &plan->main;
    bool has_key_on_back = plan->book->answers.value == ANSWERS_BACK;
    if (plan->book->one_sided.value || has_key_on_back) {
        turn_to_right_page(book);
    }
    uint32_t page = add_maze_page(
        book, (Page){PAGE_PUZZLES, first, count, plan_chapter_of(plan, first)->spec.puzzles});
    for (uint32_t i = first; i < first + count; i++) {
        plan->mazes[i].page = page;
    }
    if (has_key_on_back) {
        add_key(plan, book, first, first + count);
    } else if (plan->book->one_sided.value) {
        turn_to_right_page(book);
    }
}

static void add_chapter(Plan *plan, PlannedChapter *chapter, uint32_t first)
{
    uint32_t end = first + chapter->count;
    uint32_t opening = 0;
    if (plan->book->front_matter.value.has[PART_OPENINGS]) {
        turn_to_right_page(&plan->main);
        opening = add_page(&plan->main, PAGE_OPENING, first, chapter->count);
    }
    for (uint32_t i = first; i < end; i += chapter->spec.puzzles.count) {
        add_puzzle_page(plan, i, MIN(chapter->spec.puzzles.count, end - i));
    }
    chapter->first_page = opening ? opening : plan->mazes[chapter->first_maze].page;
    if (plan->book->answers.value == ANSWERS_CHAPTER) {
        add_key(plan, &plan->main, first, end);
    }
}

static void add_key_at_end(Plan *plan)
{
    Document *book = &plan->main;
    bool has_divider = plan->book->front_matter.value.has[PART_TITLE];
    /* Printed on both sides, the key must not land on the back of a pupil's sheet. */
    if (has_divider || plan_has_sets(plan)) {
        turn_to_right_page(book);
    }
    plan->first_key_page = book->pages->len + 1;
    if (has_divider) {
        add_page(book, PAGE_KEY_DIVIDER, 0, 0);
    }
    add_key(plan, book, 0, plan->maze_count);
}

static void pad(Plan *plan, uint32_t wanted)
{
    Document *book = &plan->main;
    const Printer *printer = printer_of(plan->book->printer.value);
    uint32_t multiple = plan->book->booklet.value ? 4 : printer->is_shop ? 2 : 1;
    uint32_t pages = book->pages->len;
    pages += printer->ends_empty && document_page(book, pages)->kind != PAGE_EMPTY;
    pages = (MAX(pages, wanted) + multiple - 1) / multiple * multiple;
    while (book->pages->len < pages) {
        bool is_outside_back = multiple > 1 && book->pages->len + 1 == pages;
        add_page(book, is_outside_back ? PAGE_EMPTY : PAGE_SKETCH, 0, 0);
    }
}

void paginate(Plan *plan, uint32_t wanted)
{
    g_array_set_size(plan->main.pages, 0);
    g_array_set_size(plan->key.pages, 0);
    add_front_matter(plan);
    for (uint32_t first = 0; first < plan->maze_count;) {
        for (uint32_t i = 0; i < plan->chapter_count; first += plan->chapters[i++].count) {
            add_chapter(plan, &plan->chapters[i], first);
        }
        if (plan->book->duplex.value) {
            turn_to_right_page(&plan->main);
        }
    }
    if (plan->book->answers.value == ANSWERS_END) {
        add_key_at_end(plan);
    } else if (plan->book->answers.value == ANSWERS_SEPARATE) {
        add_key(plan, &plan->key, 0, plan->maze_count);
    }
    pad(plan, wanted);
    plan->main.format = page_format_of_book(plan->book, plan->main.pages->len);
    plan->key.format = page_format_of_sheets(plan->book);
}
