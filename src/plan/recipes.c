#include "plan/recipes.h"

#include "base/error.h"
#include "engine/maze/levels.h"
#include "media/built_in_shapes.h"
#include "plan/misfit.h"
#include "plan/wall.h"
#include "plan/wording.h"

#include <string.h>

enum { MOST_CELLS_IN_BOOK = 500000000 };

typedef struct {
    Planning *planning;
    const PlannedChapter *chapter;
    uint64_t tiles;
    GError *faults;
} Planner;

/* One maze that has all but its size. */
typedef struct {
    PlannedMaze *maze;
    Recipe *recipe;
    uint32_t index; /* In its chapter. */
    Fitting fitting;
    char *picture;
} Draft;

static void draft_clear(Draft *draft)
{
    g_free(draft->picture);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Draft, draft_clear)

static bool load_picture(Planner *planner, Draft *draft)
{
    const Plan *plan = planner->planning->plan;
    const Settings *settings = planner->chapter->settings;
    Recipe *recipe = draft->recipe;
    const char *source = chapter_spec_picture(
        &planner->chapter->spec, &plan->sets[draft->maze->set], draft->index, &recipe->picture_use);
    if (source == NULL) {
        return true;
    }
    const Place *place = misfit_picture_place(settings, recipe);
    bool is_text = g_str_has_prefix(source, SHAPE_TEXT_PREFIX);
    if (is_text && strstr(source, "{level}") != NULL && recipe->goal.value == 0) {
        return faults_add(&planner->faults, place,
                          "{level} in a text picture needs a difficulty from 1 to 10; set one");
    }
    draft->picture =
        is_text ? wording_fill(plan, source, draft->maze, level_of_score(recipe->goal.value))
                : g_strdup(source);
    g_autoptr(GError) failure = NULL;
    recipe->picture = shapes_get(planner->planning->shapes, draft->picture, &failure);
    recipe->built_in_digest = built_in_shape_digest(built_in_shape_named(source));
    return failure == NULL || faults_add_from(&planner->faults, place, failure);
}

/* place counts through the chapter's mazes in every set. */
static bool start_draft(Planner *planner, Draft *draft, uint32_t place)
{
    Plan *plan = planner->planning->plan;
    const PlannedChapter *chapter = planner->chapter;
    uint32_t set = place / chapter->count;
    draft->index = place % chapter->count;
    uint32_t at = plan_maze_index(plan, chapter, set, draft->index);
    plan->mazes[at] = (PlannedMaze){.set = set,
                                    .chapter = (uint32_t)(chapter - plan->chapters),
                                    .number = chapter->first_maze + draft->index + 1,
                                    .turn = set + draft->index};
    /* A book's theme runs on from chapter to chapter. */
    if (chapter->settings->theme.value != NULL && !IS_CHAPTERS_OWN(chapter->settings->theme)) {
        plan->mazes[at].turn += chapter->first_maze;
    }
    plan->specs[at] = chapter_spec_maze(&chapter->spec, &plan->sets[set], draft->index);
    draft->maze = &plan->mazes[at];
    draft->recipe = &plan->specs[at].recipe;
    planner->planning->is_cancelled = planner->planning->is_cancelled ||
                                      !progress_report(planner->planning->progress, 0, 1, NULL);
    if (planner->planning->is_cancelled || !load_picture(planner, draft)) {
        return false;
    }
    draft->fitting =
        chapter_spec_fitting(&chapter->spec, draft->recipe, draft->index, chapter->spec.wall);
    return true;
}

static LevelSet find_levels_for_all(Planner *planner)
{
    LevelSet levels = UINT32_MAX;
    uint32_t count = planner->planning->plan->set_count * planner->chapter->count;
    for (uint32_t place = 0; place < count && levels != 0; place++) {
        g_auto(Draft) draft = {0};
        if (start_draft(planner, &draft, place)) {
            levels &= size_cache_levels_in_reach(planner->planning->sizes, &draft.fitting);
        }
    }
    return levels;
}

static bool explain_misfit(Planner *planner, const Draft *draft)
{
    const PlannedChapter *chapter = planner->chapter;
    const Goal goal = draft->recipe->goal;
    Fitting thinner = chapter_spec_fitting(&chapter->spec, draft->recipe, draft->index, 0);
    GridSize size;
    if (sizing_choose(&thinner, goal, &size) &&
        !wall_check_fits(chapter->settings, draft->recipe, size, thinner.limit, &planner->faults)) {
        return false;
    }
    if (goal.kind == GOAL_LENGTH) {
        misfit_report_lesson(chapter, &draft->fitting, &planner->faults);
    } else if (!sizing_choose(&draft->fitting, (Goal){GOAL_NONE, 0}, &size) ||
               goal.kind != GOAL_SCORE) {
        misfit_report_size(chapter, &draft->fitting, size, draft->picture, &planner->faults);
    } else {
        LevelSet levels = find_levels_for_all(planner);
        /* On a ramp, a target between two levels may miss where the nearer level does not. */
        uint32_t level = level_of_score(goal.value);
        if (levels >> level & 1) {
            level = goal.value > level_score(level) ? level + 1 : level - 1;
        }
        misfit_report_level(planner->planning->plan, draft->maze, &draft->fitting, level, levels,
                            &planner->faults);
    }
    return false;
}

static bool plan_maze(Planner *planner, uint32_t place)
{
    g_auto(Draft) draft = {0};
    if (!start_draft(planner, &draft, place)) {
        return false;
    }
    Recipe *recipe = draft.recipe;
    if (!size_cache_choose(planner->planning->sizes, &draft.fitting, &recipe->goal,
                           &recipe->size)) {
        return explain_misfit(planner, &draft);
    }
    const Settings *settings = planner->chapter->settings;
    uint64_t tiles = tiling_of(recipe->grid)->count_tiles(recipe->size);
    if (recipe->goal.kind == GOAL_HARDEST && tiles > MOST_SEARCHED_CELLS) {
        return faults_add(&planner->faults, settings->difficulty.origin.place,
                          "size %ux%u is past the limit of 200,000 cells for a difficulty; set a "
                          "smaller size, or difficulty = any",
                          recipe->size.columns, recipe->size.rows);
    }
    if (!wall_check_spares_clues(settings, recipe, draft.fitting.limit, &planner->faults)) {
        return false;
    }
    planner->tiles += tiles;
    return planner->tiles <= MOST_CELLS_IN_BOOK ||
           faults_add(&planner->faults, settings->count.origin.place,
                      "the book is past the limit of 500 million cells; lower count or size");
}

bool recipes_plan(Planning *planning, GError **error)
{
    Plan *plan = planning->plan;
    RampRun ramps[RAMP_COUNT] = {0};
    uint32_t in_set = 0;
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        PlannedChapter *chapter = &plan->chapters[i];
        chapter->first_maze = in_set;
        in_set += chapter->count;
        chapter_spec_count_ramps(&chapter->spec, chapter->count, ramps);
    }
    plan->maze_count = in_set * plan->set_count;
    plan->mazes = g_renew(PlannedMaze, plan->mazes, plan->maze_count);
    plan->specs = g_renew(MazeSpec, plan->specs, plan->maze_count);

    Planner planner = {.planning = planning};
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        PlannedChapter *chapter = &plan->chapters[i];
        chapter_spec_take_ramps(&chapter->spec, chapter->count, ramps);
        planner.chapter = chapter;
        uint32_t place = 0;
        while (place < plan->set_count * chapter->count && plan_maze(&planner, place)) {
            place++;
        }
    }
    return faults_report(&planner.faults, error) && !planning->is_cancelled;
}
