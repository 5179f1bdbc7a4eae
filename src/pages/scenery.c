#include "pages/scenery.h"

#include "base/type_scale.h"
#include "figure/marker_room.h"
#include "scene/text.h"

/* In shares of the band that the hero and the goal stand in. */
static const double CORNER = 0.16, HILL_HEIGHT = 0.36, HILL_SWING = 0.06, DECORATION = 0.5;
static const double LEAST_DECORATION = 20, LEAST_SENTENCE = 7; /* In points. */
static const double SENTENCE_EMS = 14; /* The least width that a decoration must leave it. */
static const double FIRST_LINE_SHARE = 0.68;
static const double FILLED_SHARE = 0.75, LONGEST_WORD_EMS = 9; /* Of a wrapped line. */
enum { HILLS = 4 };

typedef struct {
    const Figure *figure;
    const Theme *theme;
    Canvas *canvas;
    Rect panel;
    double band;
} Scenery;

static void add_curve(Path *path, Point first, Point second, Point end)
{
    path_add(path, PATH_CONTROL, first);
    path_add(path, PATH_CONTROL, second);
    path_add(path, PATH_CURVE, end);
}

/* A gently rolling line, from the left of the panel to its right. */
static Path *trace_hills(const Scenery *scenery)
{
    Rect panel = scenery->panel;
    double level = rect_bottom(panel) - scenery->band * HILL_HEIGHT;
    double swing = scenery->band * HILL_SWING * (scenery->figure->spec.turn % 2 ? 1 : -1);
    double step = panel.width / HILLS;
    Path *path = path_new();
    path_add(path, PATH_MOVE, (Point){panel.x, level + swing});
    for (int i = 0; i < HILLS; i++) {
        double middle = panel.x + (i + 0.5) * step;
        add_curve(path, (Point){middle, level + swing}, (Point){middle, level - swing},
                  (Point){middle + step / 2, level - swing});
        swing = -swing;
    }
    return path;
}

/* Worksheets spare the ink, and a gray page is left for the child to color. */
static void draw_ground(const Scenery *scenery)
{
    const Settings *settings = scenery->figure->spec.settings;
    Canvas *canvas = scenery->canvas;
    if (settings->ink.value == INK_GRAY || settings->worksheet.value ||
        settings->frame.value.count > 0) {
        return;
    }
    Rect panel = scenery->panel;
    double corner = scenery->band * CORNER;
    double bend = corner * 0.448; /* Of a quarter circle's control points. */
    double right = rect_right(panel);
    double bottom = rect_bottom(panel);
    canvas_fill(canvas, path_new_panel(panel, corner), TONE_OF(scenery->theme->sky_color));
    canvas->ground = scenery->theme->sky_color;
    canvas->merges_pictures = settings->printer.value != PRINTER_HOME;
    canvas->treatment = PICTURE_AS_IS;
    Path *ground = trace_hills(scenery);
    path_add(ground, PATH_LINE, (Point){right, bottom - corner});
    add_curve(ground, (Point){right, bottom - bend}, (Point){right - bend, bottom},
              (Point){right - corner, bottom});
    path_add(ground, PATH_LINE, (Point){panel.x + corner, bottom});
    add_curve(ground, (Point){panel.x + bend, bottom}, (Point){panel.x, bottom - bend},
              (Point){panel.x, bottom - corner});
    canvas_fill(canvas, ground, TONE_OF(scenery->theme->ground_color));
    canvas_cover(canvas, panel);
}

/* The parts of a strip at the left and the right of the hero and the goal. Where neither stands in
 * it, it is all at the right. */
typedef struct {
    Rect left, right;
} Sides;

static Sides clear_of_markers(const Figure *figure, Rect strip)
{
    Sides sides = {{strip.x, strip.y, 0, strip.height}, strip};
    bool is_whole = true;
    for (int is_start = 0; is_start < 2; is_start++) {
        if (!marker_is_outside(figure, is_start ? figure->maze->start : figure->maze->finish)) {
            continue;
        }
        Marker marker = marker_at(figure, is_start);
        double gap = figure->marker_sizes.margin / 2;
        Rect taken =
            rect_inset(marker_room_for_picture(&marker), (Insets){.left = -gap, .right = -gap});
        if (taken.y < rect_bottom(strip) && strip.y < rect_bottom(taken)) {
            sides.left.width =
                CLAMP(taken.x - strip.x, 0, is_whole ? strip.width : sides.left.width);
            sides.right.width = CLAMP(rect_right(strip) - rect_right(taken), 0, sides.right.width);
            sides.right.x = rect_right(strip) - sides.right.width;
            is_whole = false;
        }
    }
    return sides;
}

static void draw_below(const Scenery *scenery, Rect strip, uint32_t turn)
{
    static const double SIZES[] = {1, 0.78, 0.92, 0.72};
    PictureTurns pictures = scenery->theme->below;
    double side = scenery->band * DECORATION;
    uint32_t count = pictures.count > 0 && side >= LEAST_DECORATION
                         ? MIN((uint32_t)(strip.width / (side * 1.8)), 3)
                         : 0;
    for (uint32_t i = 0; i < count; i++) {
        double own = side * SIZES[(turn + i) % G_N_ELEMENTS(SIZES)];
        Rect box = {strip.x + strip.width * (i + 0.5) / count - own / 2, rect_bottom(strip) - own,
                    own, own};
        canvas_picture(scenery->canvas, TURN_OF(pictures, turn + i), box, PICTURE_WITHIN);
    }
}

/* An estimate on the safe side, as text that does not fit would stop the book. */
static bool can_hold(Canvas *canvas, const char *words, Size room)
{
    Type least = {LEAST_SENTENCE, .is_bold = true};
    double lines = ceil(text_width(canvas, words, least) / MAX(room.width * FILLED_SHARE, 1));
    return room.width > LONGEST_WORD_EMS * least.size &&
           lines * LINE_PITCH * least.size <= room.height;
}

/* Narrows the box of a sentence that needs two lines, so that no word stands alone on the second.
 */
static Rect balance_lines(Canvas *canvas, const char *words, Type type, Rect box)
{
    double whole = text_width(canvas, words, type);
    box.width = whole > box.width ? MIN(box.width, whole * FIRST_LINE_SHARE) : box.width;
    return box;
}

static void draw_above(const Scenery *scenery, Sides sides, const char *label)
{
    bool is_at_left = sides.left.width > sides.right.width + 1;
    Rect strip = is_at_left ? sides.left : sides.right;
    Rect spare = is_at_left ? sides.right : sides.left;
    const Figure *figure = scenery->figure;
    const Settings *settings = figure->spec.settings;
    double text_size = settings->text_size.value;
    Type sentence = {CLAMP(scenery->band * 0.18, type_small_size(text_size), 2 * text_size),
                     .is_bold = true, .tone = TONE(ROLE_WALL, 0)};
    Type small = {MAX(sentence.size * 0.55, type_small_size(text_size)), .tone = sentence.tone,
                  .may_shorten = true};
    double side = scenery->band * DECORATION;
    if (spare.width < 1.5 * side && strip.width - side > SENTENCE_EMS * sentence.size) {
        spare = (Rect){rect_right(strip) - side, strip.y, side, side};
        strip.width -= side * 1.15;
    }
    if (scenery->theme->above.count > 0 && side >= LEAST_DECORATION && spare.width >= side) {
        canvas_picture(scenery->canvas, TURN_OF(scenery->theme->above, figure->spec.turn),
                       (Rect){spare.x, spare.y, spare.width, side}, PICTURE_WITHIN);
    }
    double label_height = label != NULL && *label != '\0' ? LINE_PITCH * small.size : 0;
    const char *words =
        TURN_OF(scenery->theme->scenes, figure->spec.turn).sentences[settings->language.value];
    if (!can_hold(scenery->canvas, words, (Size){strip.width, strip.height - label_height})) {
        words = NULL;
    }
    double height = text_measure(scenery->canvas, words, sentence,
                                 (Size){strip.width, strip.height - label_height})
                        .height;
    rect_cut_top(&strip, MAX(strip.height - label_height - height, 0) / 2);
    text_draw(scenery->canvas, label, small, rect_cut_top(&strip, label_height));
    sentence.anchor = ANCHOR_TOP;
    text_draw(scenery->canvas, words, sentence,
              balance_lines(scenery->canvas, words, sentence, strip));
}

void scenery_draw(const Figure *figure, const char *label, Canvas *canvas)
{
    MarkerSizes sizes = figure->marker_sizes;
    Scenery scenery = {figure, figure->spec.settings->theme.value, canvas, figure->spec.box,
                       sizes.band};
    draw_ground(&scenery);
    Rect area = rect_inset(scenery.panel, (Insets){sizes.margin, sizes.margin * 0.7, sizes.margin,
                                                   sizes.margin * 0.6});
    Rect top = rect_cut_top(&area, sizes.band - sizes.margin);
    draw_above(&scenery, clear_of_markers(figure, top), label);
    Sides below = clear_of_markers(figure, rect_cut_bottom(&area, sizes.band * DECORATION));
    draw_below(&scenery, below.left, figure->spec.turn);
    draw_below(&scenery, below.right, figure->spec.turn + 1);
}
