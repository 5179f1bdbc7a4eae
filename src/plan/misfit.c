#include "plan/misfit.h"

#include "base/error.h"
#include "engine/maze/levels.h"

/* The place of the first of two settings that is given, or else the chapter's. */
static const Place *place_of(const PlannedChapter *chapter, Origin first, Origin second)
{
    const Settings *settings = chapter->settings;
    const Origin origins[] = {first,
                              second,
                              settings->per_page.origin,
                              settings->corridor.origin,
                              settings->margin.origin,
                              settings->paper.origin};
    size_t i = 0;
    while (i + 1 < G_N_ELEMENTS(origins) && origins[i].place == NULL) {
        i++;
    }
    return origins[i].place;
}

const Place *misfit_picture_place(const Settings *settings, const Recipe *recipe)
{
    return (recipe->picture_use == PICTURE_IS_REVEALED ? settings->reveal : settings->shape)
        .origin.place;
}

static char *describe_size(const Fitting *fitting, GridSize size)
{
    return tiling_of(fitting->recipe->grid)->is_round
               ? g_strdup_printf("%u", size.rows)
               : g_strdup_printf("%ux%u", size.columns, size.rows);
}

static char *describe_page(const PlannedChapter *chapter)
{
    uint32_t count = chapter->spec.puzzles.count;
    return g_strdup_printf("%u maze%s a page", count, count == 1 ? "" : "s");
}

void misfit_report_size(const PlannedChapter *chapter, const Fitting *fitting, GridSize size,
                        const char *picture, GError **faults)
{
    const Settings *settings = chapter->settings;
    const Recipe *recipe = fitting->recipe;
    g_autofree char *asked = describe_size(fitting, size);
    g_autofree char *page = describe_page(chapter);
    double corridor = size_fit(sizing_span(recipe, size), fitting->limit) / MILLIMETRE;
    corridor = floor(corridor * 10) / 10;
    GridSize most = sizing_most(fitting);
    g_autofree char *most_text = describe_size(fitting, most);
    const Place *place = place_of(chapter, settings->size.origin, (Origin){0});
    if (tiling_of(recipe->grid)->count_tiles(size) > MOST_CELLS) {
        faults_add(faults, place, "size %s is past the limit of 4,000,000 cells in a maze", asked);
    } else if (MIN(most.columns, most.rows) < 2) {
        faults_add(faults, place_of(chapter, settings->per_page.origin, (Origin){0}),
                   "there is no room for corridors of %.1f mm with %s; use fewer mazes a page, "
                   "larger paper, or a smaller margin, text-size or corridor",
                   fitting->least_corridor / MILLIMETRE, page);
    } else if (fitting->given.columns > 0) {
        faults_add(faults, place,
                   "size %s leaves corridors of %.1f mm with %s; %s is the most that fits", asked,
                   corridor, page, most_text);
    } else {
        faults_add(faults, misfit_picture_place(settings, recipe),
                   "\"%s\" needs a size of %s to be recognized, which leaves corridors of %.1f "
                   "mm with %s, and the least is %.1f mm; use a simpler picture, fewer mazes a "
                   "page or larger paper, or lower corridor",
                   picture, asked, corridor, page, fitting->least_corridor / MILLIMETRE);
    }
}

void misfit_report_lesson(const PlannedChapter *chapter, const Fitting *fitting, GError **faults)
{
    const Settings *settings = chapter->settings;
    uint32_t steps = lesson_length(&settings->lesson.value);
    g_autofree char *page = describe_page(chapter);
    if (fitting->given.columns > 0) {
        faults_add(faults, settings->size.origin.place,
                   "this size does not suit a lesson of %u steps; leave size out, and it follows "
                   "from the lesson",
                   steps);
    } else {
        faults_add(faults, settings->lesson.origin.place,
                   "no %s maze with legible cells suits a lesson of %u steps with %s; change the "
                   "lesson's length, or use fewer mazes a page or another grid",
                   grid_choice(fitting->recipe->grid)->name, steps, page);
    }
}

static char *describe_levels(LevelSet levels, const char *for_whom)
{
    if (levels == 0) {
        return g_strdup_printf("no level is in reach%s, so set difficulty = any", for_whom);
    }
    GString *text = g_string_new(NULL);
    for (uint32_t level = 1; level <= LEVEL_COUNT; level++) {
        bool follows = levels >> (level - 1) & 1;
        bool leads = levels >> (level + 1) & 1;
        if ((levels >> level & 1) && !(follows && leads)) {
            g_string_append_printf(text, "%s%u", follows ? " to " : text->len ? ", " : "", level);
        }
    }
    g_autofree char *list = g_string_free(text, false);
    bool is_one = (levels & (levels - 1)) == 0;
    return g_strdup_printf("choose level%s %s%s", is_one ? "" : "s", list, for_whom);
}

static char *word_remedy(const Fitting *fitting, uint32_t level)
{
    if (!score_allows_braid(level_score(level), fitting->recipe->braid)) {
        return g_strdup("lower braid, since loops are short cuts");
    }
    if (fitting->given.columns > 0) {
        return g_strdup("leave size out, so that the level picks it");
    }
    Fitting roomy = *fitting;
    roomy.least_corridor /= 100;
    GridSize size;
    if (!sizing_choose(&roomy, (Goal){GOAL_SCORE, level_score(level)}, &size)) {
        return g_strdup(fitting->recipe->picture
                            ? "give a size and no level, which makes the picture coarser"
                            : "use another grid");
    }
    double corridor = size_fit(sizing_span(fitting->recipe, size), fitting->limit) / MILLIMETRE;
    if (fitting->recipe->lesson_digest != 0 || corridor < 1) {
        return g_strdup("make room with fewer mazes a page or larger paper");
    }
    return g_strdup_printf("make room with fewer mazes a page, larger paper or corridor = %.1fmm",
                           floor(corridor * 10) / 10);
}

void misfit_report_level(const Plan *plan, const PlannedMaze *maze, const Fitting *fitting,
                         uint32_t level, LevelSet in_reach, GError **faults)
{
    const PlannedChapter *chapter = &plan->chapters[maze->chapter];
    const Settings *settings = chapter->settings;
    const MazeSet *set = &plan->sets[maze->set];
    g_autofree char *levels = describe_levels(in_reach, set->pupil ? " for every pupil" : "");
    g_autofree char *page = describe_page(chapter);
    g_autofree char *where = set->pupil      ? g_strdup_printf(" for %s", set->pupil)
                             : chapter->name ? g_strdup_printf(" in \"%s\"", chapter->name)
                                             : g_strdup("");
    g_autofree char *remedy = word_remedy(fitting, level);
    Origin origin = set->level > 0 ? settings->roster.origin : settings->difficulty.origin;
    faults_add(faults, origin.place, "level %u%s is out of reach%s with %s; %s, or %s", level,
               set->level > 0 ? ", from the list's level column," : "", where, page, levels,
               remedy);
}

enum { FEW_CELLS_FOR_SUMS = 40 };

void misfit_report_not_found(const Plan *plan, uint32_t index, GError **faults)
{
    const Recipe *recipe = plan_recipe(plan, index);
    const PlannedChapter *chapter = plan_chapter_of(plan, index);
    const Settings *settings = chapter->settings;
    if (plan->specs[index].asks_sums && sizing_estimate_cells(recipe) < FEW_CELLS_FOR_SUMS) {
        faults_add(
            faults, settings->lesson.origin.place,
            "maze %u has %ux%u cells, too few for three problems; leave size out, or use larger "
            "paper, fewer mazes a page, smaller numbers, or the square grid with style = lines",
            index + 1, recipe->size.columns, recipe->size.rows);
    } else if (recipe->goal.kind == GOAL_SCORE) {
        faults_add(faults, place_of(chapter, settings->difficulty.origin, settings->braid.origin),
                   "no maze of level %u was found for maze %u, with its size, shape and loops; "
                   "try the next level up or down, or difficulty = any",
                   level_of_score(recipe->goal.value), index + 1);
    } else if (recipe->goal.kind == GOAL_LENGTH) {
        faults_add(faults, settings->lesson.origin.place,
                   "no way of %u steps was found through maze %u; leave out size, grid and ends",
                   recipe->goal.value, index + 1);
    } else {
        faults_add(faults, place_of(chapter, settings->size.origin, settings->shape.origin),
                   "size %ux%u leaves too little of the picture for maze %u; raise it, or leave "
                   "it out",
                   recipe->size.columns, recipe->size.rows, index + 1);
    }
}

void misfit_report_repeat(const Plan *plan, uint32_t index, GError **faults)
{
    const Recipe *recipe = plan_recipe(plan, index);
    const PlannedChapter *chapter = plan_chapter_of(plan, index);
    faults_add(faults,
               place_of(chapter, chapter->settings->size.origin, chapter->settings->count.origin),
               "size %ux%u has too few different mazes by %s: maze %u would repeat an earlier "
               "one; use a larger size or a lower count",
               recipe->size.columns, recipe->size.rows, algorithm_choice(recipe->algorithm)->name,
               index + 1);
}
