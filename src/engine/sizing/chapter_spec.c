#include "engine/sizing/chapter_spec.h"

#include "base/units.h"
#include "engine/maze/levels.h"

static const double LEAST_AUTOMATIC_CORRIDOR = 3 * MILLIMETRE, LEAST_CORRIDOR = MILLIMETRE;
static const double OUTLINED_CORRIDOR_FACTOR = 1.3; /* Two walls and a gap, in place of one wall. */
static const double REFERENCE_OUTER_WALL = 1.5, REFERENCE_THICKEST_WALL = 0.4;

/* The proportions of a chapter's mazes, where they do not follow from the slot. */
static Size fixed_shape(const ChapterSpec *chapter)
{
    const Tiling *tiling = tiling_of(chapter->grid.items[0]);
    GridSize size = chapter->size.items[0].to;
    if (tiling->is_round || chapter->shape.items[0] != NULL) {
        return (Size){1, 1};
    }
    return size.rows > 0 ? tiling->extent(size) : (Size){0, 0};
}

void chapter_spec_arrange(ChapterSpec *chapter, Arrangement wanted, const ReferencePage *usual,
                          const ReferencePage *fullest)
{
    chapter->puzzles = reference_arrange(usual, wanted, fixed_shape(chapter));
    for (size_t any_side = 0; any_side < 2; any_side++) {
        chapter->usual_rooms[any_side] = reference_room(usual, chapter->puzzles, any_side);
        chapter->least_rooms[any_side] = reference_room(fullest, chapter->puzzles, any_side);
    }
}

static bool takes_book_ramp(const ChapterSpec *chapter, RampKind kind)
{
    return !chapter->has_own_ramp[kind] &&
           !(kind == RAMP_DIFFICULTY && lesson_length(chapter->lesson) > 0);
}

void chapter_spec_count_ramps(const ChapterSpec *chapter, uint32_t count, RampRun book[RAMP_COUNT])
{
    for (RampKind kind = 0; kind < RAMP_COUNT; kind++) {
        book[kind].total += takes_book_ramp(chapter, kind) * count;
    }
}

void chapter_spec_take_ramps(ChapterSpec *chapter, uint32_t count, RampRun book[RAMP_COUNT])
{
    for (RampKind kind = 0; kind < RAMP_COUNT; kind++) {
        bool takes = takes_book_ramp(chapter, kind);
        chapter->runs[kind] = takes ? book[kind] : (RampRun){0, count};
        book[kind].before += takes * count;
    }
}

static uint32_t ramp_at(Ramp ramp, RampRun run, uint32_t index)
{
    uint64_t steps = MAX(run.total, 2) - 1;
    uint64_t place = run.before + index;
    return (uint32_t)((ramp.from * (steps - place) + ramp.to * place + steps / 2) / steps);
}

static Goal wanted_goal(const ChapterSpec *chapter, const MazeSet *set, uint32_t index)
{
    const Difficulty *difficulty = &chapter->difficulty;
    RampRun run = chapter->runs[RAMP_DIFFICULTY];
    if (lesson_length(chapter->lesson) > 0) {
        return (Goal){GOAL_LENGTH, lesson_length(chapter->lesson)};
    }
    if (set->level > 0) {
        return (Goal){GOAL_SCORE, level_score(set->level)};
    }
    if (difficulty->kind == DIFFICULTY_LEVELS) {
        return (Goal){GOAL_SCORE, level_ramp_score(difficulty->levels.from, difficulty->levels.to,
                                                   run.before + index, run.total)};
    }
    static const GoalKind kinds[] = {[DIFFICULTY_UNSET] = GOAL_SCORE,
                                     [DIFFICULTY_HARDEST] = GOAL_HARDEST,
                                     [DIFFICULTY_ANY] = GOAL_NONE};
    return (Goal){kinds[difficulty->kind], 0};
}

/* A pupil has the same one wherever the name stands in the list. */
static uint64_t identity_of(const MazeSet *set)
{
    return set->pupil != NULL ? hash_text(set->namesake, set->pupil) : MAX(set->version, 1) - 1;
}

MazeSpec chapter_spec_maze(const ChapterSpec *chapter, const MazeSet *set, uint32_t index)
{
    const Lesson *lesson = chapter->lesson;
    uint64_t lineage = hash_text(hash_text(0, chapter->seed), chapter->name ? chapter->name : "");
    bool wants_forks = lesson_asks_sums(lesson) && !chapter->names_algorithm;
    return (MazeSpec){
        .recipe = {.grid = TURN_OF(chapter->grid, index),
                   .algorithm =
                       wants_forks ? ALGORITHM_KRUSKAL : TURN_OF(chapter->algorithm, index),
                   .ends = TURN_OF(chapter->ends, index),
                   .style = TURN_OF(chapter->style, index),
                   .weave = ramp_at(chapter->weave, chapter->runs[RAMP_WEAVE], index),
                   .braid = ramp_at(chapter->braid, chapter->runs[RAMP_BRAID], index),
                   .goal = wanted_goal(chapter, set, index),
                   .lesson_digest = lesson->kind ? recipe_digest(lesson_hash(lesson)) : 0},
        .lineage = hash_number(hash_number(lineage, identity_of(set)), index),
        .asks_sums = lesson_asks_sums(lesson),
    };
}

const char *chapter_spec_picture(const ChapterSpec *chapter, const MazeSet *set, uint32_t index,
                                 PictureUse *use)
{
    /* Each pupil starts somewhere else in the list, so that neighbours' sheets look different. */
    uint32_t turn = index + (uint32_t)(identity_of(set) % 720720);
    const char *shape = TURN_OF(chapter->shape, turn);
    const char *reveal = TURN_OF(chapter->reveal, turn);
    *use = shape ? PICTURE_SHAPES_MAZE : reveal ? PICTURE_IS_REVEALED : PICTURE_UNUSED;
    return shape ? shape : reveal;
}

static double least_corridor(const ChapterSpec *chapter, const Recipe *recipe, bool is_automatic)
{
    double least = is_automatic ? LEAST_AUTOMATIC_CORRIDOR : LEAST_CORRIDOR;
    least *= recipe_is_outlined(recipe) ? OUTLINED_CORRIDOR_FACTOR : 1;
    least = chapter->corridor > 0 ? chapter->corridor : least;
    if (chapter->lesson->kind != LESSON_NONE) {
        least = MAX(least,
                    lesson_cell_ems(chapter->lesson) * LEAST_CLUE_SIZE / recipe_open_share(recipe));
    }
    return least;
}

Fitting chapter_spec_fitting(const ChapterSpec *chapter, const Recipe *recipe, uint32_t index,
                             double wall)
{
    SizeRamp ramp = TURN_OF(chapter->size, index);
    RampRun run = chapter->runs[RAMP_SIZE];
    GridSize given = {ramp_at((Ramp){ramp.from.columns, ramp.to.columns}, run, index),
                      ramp_at((Ramp){ramp.from.rows, ramp.to.rows}, run, index)};
    bool any_side = recipe_has_ends_on_any_side(recipe);
    Size room = chapter->least_rooms[any_side];
    double outer_wall = REFERENCE_OUTER_WALL * wall;
    return (Fitting){
        .recipe = recipe,
        .is_for_beginners = chapter->is_for_beginners,
        .given = given,
        .aim = chapter->usual_rooms[any_side],
        .limit = {MAX(room.width - outer_wall, 0.01), MAX(room.height - outer_wall, 0.01)},
        .least_corridor = MAX(least_corridor(chapter, recipe, given.columns == 0),
                              wall / (REFERENCE_THICKEST_WALL * recipe_open_share(recipe))),
    };
}
