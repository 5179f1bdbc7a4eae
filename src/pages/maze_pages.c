#include "pages/maze_pages.h"

#include "base/fill_in.h"
#include "engine/id/maze_id.h"
#include "engine/maze/levels.h"
#include "pages/book_canvas.h"
#include "pages/page_heads.h"
#include "pages/scenery.h"
#include "pages/slot.h"
#include "plan/page_features.h"
#include "plan/wording.h"

/* Mazes that share a page keep their print close, or it could be a neighbour's. All of it moves
 * by one distance, to stay on shared baselines. */
static SlotParts close_up(const PageLayout *layout, uint32_t own_slot)
{
    SlotParts parts = page_layout_slot(layout, own_slot);
    double spare = layout->page->arrangement.count > 1 && layout->features.markers != MARKERS_SCENE
                       ? INFINITY
                       : 0;
    for (uint32_t slot = 0; slot < layout->page->count; slot++) {
        spare = MIN(spare, figure_spare_height(layout->figures->pdata[slot]));
    }
    parts.label.y += MAX(spare, 0) / 2;
    parts.caption.y -= MAX(spare, 0) / 2;
    return parts;
}

static void draw_frame(const PageLayout *layout, Canvas *canvas)
{
    const PlannedChapter *chapter = plan_chapter_of(layout->plan, layout->page->first);
    const PageFormat *format = &layout->document->format;
    PictureTurns paths = chapter->settings->frame.value;
    if (paths.count == 0) {
        return;
    }
    uint32_t in_chapter = layout->plan->mazes[layout->page->first].number - 1 - chapter->first_maze;
    uint32_t turn = in_chapter / chapter->spec.puzzles.count % paths.count;
    FittedFrame fitted = frame_fit(
        &chapter->frames[turn], page_format_frame_area(format, layout->number), format->has_bleed);
    for (uint32_t i = 0; i < fitted.count; i++) {
        canvas->clip = fitted.pieces[i].clip;
        canvas_picture(canvas, paths.items[turn], fitted.pieces[i].box, PICTURE_STRETCHED);
    }
    canvas->clip = (Rect){0};
    canvas->ground = chapter->frames[turn].middle;
}

void puzzle_page_draw(const PageLayout *layout, Canvas *canvas)
{
    const Plan *plan = layout->plan;
    book_canvas_color_walls(canvas, plan_chapter_of(plan, layout->page->first)->settings);
    draw_frame(layout, canvas);
    page_heads_draw_for_puzzles(layout, canvas);

    for (uint32_t slot = 0; slot < layout->page->count; slot++) {
        uint32_t index = layout->page->first + slot;
        const PlannedMaze *maze = &plan->mazes[index];
        const Figure *figure = layout->figures->pdata[slot];
        uint32_t level = maze_store_describe(layout->store, index)->level;
        g_autofree char *label = wording_label(plan, maze, level);
        g_autofree char *id = layout->features.has_id ? maze_id_format(&figure->spec.recipe) : NULL;
        g_autofree char *reference = layout->features.has_reference
                                         ? fill_in_number(plan_phrase(plan, PHRASE_ANSWER_ON_PAGE),
                                                          "page", maze->answer_page)
                                         : NULL;
        SlotText text = {
            .label = label,
            .level = page_features_shows_level(plan, figure->spec.settings) ? level : 0,
            .is_past_levels =
                score_is_past_levels(maze_store_describe(layout->store, index)->score),
            .id = id,
            .reference = reference,
            .fills_width = layout->page->arrangement.columns == 1 &&
                           (layout->features.has_running_head || layout->features.has_name_line ||
                            figure->maze->grid->spec.shape != NULL),
            .linked_page = maze->answer_page};
        SlotParts parts = close_up(layout, slot);
        if (figure->spec.markers == MARKERS_SCENE) {
            text.fills_width = true;
            scenery_draw(figure, layout->features.has_label ? label : NULL, canvas);
        }
        figure_draw(figure, canvas);
        slot_draw_text(&text, &parts, figure, canvas);
    }
}

static char *word_key_note(const PageLayout *layout, uint32_t index, const Figure *figure)
{
    const Plan *plan = layout->plan;
    if (plan->pupils != NULL && figure->spec.recipe.lesson_digest == 0) {
        return fill_in_number(plan_phrase(plan, PHRASE_LEVEL), "n",
                              maze_store_describe(layout->store, index)->level);
    }
    return plan->book->page_numbers.value ? fill_in_number(plan_phrase(plan, PHRASE_PUZZLE_ON_PAGE),
                                                           "page", plan->mazes[index].page)
                                          : NULL;
}

void key_page_draw(const PageLayout *layout, Canvas *canvas)
{
    const Plan *plan = layout->plan;
    page_heads_draw_for_key(layout, canvas);
    for (uint32_t slot = 0; slot < layout->page->count; slot++) {
        uint32_t index = layout->page->first + slot;
        const PlannedMaze *maze = &plan->mazes[index];
        const Figure *figure = layout->figures->pdata[slot];
        g_autofree char *label =
            wording_key_label(plan, maze, maze_store_describe(layout->store, index)->level);
        g_autofree char *note = word_key_note(layout, index, figure);
        g_autofree char *id = layout->features.has_id ? maze_id_format(&figure->spec.recipe) : NULL;
        SlotText text = {.label = label,
                         .note = note,
                         .id = id,
                         .linked_page = layout->document == &plan->main ? maze->page : 0};
        SlotParts parts = close_up(layout, slot);
        figure_draw(figure, canvas);
        slot_draw_text(&text, &parts, figure, canvas);
    }
}
