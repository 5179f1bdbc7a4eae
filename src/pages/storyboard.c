#include "pages/storyboard.h"

#include "base/disjoint_sets.h"
#include "base/fill_in.h"
#include "engine/sizing/sizing.h"
#include "figure/figure_drawing.h"
#include "figure/passage.h"
#include "figure/way.h"
#include "pages/book_canvas.h"
#include "plan/layout.h"
#include "plan/page_format.h"
#include "scene/text.h"

static const double UNREACHED_LIGHTNESS = 0.8;
static const double GOLDEN_TURN = 2.39996; /* Keeps each hue far from those before it. */

/* The maze after so many steps of its carving. */
typedef struct {
    const Storyboard *board;
    uint32_t steps;
    Figure *figure;
} StoryFrame;

static Color color_of_set(const StoryFrame *frame, uint32_t set)
{
    if (frame->board->config->book.ink.value == INK_GRAY) {
        return color_gray(0.42 + 0.075 * (set * 3 % 7));
    }
    double hue = set * GOLDEN_TURN;
    double lightness = 0.72 + 0.045 * (set % 4); /* So that sets differ on a copier too. */
    return (Color){lightness + 0.14 * cos(hue), lightness + 0.14 * cos(hue - 2 * G_PI / 3),
                   lightness + 0.14 * cos(hue + 2 * G_PI / 3)};
}

/* Cells that are still alone stay white. A set keeps the color of its earliest join. */
static void shade_sets(const StoryFrame *frame, Pen *pen)
{
    const Graph *graph = &frame->board->grid->graph;
    const Step *carving = frame->board->carving;
    g_autoptr(DisjointSets) sets = sets_new(graph->cell_count);
    for (uint32_t i = 0; i < frame->steps; i++) {
        const CellIndex *cells = graph->edge_cells[carving[i].edge];
        sets_join(sets, cells[0], cells[1]);
    }
    g_autofree uint32_t *first_join = g_new0(uint32_t, graph->cell_count);
    for (uint32_t i = frame->steps; i > 0; i--) {
        first_join[sets_find(sets, carving[i - 1].cell)] = i;
    }
    for (CellIndex cell = 0; cell < graph->cell_count; cell++) {
        uint32_t join = first_join[sets_find(sets, cell)];
        if (join > 0) {
            way_outline_cell(pen, cell);
            pen_fill(pen, MAZE_UNNAMED, (Tone){ROLE_GIVEN, .given = color_of_set(frame, join)});
        }
    }
}

static void shade_unreached(const StoryFrame *frame, Pen *pen)
{
    const Maze *maze = frame->figure->maze;
    for (CellIndex cell = 0; cell < maze->grid->graph.cell_count; cell++) {
        if (maze_count_exits(maze, cell) == 0) {
            way_outline_cell(pen, cell);
        }
    }
    pen_fill(pen, MAZE_UNNAMED, TONE(ROLE_WALL, UNREACHED_LIGHTNESS));
}

/* The backtracker's stack is the way from its first cell to its latest. Returns its height. */
static uint32_t draw_stack(const StoryFrame *frame, Pen *pen)
{
    const Grid *grid = frame->board->grid;
    const Step *carving = frame->board->carving;
    CellIndex cell = carving[frame->steps - 1].cell;
    uint32_t height = 1;
    pen_move(pen, grid_cell_center(grid, cell));
    for (uint32_t i = frame->steps; i-- > 0;) {
        if (carving[i].cell == cell) {
            passage_leave(pen, cell, passage_exit(grid, carving[i].edge, cell).at);
            cell = graph_across(&grid->graph, carving[i].edge, cell);
            passage_enter(pen, cell);
            height++;
        }
    }
    pen_stroke(
        pen, MAZE_UNNAMED,
        (Paint){frame->figure->look.solution_tone, frame->figure->look.solution * 0.7, CAP_ROUND});
    return height;
}

static void draw_current_cell(const StoryFrame *frame, Canvas *canvas)
{
    const Figure *figure = frame->figure;
    Point center =
        grid_cell_center(frame->board->grid, frame->board->carving[frame->steps - 1].cell);
    canvas_fill(canvas,
                path_new_disc(figure_point(figure, center),
                              figure->look.solution * figure->placement.scale * 0.95),
                figure->look.solution_tone);
}

/* Returns the caption. */
static char *draw_unfinished(const StoryFrame *frame, Canvas *canvas)
{
    char *const *phrases = canvas->phrases->texts;
    Algorithm algorithm = frame->board->recipe.algorithm;
    uint32_t cells = frame->board->grid->graph.cell_count;
    g_autoptr(Pen) shading = pen_new(frame->board->grid, true);
    (algorithm == ALGORITHM_KRUSKAL ? shade_sets : shade_unreached)(frame, shading);
    figure_add_pen(frame->figure, shading, canvas);
    figure_draw(frame->figure, canvas);
    if (algorithm == ALGORITHM_KRUSKAL) {
        return fill_in_number(phrases[PHRASE_STEPS_SETS], "n", cells - frame->steps);
    }
    draw_current_cell(frame, canvas);
    if (algorithm == ALGORITHM_BACKTRACKER) {
        g_autoptr(Pen) stack = pen_new(frame->board->grid, true);
        uint32_t height = draw_stack(frame, stack);
        figure_add_pen(frame->figure, stack, canvas);
        return fill_in_number(phrases[PHRASE_STEPS_STACK], "n", height);
    }
    g_autofree char *joined = fill_in_number(phrases[PHRASE_STEPS_JOINED], "n", frame->steps + 1);
    return fill_in_number(joined, "total", cells);
}

static void draw_frame(const Storyboard *board, uint32_t index, Rect slot, Canvas *canvas)
{
    const Settings *book = &board->config->book;
    Type type = {type_small_size(book->text_size.value) * 1.15, .tone = TONE_TEXT,
                 .align = ALIGN_CENTER};
    Rect line = rect_cut_bottom(&slot, LINE_PITCH * type.size);
    bool is_last = index + 1 == board->frame_count;
    uint64_t all_steps = board->grid->graph.cell_count - 1;
    StoryFrame frame = {board, (uint32_t)MAX(all_steps * (index + 1) / board->frame_count, 1),
                        NULL};
    Maze *maze = maze_new(board->grid);
    for (uint32_t i = 0; i < frame.steps; i++) {
        maze->open[board->carving[i].edge] = true;
    }
    maze->start = maze_end_at_wall(board->grid, board->grid->first_gate);
    maze->finish = maze_end_at_wall(board->grid, board->grid->last_gate);
    FigureSpec spec = figure_spec(&board->recipe, book, slot);
    spec.solution = is_last ? SOLUTION_AS_EXAMPLE : SOLUTION_HIDDEN;
    spec.is_closed = !is_last;
    g_autoptr(Figure) figure = frame.figure = figure_new_traced(spec, maze);
    g_autofree char *caption = NULL;
    if (is_last) {
        figure_draw(figure, canvas);
        caption = g_strdup(canvas->phrases->texts[PHRASE_STEPS_SOLVED]);
    } else {
        caption = draw_unfinished(&frame, canvas);
    }
    g_autofree char *numbered = g_strdup_printf("%u. %s", index + 1, caption);
    line.y = MIN(line.y, rect_bottom(figure_bounds(figure)) + figure->marker_sizes.band);
    text_draw(canvas, numbered, type, line);
}

static PageParts lay_out(const Storyboard *board, Arrangement *frames)
{
    const Settings *book = &board->config->book;
    PageFeatures features = {.text_size = book->text_size.value,
                             .has_heading = true,
                             .instruction_lines = 2,
                             .has_reference = true,
                             .markers = MARKERS_ARROWS};
    PageFormat format = page_format_of_sheets(book);
    Rect area = page_format_live_area(&format, 1);
    Arrangement wanted = IS_GIVEN(book->per_page) ? book->per_page.value
                                                  : (Arrangement){.count = board->frames_on_page};
    ReferencePage page = {rect_size(area), features.text_size, .has_heading = true,
                          .instruction_lines = features.instruction_lines};
    *frames = reference_arrange(&page, wanted, sizing_span(&board->recipe, board->recipe.size));
    return layout_page(area, &features);
}

Size storyboard_frame_size(const Storyboard *board)
{
    Arrangement frames;
    Rect body = lay_out(board, &frames).body;
    return rect_size(layout_slot(body, frames, 0));
}

static void draw_page(const Storyboard *board, uint32_t page, Canvas *canvas)
{
    const Settings *book = &board->config->book;
    char *const *phrases = canvas->phrases->texts;
    Arrangement frames;
    PageParts parts = lay_out(board, &frames);
    Algorithm algorithm = board->recipe.algorithm;
    g_autofree char *name = g_strdup(algorithm_choice(algorithm)->name);
    name[0] = g_ascii_toupper(name[0]);
    g_autofree char *title =
        fill_in(phrases[PHRASE_STEPS_TITLE], (Blank[]){{"algorithm", name}, {NULL, NULL}});
    text_draw(canvas, book->title.value ? book->title.value : title,
              (Type){type_heading_size(book->text_size.value), .is_bold = true, .tone = TONE_TEXT},
              parts.heading);
    text_draw(canvas, phrases[PHRASE_STEPS_RULE + algorithm],
              (Type){book->text_size.value, .tone = TONE_TEXT, .anchor = ANCHOR_TOP},
              parts.instructions);
    uint32_t first = page * board->frames_on_page;
    for (uint32_t i = 0; i < board->frames_on_page && first + i < board->frame_count; i++) {
        draw_frame(board, first + i, layout_slot(parts.body, frames, i), canvas);
    }
}

Scene *storyboard_scene_new(const Storyboard *board, uint32_t page, Assets *assets, GError **error)
{
    const Settings *book = &board->config->book;
    Canvas canvas = book_canvas_start(board->config, assets, book_color_space(book));
    draw_page(board, page, &canvas);
    return canvas_finish(&canvas, (Rect){0, 0, book->paper.value.width, book->paper.value.height},
                         error);
}
