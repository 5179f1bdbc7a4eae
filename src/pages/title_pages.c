#include "pages/title_pages.h"

#include "base/fill_in.h"
#include "config/art_use.h"
#include "pages/characters.h"
#include "pages/ornament.h"
#include "scene/text.h"

static const double MEASURE_EMS = 32; /* The longest line of prose that reads easily. */
static const double LEAST_ORNAMENT = 0.75 * INCH;
enum { SOLVED_ORNAMENT_CELLS = 150 };

static Type centered(double size, bool is_bold)
{
    return (Type){.size = size, .is_bold = is_bold, .tone = TONE_TEXT, .align = ALIGN_CENTER};
}

static Rect narrowed(Rect area, double width)
{
    return rect_around(rect_center(area), (Size){MIN(width, area.width), area.height});
}

static Rect ornament_box(const PageLayout *layout, Rect room)
{
    Rect body = layout->parts.body;
    double side = MIN(MIN(body.width * 0.62, body.height * 0.44), room.height);
    return rect_around(rect_center(room), (Size){side, side});
}

static void draw_ornament(const PageLayout *layout, Rect room, Canvas *canvas)
{
    Characters characters =
        characters_choose(layout->plan, (MazeRun){layout->page->first, layout->page->count});
    if (room.height >= LEAST_ORNAMENT && characters.count > 0) {
        characters_draw_ring(
            &characters,
            rect_fit((Size){1, 1}, rect_shrink(room, MIN(room.width, room.height) * 0.02)), canvas);
    } else if (room.height >= LEAST_ORNAMENT) {
        uint32_t index =
            ornament_choose(layout->plan, (MazeRun){layout->page->first, layout->page->count});
        g_autoptr(Figure) figure =
            ornament_of_book(layout->plan, layout->store, index, ornament_box(layout, room));
        figure_draw(figure, canvas);
    }
}

void title_page_draw(const PageLayout *layout, Canvas *canvas)
{
    const Settings *book = layout->plan->book;
    Rect area = narrowed(layout->parts.body, layout->parts.body.width * 0.9);
    double height = area.height;
    rect_cut_top(&area, height * 0.1);
    text_stack(canvas, book->title.value, centered(page_layout_display_size(layout, 3.6), true),
               &area, height * 0.26);
    rect_cut_top(&area, height * 0.015);
    text_stack(canvas, book->subtitle.value,
               centered(page_layout_display_size(layout, 1.45), false), &area, height * 0.11);
    rect_cut_bottom(&area, height * 0.04);
    text_draw(canvas, book->author.value, centered(page_layout_display_size(layout, 1.6), false),
              rect_cut_bottom(&area, height * 0.1));
    draw_ornament(layout, rect_shrink(area, height * 0.035), canvas);
}

static void add_paragraph(GString *text, const char *prefix, const char *paragraph)
{
    if (paragraph != NULL) {
        g_string_append_printf(text, "%s%s%s", text->len > 0 ? "\n\n" : "", prefix, paragraph);
    }
}

void copyright_page_draw(const PageLayout *layout, Canvas *canvas)
{
    const Settings *book = layout->plan->book;
    const char *notice = book->copyright.value;
    g_autoptr(GString) text = g_string_new(NULL);
    add_paragraph(text, "", book->title.value);
    /* "2027 A. Writer" is the bare facts; anything else is the author's own wording. */
    if (notice != NULL && g_ascii_isdigit(*notice)) {
        add_paragraph(text, "© ", notice);
        g_string_append_printf(text, "\n%s", plan_phrase(layout->plan, PHRASE_RIGHTS));
    } else {
        add_paragraph(text, "", notice);
    }
    add_paragraph(text, "",
                  config_uses_art_library(layout->plan->config)
                      ? plan_phrase(layout->plan, PHRASE_ART_CREDIT)
                      : NULL);
    add_paragraph(text, "ISBN ", book->isbn.value);
    Type type = {.size = type_small_size(layout->features.text_size) * 1.15,
                 .tone = TONE_TEXT,
                 .anchor = ANCHOR_BOTTOM};
    Rect area = layout->parts.body;
    area.width = MIN(area.width, type.size * MEASURE_EMS * 1.2);
    text_draw(canvas, text->str, type, area);
}

void opening_page_draw(const PageLayout *layout, Canvas *canvas)
{
    const Plan *plan = layout->plan;
    uint32_t chapter_index = plan->mazes[layout->page->first].chapter;
    const PlannedChapter *chapter = &plan->chapters[chapter_index];
    Rect area = narrowed(layout->parts.body, layout->parts.body.width * 0.9);
    double height = area.height;
    rect_cut_top(&area, height * 0.12);
    if (plan->chapter_count > 1) {
        g_autofree char *number =
            fill_in_number(plan_phrase(plan, PHRASE_CHAPTER), "n", chapter_index + 1);
        Type type = centered(page_layout_display_size(layout, 1.2), false);
        type.tone = TONE_QUIET;
        text_stack(canvas, number, type, &area, height * 0.08);
    }
    text_stack(canvas, chapter->name, centered(page_layout_display_size(layout, 2.8), true), &area,
               height * 0.22);
    rect_cut_top(&area, height * 0.025);
    Type prose = centered(page_layout_display_size(layout, 1.1), false);
    prose.is_prose = true;
    area = narrowed(area, prose.size * MEASURE_EMS);
    text_stack(canvas, chapter->settings->intro.value, prose, &area, area.height - height * 0.05);
    rect_cut_bottom(&area, height * 0.06);
    draw_ornament(layout, rect_shrink(area, height * 0.04), canvas);
}

void divider_page_draw(const PageLayout *layout, Canvas *canvas)
{
    Rect area = layout->parts.body;
    double height = area.height;
    rect_cut_top(&area, height * 0.18);
    text_stack(canvas, plan_phrase(layout->plan, PHRASE_ANSWERS),
               centered(page_layout_display_size(layout, 2.8), true), &area, height * 0.22);
    rect_cut_bottom(&area, height * 0.14);
    uint32_t model = ornament_choose(layout->plan, (MazeRun){0, layout->plan->maze_count});
    Recipe recipe =
        ornament_recipe_like(ornament_without_secret(layout->plan, model), SOLVED_ORNAMENT_CELLS);
    FigureSpec spec = ornament_solved_spec(&recipe, layout->plan->book, ornament_box(layout, area));
    g_autoptr(Figure) figure = ornament_new(spec);
    if (figure != NULL) {
        figure_draw(figure, canvas);
    }
}
