#include "engine/sizing/size_cache.h"

#include "base/value_key.h"
#include "engine/maze/levels.h"

enum { USUAL_LEVEL = 5, USUAL_LESSON_LEVEL = 3 };

typedef struct {
    bool fits;
    GridSize size;
} SizeChoice;

SizeCache *size_cache_new(void)
{
    return value_key_table_new(g_free);
}

static SizeChoice choose(SizeCache *cache, const Fitting *fitting, Goal goal)
{
    const Recipe *recipe = fitting->recipe;
    ValueKey key = {
        {value_key_pair(recipe->grid, recipe->ends),
         value_key_pair(recipe->braid, recipe->lesson_digest), (uintptr_t)recipe->picture,
         recipe->picture_use, value_key_pair(goal.kind, goal.value),
         value_key_pair(fitting->given.columns, fitting->given.rows),
         value_key_double(fitting->aim.width), value_key_double(fitting->aim.height),
         value_key_double(fitting->limit.width), value_key_double(fitting->limit.height),
         value_key_double(fitting->least_corridor)}};
    SizeChoice *choice = g_hash_table_lookup(cache, &key);
    if (choice == NULL) {
        choice = g_new(SizeChoice, 1);
        choice->fits = sizing_choose(fitting, goal, &choice->size);
        g_hash_table_insert(cache, g_memdup2(&key, sizeof key), choice);
    }
    return *choice;
}

static Goal choose_usual_goal(SizeCache *cache, const Fitting *fitting)
{
    bool is_size_free = fitting->given.columns == 0 && fitting->recipe->picture == NULL;
    uint32_t usual = fitting->recipe->lesson_digest != 0 || fitting->is_for_beginners
                         ? USUAL_LESSON_LEVEL
                         : USUAL_LEVEL;
    for (uint32_t level = usual; is_size_free && level > 0; level--) {
        Goal goal = {GOAL_SCORE, level_score(level)};
        if (choose(cache, fitting, goal).fits) {
            return goal;
        }
    }
    return (Goal){GOAL_NONE, 0};
}

bool size_cache_choose(SizeCache *cache, const Fitting *fitting, Goal *goal, GridSize *size)
{
    if (goal->kind == GOAL_SCORE && goal->value == 0) {
        *goal = choose_usual_goal(cache, fitting);
    }
    SizeChoice choice = choose(cache, fitting, *goal);
    *size = choice.size;
    return choice.fits;
}

LevelSet size_cache_levels_in_reach(SizeCache *cache, const Fitting *fitting)
{
    LevelSet levels = 0;
    for (uint32_t level = 1; level <= LEVEL_COUNT; level++) {
        levels |= (LevelSet)choose(cache, fitting, (Goal){GOAL_SCORE, level_score(level)}).fits
                  << level;
    }
    return levels;
}
