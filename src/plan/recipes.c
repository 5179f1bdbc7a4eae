#include "plan/recipes.h"

#include "base/error.h"
#include "engine/maze/levels.h"
#include "media/built_in_shapes.h"
#include "plan/furniture.h"
#include "plan/misfit.h"
#include "plan/wall.h"
#include "plan/wording.h"

#include <string.h>

enum { USUAL_LEVEL = 5, USUAL_LESSON_LEVEL = 3, MOST_CELLS_IN_BOOK = 500000000 };

static const double LEAST_AUTOMATIC_CORRIDOR = 3 * MILLIMETRE, LEAST_CORRIDOR = MILLIMETRE;
static const double OUTLINED_CORRIDOR_FACTOR = 1.3; /* Two walls and a gap, in place of one wall. */
static const double LEAST_CLUE_SIZE = 10;

typedef enum { RAMP_SIZE, RAMP_DIFFICULTY, RAMP_WEAVE, RAMP_BRAID, RAMP_COUNT } RampKind;

/* The mazes of a set that one ramp runs over, and how many of them come before this chapter. */
typedef struct {
    uint32_t before, total;
} RampRun;

typedef struct {
    Plan *plan;
    PlannedChapter *chapter;
    RampRun runs[RAMP_COUNT];
    Size aims[2], limits[2]; /* By whether the ends may lie on any side. */
    uint64_t tiles;
    GError *faults;
} Planner;

/* One maze in the planning. */
typedef struct {
    PlannedMaze *maze;
    uint32_t index; /* In its chapter. */
    Fitting fitting;
    Fitting with_automatic_wall;
    char *picture;
} Draft;

static void draft_clear(Draft *draft)
{
    g_free(draft->picture);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Draft, draft_clear)

static bool takes_book_ramp(const Settings *settings, RampKind kind)
{
    const Origin origins[RAMP_COUNT] = {settings->size.origin, settings->difficulty.origin,
                                        settings->weave.origin, settings->braid.origin};
    return origins[kind].source != FROM_CHAPTER &&
           !(kind == RAMP_DIFFICULTY && lesson_length(&settings->lesson.value) > 0);
}

static uint32_t ramp_at(Ramp ramp, RampRun run, uint32_t index)
{
    uint64_t steps = MAX(run.total, 2) - 1;
    uint64_t place = run.before + index;
    return (uint32_t)((ramp.from * (steps - place) + ramp.to * place + steps / 2) / steps);
}

static GridSize given_size(const Planner *planner, uint32_t index)
{
    SizeRamp ramp = TURN(planner->chapter->settings->size, index);
    RampRun run = planner->runs[RAMP_SIZE];
    return (GridSize){ramp_at((Ramp){ramp.from.columns, ramp.to.columns}, run, index),
                      ramp_at((Ramp){ramp.from.rows, ramp.to.rows}, run, index)};
}

/* A score of 0 stands for no wish at all. */
static Goal wanted_goal(const Planner *planner, const Draft *draft)
{
    const Settings *settings = planner->chapter->settings;
    const Difficulty *difficulty = &settings->difficulty.value;
    uint32_t own_level = planner->plan->sets[draft->maze->set].level;
    RampRun run = planner->runs[RAMP_DIFFICULTY];
    if (lesson_length(&settings->lesson.value) > 0) {
        return (Goal){GOAL_LENGTH, lesson_length(&settings->lesson.value)};
    }
    if (own_level > 0) {
        return (Goal){GOAL_SCORE, level_score(own_level)};
    }
    if (difficulty->kind == DIFFICULTY_LEVELS) {
        return (Goal){GOAL_SCORE, level_ramp_score(difficulty->levels.from, difficulty->levels.to,
                                                   run.before + draft->index, run.total)};
    }
    static const GoalKind kinds[] = {[DIFFICULTY_UNSET] = GOAL_SCORE,
                                     [DIFFICULTY_HARDEST] = GOAL_HARDEST,
                                     [DIFFICULTY_ANY] = GOAL_NONE};
    return (Goal){kinds[difficulty->kind], 0};
}

static bool load_picture(Planner *planner, Draft *draft, Goal goal)
{
    Plan *plan = planner->plan;
    const Settings *settings = planner->chapter->settings;
    Recipe *recipe = &draft->maze->recipe;
    /* Each pupil starts somewhere else in the list, so that neighbours' sheets look different. */
    uint32_t turn = draft->index + (uint32_t)(plan->sets[draft->maze->set].identity % 720720);
    const char *shape = TURN(settings->shape, turn);
    const char *source = shape ? shape : TURN(settings->reveal, turn);
    if (source == NULL) {
        return true;
    }
    const Place *place = (shape ? settings->shape.origin : settings->reveal.origin).place;
    bool is_text = g_str_has_prefix(source, SHAPE_TEXT_PREFIX);
    if (is_text && strstr(source, "{level}") != NULL && goal.value == 0) {
        return faults_add(&planner->faults, place,
                          "{level} in a text picture needs a difficulty from 1 to 10; set one");
    }
    draft->picture = is_text ? wording_fill(plan, source, draft->maze, level_of_score(goal.value))
                             : g_strdup(source);
    g_autoptr(GError) failure = NULL;
    recipe->picture = shapes_get(plan->shapes, draft->picture, &failure);
    recipe->picture_use = shape ? PICTURE_SHAPES_MAZE : PICTURE_IS_REVEALED;
    recipe->built_in_digest = built_in_shape_digest(built_in_shape_named(source));
    return failure == NULL || faults_add_from(&planner->faults, place, failure);
}

static double least_corridor(const Settings *settings, const Recipe *recipe, bool is_automatic)
{
    double least = is_automatic ? LEAST_AUTOMATIC_CORRIDOR : LEAST_CORRIDOR;
    least *= recipe_is_outlined(recipe) ? OUTLINED_CORRIDOR_FACTOR : 1;
    least = settings->corridor.value > 0 ? settings->corridor.value : least;
    if (settings->lesson.value.kind != LESSON_NONE) {
        least = MAX(least, lesson_cell_ems(&settings->lesson.value) * LEAST_CLUE_SIZE /
                               recipe_open_share(recipe));
    }
    return least;
}

static Fitting allow_for_wall(Fitting fitting, double wall)
{
    fitting.limit = wall_room_within(fitting.limit, wall);
    fitting.least_corridor = MAX(fitting.least_corridor, wall_least_corridor(fitting.recipe, wall));
    return fitting;
}

static bool start_draft(Planner *planner, Draft *draft, uint32_t set, uint32_t index)
{
    const Plan *plan = planner->plan;
    const PlannedChapter *chapter = planner->chapter;
    const Settings *settings = chapter->settings;
    const Lesson *lesson = &settings->lesson.value;
    uint64_t lineage =
        hash_text(hash_text(0, plan->book->seed.value), chapter->name ? chapter->name : "");
    bool wants_forks = lesson_asks_sums(lesson) && !IS_GIVEN(settings->algorithm);
    draft->index = index;
    draft->maze =
        &plan->mazes[set * (plan->maze_count / plan->set_count) + chapter->first_maze + index];
    *draft->maze = (PlannedMaze){
        .recipe = {.grid = TURN(settings->grid, index),
                   .algorithm = wants_forks ? ALGORITHM_KRUSKAL : TURN(settings->algorithm, index),
                   .ends = TURN(settings->ends, index),
                   .style = TURN(settings->style, index),
                   .weave = ramp_at(settings->weave.value, planner->runs[RAMP_WEAVE], index),
                   .braid = ramp_at(settings->braid.value, planner->runs[RAMP_BRAID], index),
                   .lesson_digest = lesson->kind ? recipe_digest(lesson_hash(lesson)) : 0},
        .lineage = hash_number(hash_number(lineage, plan->sets[set].identity), index),
        .set = set,
        .chapter = (uint32_t)(chapter - plan->chapters),
        .number = chapter->first_maze + index + 1,
    };
    Recipe *recipe = &draft->maze->recipe;
    recipe->goal = wanted_goal(planner, draft);
    if (!load_picture(planner, draft, recipe->goal)) {
        return false;
    }
    GridSize given = given_size(planner, index);
    bool any_side = recipe_has_ends_on_any_side(recipe);
    draft->with_automatic_wall =
        (Fitting){recipe, given, planner->aims[any_side], planner->limits[any_side],
                  least_corridor(settings, recipe, given.columns == 0)};
    draft->fitting = allow_for_wall(draft->with_automatic_wall, settings->wall.value);
    return true;
}

/* Unset, the difficulty is the usual level or the highest that fits, unless the size is spoken for.
 */
static Goal choose_default_goal(const Fitting *fitting)
{
    bool is_free = fitting->given.columns == 0 && fitting->recipe->picture == NULL;
    uint32_t usual = fitting->recipe->lesson_digest != 0 ? USUAL_LESSON_LEVEL : USUAL_LEVEL;
    for (uint32_t level = usual; is_free && level > 0; level--) {
        Goal goal = {GOAL_SCORE, level_score(level)};
        GridSize size;
        if (sizing_choose(fitting, goal, &size)) {
            return goal;
        }
    }
    return (Goal){GOAL_NONE, 0};
}

static LevelSet find_levels_for_all(Planner *planner)
{
    LevelSet levels = UINT32_MAX;
    for (uint32_t set = 0; set < planner->plan->set_count; set++) {
        for (uint32_t index = 0; index < planner->chapter->count; index++) {
            g_auto(Draft) draft = {0};
            if (start_draft(planner, &draft, set, index)) {
                levels &= misfit_levels_in_reach(&draft.fitting);
            }
        }
    }
    return levels;
}

static bool explain_misfit(Planner *planner, const Draft *draft)
{
    const Goal goal = draft->maze->recipe.goal;
    const Fitting *thinner = &draft->with_automatic_wall;
    GridSize size;
    if (sizing_choose(thinner, goal, &size) &&
        !wall_check_fits(planner->chapter->settings, thinner->recipe, size, thinner->limit,
                         &planner->faults)) {
        return false;
    }
    if (goal.kind == GOAL_LENGTH) {
        misfit_report_lesson(planner->chapter, &draft->fitting, &planner->faults);
    } else if (!sizing_choose(&draft->fitting, (Goal){GOAL_NONE, 0}, &size) ||
               goal.kind != GOAL_SCORE) {
        misfit_report_size(planner->chapter, &draft->fitting, size, draft->picture,
                           &planner->faults);
    } else {
        LevelSet levels = find_levels_for_all(planner);
        /* On a ramp, a target between two levels may miss where the nearer level does not. */
        uint32_t level = level_of_score(goal.value);
        if (levels >> level & 1) {
            level = goal.value > level_score(level) ? level + 1 : level - 1;
        }
        misfit_report_level(planner->plan, draft->maze, &draft->fitting, level, levels,
                            &planner->faults);
    }
    return false;
}

static bool plan_maze(Planner *planner, uint32_t set, uint32_t index)
{
    g_auto(Draft) draft = {0};
    if (!start_draft(planner, &draft, set, index)) {
        return false;
    }
    Recipe *recipe = &draft.maze->recipe;
    if (recipe->goal.kind == GOAL_SCORE && recipe->goal.value == 0) {
        recipe->goal = choose_default_goal(&draft.fitting);
    }
    if (!sizing_choose(&draft.fitting, recipe->goal, &recipe->size)) {
        return explain_misfit(planner, &draft);
    }
    planner->tiles += tiling_of(recipe->grid)->count_tiles(recipe->size);
    return planner->tiles <= MOST_CELLS_IN_BOOK ||
           faults_add(&planner->faults, planner->chapter->settings->count.origin.place,
                      "the book is past the limit of 500 million cells; lower count or size");
}

/* The proportions of a chapter's mazes, where they do not follow from the slot. */
static Size fixed_shape(const Settings *settings)
{
    const Tiling *tiling = tiling_of(TURN(settings->grid, 0));
    GridSize size = TURN(settings->size, 0).to;
    if (tiling->is_round || TURN(settings->shape, 0) != NULL) {
        return (Size){1, 1};
    }
    return size.rows > 0 ? tiling->extent(size) : (Size){0, 0};
}

static void plan_chapter(Planner *planner)
{
    const Plan *plan = planner->plan;
    PlannedChapter *chapter = planner->chapter;
    PageFormat format = furniture_tightest_format(plan->book);
    Rect area = furniture_puzzle_area(chapter, &format, 1);
    Furniture usual = furniture_usual(plan);
    Furniture fullest = furniture_fullest(plan, chapter);
    chapter->furniture = furniture_of_puzzles(plan, chapter);
    chapter->puzzles = layout_arrange(chapter->settings->per_page.value, area, &usual,
                                      fixed_shape(chapter->settings));
    for (size_t any_side = 0; any_side < 2; any_side++) {
        planner->aims[any_side] = layout_room_on_page(area, &usual, chapter->puzzles, any_side);
        planner->limits[any_side] = layout_room_on_page(area, &fullest, chapter->puzzles, any_side);
    }
    for (uint32_t i = 0; i < plan->set_count * chapter->count; i++) {
        if (!plan_maze(planner, i / chapter->count, i % chapter->count)) {
            return;
        }
    }
}

bool recipes_plan(Plan *plan, GError **error)
{
    RampRun shared[RAMP_COUNT] = {0};
    uint32_t in_set = 0;
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        PlannedChapter *chapter = &plan->chapters[i];
        chapter->first_maze = in_set;
        in_set += chapter->count;
        for (RampKind kind = 0; kind < RAMP_COUNT; kind++) {
            shared[kind].total += takes_book_ramp(chapter->settings, kind) * chapter->count;
        }
    }
    plan->maze_count = in_set * plan->set_count;
    plan->mazes = g_renew(PlannedMaze, plan->mazes, plan->maze_count);
    Planner planner = {.plan = plan};
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        planner.chapter = &plan->chapters[i];
        for (RampKind kind = 0; kind < RAMP_COUNT; kind++) {
            bool takes = takes_book_ramp(planner.chapter->settings, kind);
            planner.runs[kind] = takes ? shared[kind] : (RampRun){0, planner.chapter->count};
            shared[kind].before += takes * planner.chapter->count;
        }
        plan_chapter(&planner);
    }
    return faults_report(&planner.faults, error);
}
