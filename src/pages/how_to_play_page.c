#include "pages/how_to_play_page.h"

#include "pages/ornament.h"
#include "plan/page_features.h"
#include "plan/wording.h"
#include "scene/text.h"

static const double MEASURE_EMS = 36, LARGEST_EXAMPLE = 2.6 * INCH, LEAST_EXAMPLE = 0.5 * INCH;
enum { KIND_COUNT = PHRASE_HOW_REVEAL - PHRASE_HOW_SQUARE + 1, EXAMPLE_CELLS = 40 };

/* A kind of maze goes by the phrase that explains it. */
typedef struct {
    Phrase kind;
    uint32_t maze; /* The first of that kind. */
} Example;

static bool is_of_kind(const Recipe *recipe, Phrase kind)
{
    switch (kind) {
    case PHRASE_HOW_SHAPE:
        return recipe->picture_use == PICTURE_SHAPES_MAZE;
    case PHRASE_HOW_REVEAL:
        return recipe->picture_use == PICTURE_IS_REVEALED;
    case PHRASE_HOW_TUBES:
        return recipe->style == STYLE_TUBES && recipe->weave == 0;
    case PHRASE_HOW_WEAVE:
        return recipe->weave > 0;
    case PHRASE_HOW_BRAID:
        return recipe->braid > 0;
    case PHRASE_HOW_CENTER:
        return recipe->ends == ENDS_CENTER;
    default:
        return recipe->grid == (GridKind)(kind - PHRASE_HOW_SQUARE);
    }
}

static uint32_t list_examples(const Plan *plan, Example examples[KIND_COUNT])
{
    uint32_t count = 0;
    for (Phrase kind = PHRASE_HOW_SQUARE; kind <= PHRASE_HOW_REVEAL; kind++) {
        uint32_t maze = 0;
        while (maze < plan->maze_count && !is_of_kind(plan_recipe(plan, maze), kind)) {
            maze++;
        }
        if (maze < plan->maze_count) {
            examples[count++] = (Example){kind, maze};
        }
    }
    return count;
}

/* Shows the one feature alone, and with a picture that is none of the book's secrets. */
static Recipe simplify(const PageLayout *layout, Example example)
{
    const Recipe *model = plan_recipe(layout->plan, example.maze);
    Phrase kind = example.kind;
    bool has_picture = kind == PHRASE_HOW_SHAPE || kind == PHRASE_HOW_REVEAL;
    Recipe recipe = {
        .seed = layout->plan->specs[example.maze].lineage,
        .grid = has_picture ? GRID_SQUARE : model->grid,
        .algorithm = ALGORITHM_BACKTRACKER,
        .ends = kind == PHRASE_HOW_CENTER ? ENDS_CENTER : ENDS_OPPOSITE,
        .style = kind == PHRASE_HOW_TUBES || kind == PHRASE_HOW_WEAVE ? model->style : STYLE_LINES,
        .weave = kind == PHRASE_HOW_WEAVE ? 70 : 0,
        .braid = kind == PHRASE_HOW_BRAID ? 100 : 0,
        .picture_use = has_picture ? model->picture_use : PICTURE_UNUSED,
        .picture = has_picture ? layout->plan->example_picture : NULL,
    };
    uint32_t times = kind == PHRASE_HOW_REVEAL ? 10 : kind == PHRASE_HOW_CENTER ? 2 : 1;
    return ornament_recipe_like(recipe, EXAMPLE_CELLS * times);
}

static void draw_example(const PageLayout *layout, Example example, Rect slot, Canvas *canvas)
{
    Type type = {type_small_size(layout->features.text_size) * 1.2, .tone = TONE_TEXT,
                 .align = ALIGN_CENTER, .anchor = ANCHOR_TOP};
    Rect caption = rect_cut_bottom(&slot, MIN(type.size * LINE_PITCH * 2.3, slot.height * 0.4));
    Recipe recipe = simplify(layout, example);
    FigureSpec spec = ornament_solved_spec(&recipe, layout->plan->book, slot);
    g_autoptr(Figure) figure = ornament_new(spec);
    if (figure != NULL) {
        figure_draw(figure, canvas);
        text_draw(canvas, plan_phrase(layout->plan, example.kind), type,
                  rect_inset(caption, (Insets){.top = type.size * 0.3}));
    }
}

static void draw_examples(const PageLayout *layout, Rect area, Canvas *canvas)
{
    Example examples[KIND_COUNT];
    uint32_t count = list_examples(layout->plan, examples);
    double caption = layout->features.text_size * 3;
    uint32_t columns = 1;
    double side = 0;
    for (uint32_t trial = 1; trial <= count; trial++) {
        uint32_t rows = (count + trial - 1) / trial;
        double trial_side =
            MIN(MIN(area.width / trial, area.height / rows - caption), LARGEST_EXAMPLE);
        if (trial_side >= side) {
            side = trial_side;
            columns = (count + rows - 1) / rows;
        }
    }
    double pitch = MIN(area.width / columns, side * 1.25);
    for (uint32_t i = 0; side >= LEAST_EXAMPLE && i < count; i++) {
        uint32_t row = i / columns;
        uint32_t in_row = MIN(columns, count - row * columns);
        Rect slot = {rect_center(area).x + (i % columns - in_row / 2.0) * pitch,
                     area.y + row * (side + caption), pitch, side + caption};
        draw_example(layout, examples[i], rect_shrink(slot, side * 0.05), canvas);
    }
}

static char *word_rules(const Plan *plan)
{
    const Settings *first = plan->chapters[0].settings;
    if (plan->book->instructions.value != NULL) {
        return g_strdup(plan->book->instructions.value);
    }
    GString *rules = g_string_new(wording_task(plan->config->phrases, first));
    g_string_append_printf(rules, " %s", plan_phrase(plan, PHRASE_HOW_WALLS));
    if (page_features_shows_level(plan, first)) {
        g_string_append_printf(rules, " %s", plan_phrase(plan, PHRASE_HOW_LEVELS));
    }
    if (plan->book->answers.value != ANSWERS_NONE &&
        plan->book->answers.value != ANSWERS_SEPARATE) {
        g_string_append_printf(rules, " %s", plan_phrase(plan, PHRASE_HOW_ANSWERS));
    }
    return g_string_free(rules, false);
}

void how_to_play_page_draw(const PageLayout *layout, Canvas *canvas)
{
    Rect area = layout->parts.body;
    double height = area.height;
    rect_cut_top(&area, height * 0.04);
    Type heading = {page_layout_display_size(layout, 2.2), .is_bold = true, .tone = TONE_TEXT,
                    .align = ALIGN_CENTER};
    text_stack(canvas, plan_phrase(layout->plan, PHRASE_HOW_TO_PLAY), heading, &area,
               height * 0.15);
    rect_cut_top(&area, height * 0.02);
    Type prose = {layout->features.text_size, .is_prose = true, .tone = TONE_TEXT,
                  .align = ALIGN_CENTER};
    Rect column = rect_around(rect_center(area),
                              (Size){MIN(area.width, prose.size * MEASURE_EMS), area.height});
    g_autofree char *rules = word_rules(layout->plan);
    text_stack(canvas, rules, prose, &column, height * 0.6);
    rect_cut_top(&area, column.y - area.y + height * 0.03);
    draw_examples(layout, area, canvas);
}
