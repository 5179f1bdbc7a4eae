#include "render/cover.h"

#include "base/fill_in.h"
#include "plan/cover_format.h"
#include "render/ornament.h"
#include "render/text.h"

static const double SAFE_MARGIN = 0.5 * INCH;
static const double TEXTURE_CORRIDOR = 0.34 * INCH, MOST_TEXTURE_COLUMNS = 80;
static const Color SUNSHINE = {1, 0.82, 0.25};
enum { SAMPLE_COUNT = 3, ART_CELLS = 260, SHAPED_ART_CELLS = 640 };

typedef struct {
    const Shelf *shelf;
    const Settings *book;
    Canvas *canvas;
    CoverFormat format;
    Color ground, texture, deep, lettering, accent;
} Cover;

static void choose_colors(Cover *cover)
{
    Color ground = cover->book->cover_color.value;
    bool is_pale = color_lightness(ground) > 0.6;
    cover->ground = ground;
    cover->texture = color_lightness(ground) < 0.15
                         ? color_mix(ground, WHITE, 0.12)
                         : color_mix(ground, BLACK, is_pale ? 0.07 : 0.13);
    cover->deep = color_mix(ground, BLACK, is_pale ? 0.78 : 0.55);
    cover->lettering = is_pale ? cover->deep : WHITE;
    cover->accent = is_pale ? cover->deep : SUNSHINE;
}

static void fill_box(const Cover *cover, Rect box, double corner_radius, Color color)
{
    canvas_add_panel(cover->canvas, box, corner_radius);
    canvas_fill(cover->canvas, color);
}

/* The cover's color, with a maze in a tone of it that runs off every edge. */
static void draw_ground(const Cover *cover, Rect area)
{
    fill_box(cover, area, 0, cover->ground);
    double corridor = MAX(TEXTURE_CORRIDOR, area.width / MOST_TEXTURE_COLUMNS);
    GridSize size = {(uint32_t)(area.width / corridor) + 3, (uint32_t)(area.height / corridor) + 3};
    Recipe recipe = {.seed = cover->shelf->mazes[0]->seed, .size = size, .style = STYLE_CURVES};
    FigureSpec spec = figure_spec(
        &recipe, cover->book,
        rect_around(rect_center(area), (Size){size.columns * corridor, size.rows * corridor}));
    spec.markers = MARKERS_NONE;
    spec.wall_color = cover->texture;
    spec.least_line = corridor / 5;
    g_autoptr(Figure) figure = ornament_new(spec);
    cairo_t *cr = cover->canvas->cr;
    cairo_save(cr);
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cairo_clip(cr);
    figure_draw(figure, cover->canvas);
    cairo_restore(cr);
}

static void draw_art(const Cover *cover, Rect room)
{
    uint32_t model = ornament_choose(cover->shelf, 0, cover->shelf->plan->maze_count);
    Recipe recipe = ornament_without_secret(cover->shelf, model);
    recipe = ornament_recipe_like(recipe, recipe.picture != NULL ? SHAPED_ART_CELLS : ART_CELLS);
    bool is_round = recipe.grid == GRID_CIRCLE && recipe.picture == NULL;
    Rect panel = rect_fit((Size){is_round ? 1 : 1.06, 1}, room);
    double radius = panel.height * (is_round ? 0.5 : 0.05);
    fill_box(cover, panel, radius, cover->accent);
    double rim = panel.height * 0.018;
    fill_box(cover, rect_shrink(panel, rim), radius - rim, WHITE);
    FigureSpec spec =
        ornament_solved_spec(&recipe, cover->book, rect_shrink(panel, panel.height * 0.04));
    spec.wall_color = cover->deep;
    spec.keeps_color = true;
    spec.box =
        rect_inset(spec.box, (Insets){.left = is_round ? 0 : rim, .right = is_round ? 0 : rim});
    g_autoptr(Figure) figure = ornament_new(spec);
    if (figure == NULL) {
        figure = ornament_of_book(cover->shelf, model, spec.box, cover->deep);
    }
    figure_draw(figure, cover->canvas);
}

static void draw_count_badge(const Cover *cover, Rect line)
{
    const Plan *plan = cover->shelf->plan;
    g_autofree char *count =
        fill_in_number(plan_phrase(plan, PHRASE_MAZE_COUNT), "n", plan->maze_count);
    Type type = {line.height * 0.62, .is_bold = true, .align = ALIGN_CENTER,
                 .color = color_lightness(cover->accent) > 0.5 ? cover->deep : WHITE};
    double width = MIN(text_width(cover->canvas, count, type) + line.height * 1.1, line.width);
    Rect badge = rect_around(rect_center(line), (Size){width, line.height});
    fill_box(cover, badge, MIN(width, line.height) / 2, cover->accent);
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
    Type type = {15 * unit, .is_bold = true, .color = cover->lettering, .align = ALIGN_CENTER};
    text_stack(canvas, book->title.value, type, &area, height * 0.29);
    type = (Type){4.4 * unit, .is_bold = true, .color = cover->accent, .align = ALIGN_CENTER};
    text_stack(canvas, book->subtitle.value, type, &area, height * 0.1);
    if (book->author.value != NULL) {
        type = (Type){5 * unit, .is_bold = true, .color = cover->lettering, .align = ALIGN_CENTER,
                      .anchor = ANCHOR_BOTTOM};
        Rect line = {area.x, rect_bottom(area) - height * 0.1, area.width, height * 0.1};
        rect_cut_bottom(&area, text_draw(canvas, book->author.value, type, line).height);
    }
    area = rect_inset(area, (Insets){.top = 3.5 * unit, .bottom = 3 * unit});
    if (book->cover_image.value != NULL) {
        canvas_picture(canvas, book->cover_image.value,
                       (Rect){bleed.x, area.y, bleed.width, area.height}, PICTURE_COVERING);
        return;
    }
    double badge = 7.5 * unit;
    Rect art = rect_inset(area, (Insets){.bottom = badge * 0.72});
    draw_art(cover, art);
    if (cover->shelf->plan->maze_count > 1) {
        double foot = rect_center(art).y + MIN(art.height, art.width) / 2;
        draw_count_badge(cover, (Rect){area.x, foot - badge * 0.28, area.width, badge});
    }
}

static void draw_samples(const Cover *cover, Rect row)
{
    uint32_t mazes = cover->shelf->plan->maze_count;
    uint32_t count = MIN(SAMPLE_COUNT, mazes);
    double gap = row.width * 0.03;
    double side = MIN((row.width - gap * (SAMPLE_COUNT - 1)) / SAMPLE_COUNT, row.height);
    for (uint32_t i = 0; i < count; i++) {
        Point center = rect_center(row);
        center.x += (i - (count - 1) / 2.0) * (side + gap);
        Rect card = rect_around(center, (Size){side, MIN(side * 1.15, row.height)});
        fill_box(cover, card, side * 0.06, WHITE);
        uint32_t index = (mazes * (2 * i + 1)) / (2 * count); /* From all through the book. */
        g_autoptr(Figure) figure =
            ornament_of_book(cover->shelf, index, rect_shrink(card, side * 0.08), cover->deep);
        figure_draw(figure, cover->canvas);
    }
}

static void draw_back(const Cover *cover)
{
    const Settings *book = cover->book;
    Rect area = rect_shrink(cover->format.back, SAFE_MARGIN * 1.2);
    double unit = MIN(area.width, area.height * 0.8) / 100;
    area.height = cover->format.barcode.y - 4 * unit - area.y;
    Type heading = {7 * unit, .is_bold = true, .color = cover->lettering, .align = ALIGN_CENTER};
    Type prose = {MAX(3.3 * unit, 11), .color = cover->deep, .anchor = ANCHOR_TOP,
                  .is_prose = true};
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
        fill_box(cover, panel, 2 * unit, WHITE);
        text_draw(cover->canvas, book->blurb.value, prose,
                  (Rect){panel.x + padding, panel.y + padding, room.width, room.height});
        rect_cut_top(&area, padding);
    }
    draw_samples(cover, rect_cut_top(&area, samples));
    fill_box(cover, cover->format.barcode, 0, WHITE);
}

/* Reads from the top down. */
static void draw_spine(const Cover *cover)
{
    Canvas *canvas = cover->canvas;
    Rect spine = cover->format.spine_text;
    Type type = {MIN(spine.width / SPINE_TEXT_EMS, 22), .is_bold = true, .color = cover->lettering,
                 .may_shorten = true};
    if (spine.width == 0) {
        return;
    }
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, rect_center(spine).x, rect_center(spine).y);
    cairo_rotate(canvas->cr, G_PI / 2);
    Rect line = rect_around((Point){0, 0}, (Size){spine.height - 3 * SAFE_MARGIN, spine.width});
    Type author = type;
    author.align = ALIGN_RIGHT;
    author.is_bold = false;
    Rect used = text_draw(canvas, cover->book->author.value, author,
                          rect_inset(line, (Insets){.left = line.width * 0.65}));
    line.width -= used.width + 2 * type.size;
    text_draw(canvas, cover->book->title.value, type, line);
    cairo_restore(canvas->cr);
}

void cover_draw(const Shelf *shelf, Canvas *canvas)
{
    const Plan *plan = shelf->plan;
    Cover cover = {shelf, plan->book, canvas, .format = cover_format_of(plan)};
    choose_colors(&cover);
    canvas->is_gray = false;
    Rect sheet = {0, 0, cover.format.sheet.width, cover.format.sheet.height};
    if (!canvas->printer->is_shop) {
        /* A desk printer cannot reach the edge. */
        Rect area = rect_shrink(sheet, plan->main.format.margin);
        draw_ground(&cover, area);
        draw_front(&cover, area, area);
        return;
    }
    draw_ground(&cover, sheet);
    draw_front(&cover, cover.format.front,
               rect_inset(sheet, (Insets){.left = cover.format.front.x}));
    draw_spine(&cover);
    draw_back(&cover);
}
