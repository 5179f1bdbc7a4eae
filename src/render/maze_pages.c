#include "render/maze_pages.h"

#include "base/fill_in.h"
#include "engine/id/maze_id.h"
#include "plan/furniture.h"
#include "plan/wording.h"
#include "render/page_heads.h"
#include "render/slot.h"

SlotParts puzzle_slot(const Plan *plan, uint32_t index)
{
    const PlannedChapter *chapter = plan_chapter_of(plan, index);
    uint32_t page = plan->mazes[index].page;
    Rect area = furniture_puzzle_area(chapter, &plan->main.format, page);
    Rect body = layout_page(area, &chapter->furniture).body;
    uint32_t slot = index - document_page(&plan->main, page)->first;
    return layout_slot_parts(layout_slot(body, chapter->puzzles, slot), &chapter->furniture);
}

static SlotParts key_slot(const Leaf *leaf, uint32_t slot)
{
    Arrangement keys = plan_chapter_of(leaf->plan, leaf->page->first)->keys;
    return layout_slot_parts(layout_slot(leaf->parts.body, keys, slot), &leaf->furniture);
}

/* Mazes that share a page keep their print close, or it could be a neighbour's. All of it moves
 * by one distance, to stay on shared baselines. */
static SlotParts close_up(SlotParts parts, const Leaf *leaf, Arrangement arrangement)
{
    double spare = arrangement.count > 1 ? INFINITY : 0;
    for (uint32_t slot = 0; slot < leaf->page->count; slot++) {
        spare = MIN(spare, figure_spare_height(leaf->figures->pdata[slot]));
    }
    parts.label.y += MAX(spare, 0) / 2;
    parts.caption.y -= MAX(spare, 0) / 2;
    return parts;
}

Figure *maze_page_figure_new(const Leaf *leaf, uint32_t slot)
{
    const Plan *plan = leaf->plan;
    uint32_t index = leaf->page->first + slot;
    const PlannedChapter *chapter = plan_chapter_of(plan, index);
    Recipe recipe = shelf_recipe(leaf->shelf, index);
    FigureSpec spec = figure_spec(&recipe, chapter->settings, puzzle_slot(plan, index).figure);
    /* On a booklet's sheet a maze may meet its key, and Cairo cannot use one name twice a page. */
    spec.shared_walls = leaf->document->format.is_booklet ? 0 : index + 1;
    if (leaf->page->kind == PAGE_KEY) {
        spec.puzzle_box = spec.box;
        spec.box = key_slot(leaf, slot).figure;
        spec.markers = furniture_of_key(plan, chapter).markers;
        spec.is_solved = true;
    }
    return figure_new(spec, shelf_take_down(leaf->shelf, index));
}

void puzzle_page_draw(const Leaf *leaf, Canvas *canvas)
{
    const Plan *plan = leaf->plan;
    const char *frame = plan_chapter_of(plan, leaf->page->first)->settings->frame.value;
    if (frame != NULL) {
        canvas_picture(canvas, frame, page_format_frame_area(&leaf->document->format, leaf->number),
                       PICTURE_STRETCHED);
    }
    page_heads_draw_for_puzzles(leaf, canvas);
    Arrangement puzzles = plan_chapter_of(plan, leaf->page->first)->puzzles;
    for (uint32_t slot = 0; slot < leaf->page->count; slot++) {
        uint32_t index = leaf->page->first + slot;
        const PlannedMaze *maze = &plan->mazes[index];
        const Figure *figure = leaf->figures->pdata[slot];
        uint32_t level = leaf->shelf->mazes[index]->level;
        g_autofree char *label = wording_label(plan, maze, level);
        g_autofree char *id = leaf->furniture.has_id ? maze_id_format(&figure->spec.recipe) : NULL;
        g_autofree char *reference = leaf->furniture.has_reference
                                         ? fill_in_number(plan_phrase(plan, PHRASE_ANSWER_ON_PAGE),
                                                          "page", maze->answer_page)
                                         : NULL;
        SlotText text = {.label = label,
                         .level = furniture_shows_level(plan, figure->spec.settings) ? level : 0,
                         .id = id,
                         .reference = reference,
                         .fills_width =
                             puzzles.columns == 1 &&
                             (leaf->furniture.has_running_head || leaf->furniture.has_name_line ||
                              figure->maze->grid->spec.shape != NULL),
                         .linked_page = maze->answer_page};
        SlotParts parts = close_up(puzzle_slot(plan, index), leaf, puzzles);
        figure_draw(figure, canvas);
        slot_draw_text(&text, &parts, figure, canvas);
    }
}

static char *word_key_note(const Leaf *leaf, uint32_t index, const Figure *figure)
{
    const Plan *plan = leaf->plan;
    if (plan->pupils != NULL && figure->clues == NULL) {
        return fill_in_number(plan_phrase(plan, PHRASE_LEVEL), "n",
                              leaf->shelf->mazes[index]->level);
    }
    return plan->book->page_numbers.value ? fill_in_number(plan_phrase(plan, PHRASE_PUZZLE_ON_PAGE),
                                                           "page", plan->mazes[index].page)
                                          : NULL;
}

void key_page_draw(const Leaf *leaf, Canvas *canvas)
{
    const Plan *plan = leaf->plan;
    page_heads_draw_for_key(leaf, canvas);
    for (uint32_t slot = 0; slot < leaf->page->count; slot++) {
        uint32_t index = leaf->page->first + slot;
        const PlannedMaze *maze = &plan->mazes[index];
        const Figure *figure = leaf->figures->pdata[slot];
        g_autofree char *label = wording_key_label(plan, maze, leaf->shelf->mazes[index]->level);
        g_autofree char *note = word_key_note(leaf, index, figure);
        g_autofree char *id = leaf->furniture.has_id ? maze_id_format(&figure->spec.recipe) : NULL;
        SlotText text = {.label = label,
                         .note = note,
                         .id = id,
                         .linked_page = leaf->document == &plan->main ? maze->page : 0};
        SlotParts parts = close_up(key_slot(leaf, slot), leaf, plan_chapter_of(plan, index)->keys);
        figure_draw(figure, canvas);
        slot_draw_text(&text, &parts, figure, canvas);
    }
}
