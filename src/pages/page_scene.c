#include "pages/page_scene.h"

#include "pages/book_canvas.h"
#include "pages/contents_page.h"
#include "pages/how_to_play_page.h"
#include "pages/maze_pages.h"
#include "pages/ornament.h"
#include "pages/sketch_page.h"
#include "pages/title_pages.h"
#include "scene/text.h"

static const struct {
    const char *name;
    void (*draw)(const PageLayout *layout, Canvas *canvas);
    bool shows_number;
} KINDS[PAGE_KIND_COUNT] = {
    [PAGE_EMPTY] = {"empty", NULL, false},
    [PAGE_TITLE] = {"title", title_page_draw, false},
    [PAGE_COPYRIGHT] = {"copyright", copyright_page_draw, false},
    [PAGE_CONTENTS] = {"contents", contents_page_draw, true},
    [PAGE_HOW_TO_PLAY] = {"how to play", how_to_play_page_draw, true},
    [PAGE_OPENING] = {"chapter opening", opening_page_draw, true},
    [PAGE_PUZZLES] = {"mazes", puzzle_page_draw, true},
    [PAGE_KEY_DIVIDER] = {"answers title", divider_page_draw, true},
    [PAGE_KEY] = {"answers", key_page_draw, true},
    [PAGE_SKETCH] = {"a grid to draw on", sketch_page_draw, true},
};

const char *page_kind_name(PageKind kind)
{
    return KINDS[kind].name;
}

MazeRun page_needs_mazes(const Plan *plan, const Page *page)
{
    if (page->kind == PAGE_TITLE || page->kind == PAGE_OPENING) {
        return (MazeRun){ornament_choose(plan, (MazeRun){page->first, page->count}), 1};
    }
    return page_shows_mazes(page) ? (MazeRun){page->first, page->count} : (MazeRun){0, 0};
}

static void draw_number(const PageLayout *layout, Canvas *canvas)
{
    g_autofree char *number = g_strdup_printf("%u", layout->number);
    Type type = {.size = type_small_size(layout->features.text_size) * 1.15,
                 .is_bold = true,
                 .tone = TONE_TEXT,
                 .align = layout->number % 2 == 1 ? ALIGN_RIGHT : ALIGN_LEFT,
                 .anchor = ANCHOR_BOTTOM};
    text_draw(canvas, number, type, layout->parts.foot);
}

Scene *page_scene_new(const PageLayout *layout, Assets *assets, GError **error)
{
    Canvas canvas =
        book_canvas_start(layout->plan->config, assets, book_color_space(layout->plan->book));
    PageKind kind = layout->page->kind;
    if (KINDS[kind].draw != NULL) {
        KINDS[kind].draw(layout, &canvas);
    }
    if (KINDS[kind].shows_number && layout->features.has_page_number) {
        draw_number(layout, &canvas);
    }
    return canvas_finish(&canvas, page_format_media(&layout->document->format, layout->number),
                         error);
}
