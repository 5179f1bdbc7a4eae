#include "pages/cover.h"

#include "base/fill_in.h"
#include "engine/sizing/sizing.h"
#include "media/art_library.h"
#include "pages/barcode_box.h"
#include "pages/book_canvas.h"
#include "pages/characters.h"
#include "pages/ornament.h"
#include "plan/cover_format.h"
#include "scene/text.h"

static const double SAFE_MARGIN = 0.5 * INCH;
static const double TEXTURE_CORRIDOR = 0.34 * INCH, MOST_TEXTURE_COLUMNS = 80;
static const double FINEST_CORRIDOR = 1.3 * MILLIMETRE;
static const double CLOSE_UP = 1.3; /* Times the finest corridor. */
static const double TALL_ROOM = 0.92;
static const double SHOWN_WAY = 0.25; /* Of the solution, on the front. */
static const Color SUNSHINE = {1, 0.82, 0.25};
enum { SAMPLE_COUNT = COVER_MOST_MAZES - 1 };

typedef struct {
    const Plan *plan;
    const MazeStore *store;
    const Settings *book;
    Canvas *canvas;
    CoverFormat format;
    uint32_t mazes[COVER_MOST_MAZES], maze_count;
} Cover;

static void choose_colors(Color ground, Color *colors)
{
    bool is_pale = color_lightness(ground) > 0.6;
    Color deep = color_mix(ground, BLACK, is_pale ? 0.78 : 0.55);
    colors[ROLE_GROUND] = ground;
    colors[ROLE_TEXTURE] = color_lightness(ground) < 0.15
                               ? color_mix(ground, WHITE, 0.12)
                               : color_mix(ground, BLACK, is_pale ? 0.07 : 0.13);
    colors[ROLE_TEXT] = colors[ROLE_WALL] = deep;
    colors[ROLE_LETTERING] = is_pale ? deep : WHITE;
    colors[ROLE_ACCENT] = is_pale ? deep : SUNSHINE;
}

uint32_t cover_needs_mazes(const Plan *plan, uint32_t mazes[COVER_MOST_MAZES])
{
    /* The one for the front, and then samples from all through the book for the back. */
    uint32_t samples = plan->main.format.printer->is_shop ? MIN(SAMPLE_COUNT, plan->maze_count) : 0;
    mazes[0] = ornament_choose(plan, (MazeRun){0, plan->maze_count});
    for (uint32_t i = 0; i < samples; i++) {
        mazes[1 + i] = (plan->maze_count * (2 * i + 1)) / (2 * samples);
    }
    return 1 + samples;
}

static void fill_box(const Cover *cover, Rect box, double corner_radius, Tone tone)
{
    canvas_fill(cover->canvas, path_new_panel(box, corner_radius), tone);
}

/* The cover's color, with a maze in a tone of it that runs off every edge. */
static void draw_ground(const Cover *cover, Rect area)
{
    fill_box(cover, area, 0, TONE(ROLE_GROUND, 0));
    double corridor = MAX(TEXTURE_CORRIDOR, area.width / MOST_TEXTURE_COLUMNS);
    GridSize size = {(uint32_t)(area.width / corridor) + 3, (uint32_t)(area.height / corridor) + 3};
    Recipe recipe = {.seed = cover->plan->specs[0].lineage, .size = size, .style = STYLE_CURVES};
    FigureSpec spec = figure_spec(
        &recipe, cover->book,
        rect_around(rect_center(area), (Size){size.columns * corridor, size.rows * corridor}));
    spec.markers = MARKERS_NONE;
    spec.wall_role = ROLE_TEXTURE;
    spec.least_line = corridor / 5;
    g_autoptr(Figure) figure = ornament_new(spec);
    cover->canvas->clip = area;
    figure_draw(figure, cover->canvas);
    cover->canvas->clip = (Rect){0};
}

/* One of the book's own mazes. If the whole would be a gray blot, its middle is shown. */
static void draw_maze(const Cover *cover, uint32_t index, Rect box, bool shows_start)
{
    Recipe recipe = ornament_without_secret(cover->plan, index);
    Size span = sizing_span(&recipe, recipe.size);
    double finest = FINEST_CORRIDOR / recipe_open_share(&recipe);
    bool is_whole = size_fit(span, rect_size(box)) >= finest;
    Size enlarged = {span.width * finest * CLOSE_UP, span.height * finest * CLOSE_UP};
    FigureSpec spec = figure_spec(&recipe, plan_chapter_of(cover->plan, index)->settings,
                                  is_whole ? box : rect_around(rect_center(box), enlarged));
    spec.is_ornament = true;
    spec.markers = is_whole && shows_start ? MARKERS_ARROWS : MARKERS_NONE;
    spec.solution = is_whole && shows_start ? SOLUTION_AS_EXAMPLE : SOLUTION_HIDDEN;
    spec.hidden_way = 1 - SHOWN_WAY;
    g_autoptr(Figure) figure = figure_new_traced(spec, maze_store_get(cover->store, index));
    cover->canvas->clip = is_whole ? (Rect){0} : box;
    figure_draw(figure, cover->canvas);
    cover->canvas->clip = (Rect){0};
}

/* Returns the panel, which follows the maze's shape. */
static Rect draw_art(const Cover *cover, Rect room)
{
    const Recipe *recipe = plan_recipe(cover->plan, cover->mazes[0]);
    Size span = sizing_span(recipe, recipe->size);
    bool is_round =
        recipe->grid == GRID_CIRCLE && recipe->picture_use != PICTURE_SHAPES_MAZE &&
        size_fit(span, rect_size(room)) * recipe_open_share(recipe) > FINEST_CORRIDOR * 1.2;
    Rect panel =
        rect_fit((Size){is_round ? 1 : CLAMP(span.width / span.height, 0.8, 1.6), 1}, room);
    double unit = MIN(panel.width, panel.height);
    double radius = unit * (is_round ? 0.5 : 0.05);
    fill_box(cover, panel, radius, TONE(ROLE_ACCENT, 0));
    double rim = unit * 0.018;
    fill_box(cover, rect_shrink(panel, rim), radius - rim, TONE_PAPER);
    draw_maze(cover, cover->mazes[0], rect_shrink(panel, unit * (is_round ? 0.04 : 0.055)), true);
    return panel;
}

/* In a column at each side of the panel. */
static void draw_characters(const Cover *cover, const Characters *characters, Rect room, Rect panel,
                            double side)
{
    uint32_t rows = MIN(characters->count / 2, 3);
    double reach = MIN(panel.width + side * 1.12, room.width - side * 0.8) / 2;
    double height = MIN(room.height, MAX(panel.height, rows * side * 1.12));
    for (uint32_t i = 0; i < 2 * rows; i++) {
        uint32_t row = i / 2;
        Point center = rect_center(panel);
        Point place = {center.x + (i % 2 ? reach : -reach),
                       center.y + height * ((row + 0.5) / rows - 0.5)};
        characters_draw_one(characters, i, rect_around(place, (Size){side, side}), center,
                            cover->canvas);
    }
}

/* Returns the panel. On a tall cover the characters stand above it, and otherwise beside it. */
static Rect draw_art_with_characters(const Cover *cover, Rect room)
{
    Characters characters = characters_choose(cover->plan, (MazeRun){0, cover->plan->maze_count});
    if (characters.count == 0) {
        return draw_art(cover, room);
    }
    double side = MIN(room.width * 0.25, room.height * 0.3);
    if (room.height < room.width * TALL_ROOM) {
        Rect panel =
            draw_art(cover, rect_inset(room, (Insets){.left = side * 0.96, .right = side * 0.96}));
        draw_characters(cover, &characters, room, panel, side);
        return panel;
    }
    Rect row = rect_cut_top(&room, side * 1.12);
    uint32_t count = MIN(characters.count, 4);
    for (uint32_t i = 0; i < count; i++) {
        Point center = {rect_center(row).x + (i - (count - 1) / 2.0) * side * 1.06,
                        row.y + side / 2};
        characters_draw_one(&characters, i, rect_around(center, (Size){side, side}),
                            rect_center(row), cover->canvas);
    }
    return draw_art(cover, room);
}

static void draw_count_badge(const Cover *cover, Rect line)
{
    const Plan *plan = cover->plan;
    g_autofree char *count =
        fill_in_number(plan_phrase(plan, PHRASE_MAZE_COUNT), "n", plan->maze_count);
    Type type = {line.height * 0.62, .is_bold = true, .align = ALIGN_CENTER,
                 .tone = color_lightness(cover->canvas->scene->palette.colors[ROLE_ACCENT]) > 0.5
                             ? TONE_TEXT
                             : TONE_PAPER};
    double width = MIN(text_width(cover->canvas, count, type) + line.height * 1.1, line.width);
    Rect badge = rect_around(rect_center(line), (Size){width, line.height});
    fill_box(cover, badge, MIN(width, line.height) / 2, TONE(ROLE_ACCENT, 0));
    text_draw(cover->canvas, count, type, badge);
}

/* visible is the part of the front's color or picture that survives the trim, and bleed is all. */
static void draw_front(const Cover *cover, Rect visible, Rect bleed)
{
    const Settings *book = cover->book;
    Canvas *canvas = cover->canvas;
    Rect area = rect_shrink(visible, MIN(SAFE_MARGIN, visible.width / 10));
    double unit = MIN(area.width, area.height * 0.8) / 100;
    double height = area.height;
    Type type = {15 * unit, .is_bold = true, .tone = TONE(ROLE_LETTERING, 0),
                 .align = ALIGN_CENTER};
    text_stack(canvas, book->title.value, type, &area, height * 0.29);
    type = (Type){4.4 * unit, .is_bold = true, .tone = TONE(ROLE_ACCENT, 0), .align = ALIGN_CENTER};
    text_stack(canvas, book->subtitle.value, type, &area, height * 0.1);
    if (book->author.value != NULL) {
        type = (Type){5 * unit, .is_bold = true, .tone = TONE(ROLE_LETTERING, 0),
                      .align = ALIGN_CENTER, .anchor = ANCHOR_BOTTOM};
        Rect line = {area.x, rect_bottom(area) - height * 0.1, area.width, height * 0.1};
        rect_cut_bottom(&area, text_draw(canvas, book->author.value, type, line).height);
    }
    area = rect_inset(area, (Insets){.top = 3.5 * unit, .bottom = 3 * unit});
    if (book->cover_image.value != NULL) {
        bool is_figure = art_is_in_library(book->cover_image.value);
        canvas_picture(canvas, book->cover_image.value,
                       is_figure ? area : (Rect){bleed.x, area.y, bleed.width, area.height},
                       is_figure ? PICTURE_WITHIN : PICTURE_COVERING);
        return;
    }
    double badge = 7.5 * unit;
    Rect art = rect_inset(area, (Insets){.bottom = badge * 0.72});
    double foot = rect_bottom(draw_art_with_characters(cover, art));
    if (cover->plan->maze_count > 1) {

        draw_count_badge(cover, (Rect){area.x, foot - badge * 0.28, area.width, badge});
    }
}

static void draw_samples(const Cover *cover, Rect row)
{
    uint32_t count = cover->maze_count - 1;
    double gap = row.width * 0.03;
    double side = MIN((row.width - gap * (SAMPLE_COUNT - 1)) / SAMPLE_COUNT, row.height);
    for (uint32_t i = 0; i < count; i++) {
        Point center = rect_center(row);
        center.x += (i - (count - 1) / 2.0) * (side + gap);
        Rect card = rect_around(center, (Size){side, MIN(side * 1.15, row.height)});
        fill_box(cover, card, side * 0.06, TONE_PAPER);

        draw_maze(cover, cover->mazes[1 + i], rect_shrink(card, side * 0.08), false);
    }
}

static void draw_back(const Cover *cover)
{
    const Settings *book = cover->book;
    Rect area = rect_shrink(cover->format.back, SAFE_MARGIN * 1.2);
    double unit = MIN(area.width, area.height * 0.8) / 100;
    area.height = cover->format.barcode.y - 4 * unit - area.y;
    Type heading = {7 * unit, .is_bold = true, .tone = TONE(ROLE_LETTERING, 0),
                    .align = ALIGN_CENTER};
    Type prose = {MAX(3.3 * unit, 11), .tone = TONE_TEXT, .anchor = ANCHOR_TOP, .is_prose = true};
    double padding = 5 * unit;
    double samples = MIN(area.width * 0.36, area.height * 0.3);
    Size title = text_measure(cover->canvas, book->title.value, heading,
                              (Size){area.width, area.height * 0.18});
    Size room = {area.width - 2 * padding, area.height - title.height - samples - 4 * padding};
    Size blurb = text_measure(cover->canvas, book->blurb.value, prose, room);
    double panel_height = blurb.height > 0 ? blurb.height + 2 * padding : 0;
    rect_cut_top(&area,
                 MAX(area.height - title.height - panel_height - samples - 2 * padding, 0) * 0.45);
    text_stack(cover->canvas, book->title.value, heading, &area, title.height);
    rect_cut_top(&area, padding);
    if (panel_height > 0) {
        Rect panel = rect_cut_top(&area, panel_height);
        fill_box(cover, panel, 2 * unit, TONE_PAPER);
        text_draw(cover->canvas, book->blurb.value, prose,
                  (Rect){panel.x + padding, panel.y + padding, room.width, room.height});
        rect_cut_top(&area, padding);
    }
    draw_samples(cover, rect_cut_top(&area, samples));
    if (!cover->plan->main.format.printer->needs_barcode) {
        fill_box(cover, cover->format.barcode, 0, TONE_PAPER);
    } else if (book->isbn.value != NULL) {
        barcode_box_draw(cover->canvas, book->isbn.value, cover->format.barcode);
    }
}

/* Reads from the top down. */
static void draw_spine(const Cover *cover)
{
    Canvas *canvas = cover->canvas;
    Rect spine = cover->format.spine_text;
    Type type = {MIN(spine.width / SPINE_TEXT_EMS, 22), .is_bold = true,
                 .tone = TONE(ROLE_LETTERING, 0), .may_shorten = true};
    if (spine.width == 0) {
        return;
    }
    canvas_turn_text(canvas, rect_center(spine), (Point){0, 1});
    Rect line = rect_around((Point){0, 0}, (Size){spine.height - 3 * SAFE_MARGIN, spine.width});
    Type author = type;
    author.align = ALIGN_RIGHT;
    author.is_bold = false;
    Rect used = text_draw(canvas, cover->book->author.value, author,
                          rect_inset(line, (Insets){.left = line.width * 0.65}));
    line.width -= used.width + 2 * type.size;
    text_draw(canvas, cover->book->title.value, type, line);
    canvas_level_text(canvas);
}

Scene *cover_scene_new(const Plan *plan, const MazeStore *store, Assets *assets, GError **error)
{
    Canvas canvas = book_canvas_start(plan->config, assets, SPACE_RGB);
    canvas.treatment = PICTURE_AS_IS;
    canvas.merges_pictures = plan->main.format.printer->is_shop;
    choose_colors(plan->book->cover_color.value, canvas.scene->palette.colors);
    Cover cover = {plan, store, plan->book, &canvas, .format = cover_format_of(plan)};
    cover.maze_count = cover_needs_mazes(plan, cover.mazes);
    Rect sheet = {0, 0, cover.format.sheet.width, cover.format.sheet.height};
    if (plan->main.format.printer->is_shop) {
        draw_ground(&cover, sheet);
        draw_front(&cover, cover.format.front,
                   rect_inset(sheet, (Insets){.left = cover.format.front.x}));
        draw_spine(&cover);
        draw_back(&cover);
    } else {
        /* A desk printer cannot reach the edge. */
        Rect area = rect_shrink(sheet, plan->main.format.margin);
        draw_ground(&cover, area);
        draw_front(&cover, area, area);
    }
    return canvas_finish(&canvas, sheet, error);
}
