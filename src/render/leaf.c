#include "render/leaf.h"

#include "plan/furniture.h"
#include "render/contents_page.h"
#include "render/how_to_play_page.h"
#include "render/maze_pages.h"
#include "render/sketch_page.h"
#include "render/text.h"
#include "render/title_pages.h"

static const struct {
    void (*draw)(const Leaf *leaf, Canvas *canvas);
    bool shows_number;
} KINDS[PAGE_KIND_COUNT] = {
    [PAGE_EMPTY] = {NULL, false},
    [PAGE_TITLE] = {title_page_draw, false},
    [PAGE_COPYRIGHT] = {copyright_page_draw, false},
    [PAGE_CONTENTS] = {contents_page_draw, true},
    [PAGE_HOW_TO_PLAY] = {how_to_play_page_draw, true},
    [PAGE_OPENING] = {opening_page_draw, true},
    [PAGE_PUZZLES] = {puzzle_page_draw, true},
    [PAGE_KEY_DIVIDER] = {divider_page_draw, true},
    [PAGE_KEY] = {key_page_draw, true},
    [PAGE_SKETCH] = {sketch_page_draw, true},
};

Leaf *leaf_new(const Shelf *shelf, const Document *document, uint32_t number)
{
    const Plan *plan = shelf->plan;
    const Page *page = document_page(document, number);
    Leaf *leaf = g_new(Leaf, 1);
    *leaf = (Leaf){.plan = plan,
                   .shelf = shelf,
                   .document = document,
                   .number = number,
                   .page = page,
                   .furniture = furniture_of_prose(plan),
                   .figures = g_ptr_array_new_with_free_func((GDestroyNotify)figure_free)};
    Rect area = page_format_live_area(&document->format, number);
    if (page->kind == PAGE_PUZZLES) {
        const PlannedChapter *chapter = plan_chapter_of(plan, page->first);
        leaf->furniture = chapter->furniture;
        area = furniture_puzzle_area(chapter, &document->format, number);
    } else if (page->kind == PAGE_KEY) {
        leaf->furniture = furniture_of_key(plan, plan_chapter_of(plan, page->first));
    }
    leaf->parts = layout_page(area, &leaf->furniture);
    for (uint32_t i = 0; (page->kind == PAGE_PUZZLES || page->kind == PAGE_KEY) && i < page->count;
         i++) {
        g_ptr_array_add(leaf->figures, maze_page_figure_new(leaf, i));
    }
    return leaf;
}

void leaf_free(Leaf *leaf)
{
    if (leaf != NULL) {
        g_ptr_array_unref(leaf->figures);
        g_free(leaf);
    }
}

static void draw_number(const Leaf *leaf, Canvas *canvas)
{
    g_autofree char *number = g_strdup_printf("%u", leaf->number);
    Type type = {.size = layout_small_size(leaf->furniture.text_size) * 1.15,
                 .is_bold = true,
                 .color = BLACK,
                 .align = leaf->number % 2 == 1 ? ALIGN_RIGHT : ALIGN_LEFT,
                 .anchor = ANCHOR_BOTTOM};
    text_draw(canvas, number, type, leaf->parts.foot);
}

void leaf_draw(const Leaf *leaf, Canvas *canvas)
{
    PageKind kind = leaf->page->kind;
    if (KINDS[kind].draw != NULL) {
        canvas_mark_page(canvas, leaf->number);
        KINDS[kind].draw(leaf, canvas);
    }
    if (KINDS[kind].shows_number && leaf->furniture.has_page_number) {
        draw_number(leaf, canvas);
    }
}

double leaf_display_size(const Leaf *leaf, double times)
{
    Rect body = leaf->parts.body;
    double usual = MIN(body.width, body.height * 0.8) / 42; /* About 12 pt on Letter. */
    return MAX(times * usual, MIN(times, 1.6) * leaf->furniture.text_size);
}
