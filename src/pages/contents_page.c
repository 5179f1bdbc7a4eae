#include "pages/contents_page.h"

#include "plan/page_features.h"
#include "scene/text.h"

static const double HEADING_SHARE = 0.25; /* Of the height of the page. */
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
    Path *dots = path_new();
    /* Dots fall on one lattice, so that they line up from row to row. */
    for (int i = (int)ceil(from / pitch); i * pitch < to; i++) {
        path_add_dot(dots, (Point){i * pitch, y});
    }
    canvas_stroke(canvas, dots, MAX(size * 0.1, 0.9), TONE_QUIET);
}

static void draw_entry(Canvas *canvas, Entry entry, double size, Rect row)
{
    canvas_link(canvas, row, entry.page);
    g_autofree char *page = g_strdup_printf("%u", entry.page);
    g_autofree char *number =
        entry.chapter_number > 0 ? g_strdup_printf("%u", entry.chapter_number) : NULL;
    Rect page_box =
        text_draw(canvas, page, (Type){size, .tone = TONE_TEXT, .align = ALIGN_RIGHT}, row);
    text_draw(canvas, number, (Type){size, .tone = TONE_QUIET}, row);
    Rect name_room =
        rect_inset(row, (Insets){.left = 2 * size, .right = page_box.width + 2 * size});
    Rect name_box = text_draw(canvas, entry.name,
                              (Type){size, .tone = TONE_TEXT, .may_shorten = true}, name_room);
    draw_leader(canvas, rect_right(name_box) + size / 2, page_box.x - size / 2,
                text_baseline(rect_center(row).y, size) - size * 0.05, size);
}

void contents_page_draw(const PageLayout *layout, Canvas *canvas)
{
    const Plan *plan = layout->plan;
    Rect area = layout->parts.body;
    Rect head = rect_cut_top(&area, area.height * HEADING_SHARE);
    Type heading = {page_layout_display_size(layout, 2.2), .is_bold = true, .tone = TONE_TEXT,
                    .align = ALIGN_CENTER, .anchor = ANCHOR_BOTTOM};
    text_draw(canvas, plan_phrase(plan, PHRASE_CONTENTS), heading,
              rect_inset(head, (Insets){.bottom = head.height * 0.2}));
    /* A short list may spread out, but a list of several pages keeps one measure throughout. */
    uint32_t rows =
        layout->page->first == 0 ? layout->page->count : reference_contents_rows(&plan->reference);
    double pitch = MIN(area.height / rows, page_layout_display_size(layout, 1.15) * 2.5);
    double size = MAX(pitch / 2.5, layout->features.text_size);
    area = rect_around(rect_center(area), (Size){MIN(area.width, size * MEASURE_EMS), area.height});
    for (uint32_t i = 0; i < layout->page->count; i++) {
        draw_entry(canvas, entry_at(plan, layout->page->first + i), size,
                   rect_cut_top(&area, pitch));
    }
}
