#include "render/contents_page.h"

#include "plan/furniture.h"
#include "render/text.h"

static const double MEASURE_EMS = 30, LEADER_EMS = 0.45;

typedef struct {
    const char *name;
    uint32_t chapter_number, page; /* The first is 0 for the key. */
} Entry;

static Entry entry_at(const Plan *plan, uint32_t index)
{
    if (index == plan->chapter_count) {
        return (Entry){plan_phrase(plan, PHRASE_ANSWERS), 0, plan->first_key_page};
    }
    return (Entry){plan->chapters[index].name, index + 1, plan->chapters[index].first_page};
}

static void draw_leader(Canvas *canvas, double from, double to, double y, double size)
{
    double pitch = size * LEADER_EMS;
    /* Dots fall on one lattice, so that they line up from row to row. */
    for (int i = (int)ceil(from / pitch); i * pitch < to; i++) {
        canvas_add_disc(canvas, (Point){i * pitch, y}, MAX(size * 0.05, 0.45));
    }
    canvas_fill(canvas, QUIET);
}

static void draw_entry(Canvas *canvas, Entry entry, double size, Rect row)
{
    canvas_link(canvas, row, entry.page);
    g_autofree char *page = g_strdup_printf("%u", entry.page);
    g_autofree char *number =
        entry.chapter_number > 0 ? g_strdup_printf("%u", entry.chapter_number) : NULL;
    Rect page_box =
        text_draw(canvas, page, (Type){size, .color = BLACK, .align = ALIGN_RIGHT}, row);
    text_draw(canvas, number, (Type){size, .color = QUIET}, row);
    Rect name_room =
        rect_inset(row, (Insets){.left = 2 * size, .right = page_box.width + 2 * size});
    Rect name_box =
        text_draw(canvas, entry.name, (Type){size, .color = BLACK, .may_shorten = true}, name_room);
    draw_leader(canvas, rect_right(name_box) + size / 2, page_box.x - size / 2,
                text_baseline(rect_center(row).y, size) - size * 0.05, size);
}

void contents_page_draw(const Leaf *leaf, Canvas *canvas)
{
    const Plan *plan = leaf->plan;
    Rect area = leaf->parts.body;
    Rect head = rect_cut_top(&area, area.height * CONTENTS_HEADING_SHARE);
    Type heading = {leaf_display_size(leaf, 2.2), .is_bold = true, .color = BLACK,
                    .align = ALIGN_CENTER, .anchor = ANCHOR_BOTTOM};
    text_draw(canvas, plan_phrase(plan, PHRASE_CONTENTS), heading,
              rect_inset(head, (Insets){.bottom = head.height * 0.2}));
    /* A short list may spread out, but a list of several pages keeps one measure throughout. */
    uint32_t rows = leaf->page->first == 0 ? leaf->page->count : furniture_contents_rows(plan);
    double pitch = MIN(area.height / rows, leaf_display_size(leaf, 1.15) * 2.5);
    double size = MAX(pitch / 2.5, leaf->furniture.text_size);
    area = rect_around(rect_center(area), (Size){MIN(area.width, size * MEASURE_EMS), area.height});
    for (uint32_t i = 0; i < leaf->page->count; i++) {
        draw_entry(canvas, entry_at(plan, leaf->page->first + i), size, rect_cut_top(&area, pitch));
    }
}
