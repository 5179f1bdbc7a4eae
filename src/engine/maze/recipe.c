#include "engine/maze/recipe.h"

#include <float.h>

/* Released sizes and mazes depend on comparisons of doubles, so each must round as IEEE 754 says.
 */
#if FLT_EVAL_METHOD != 0 || defined(__FAST_MATH__)
#error "These options would change mazes. On x86 use -msse2 -mfpmath=sse, and never -ffast-math."
#endif

const Choice *style_choice(unsigned index)
{
    static const Choice styles[STYLE_COUNT] = {
        [STYLE_LINES] = {"lines", "straight walls with crisp corners"},
        [STYLE_CURVES] = {"curves", "flowing, rounded walls"},
        [STYLE_TUBES] = {"tubes", "outlined corridors, with rounded bends and ends"},
    };
    return index < STYLE_COUNT ? &styles[index] : NULL;
}

uint32_t recipe_digest(uint64_t hash)
{
    return 1 + (uint32_t)(hash % ((1U << DIGEST_BITS) - 1));
}

GridSpec recipe_grid_spec(const Recipe *recipe)
{
    return (GridSpec){
        .kind = recipe->grid,
        .size = recipe->size,
        .shape = recipe->picture_use == PICTURE_SHAPES_MAZE ? recipe->picture : NULL,
        .wants_clearing = recipe->ends == ENDS_CENTER,
    };
}

bool recipe_has_ends_on_any_side(const Recipe *recipe)
{
    return recipe->ends == ENDS_LONGEST || recipe->ends == ENDS_RANDOM ||
           recipe->picture_use == PICTURE_SHAPES_MAZE;
}

bool recipe_is_outlined(const Recipe *recipe)
{
    return recipe->style == STYLE_TUBES || recipe->weave > 0;
}

double recipe_open_width(const Recipe *recipe)
{
    const Tiling *tiling = tiling_of(recipe->grid);
    return recipe_is_outlined(recipe) ? tiling->lane : MIN(tiling->clearance, tiling->corridor);
}

double recipe_open_share(const Recipe *recipe)
{
    return recipe_open_width(recipe) / tiling_of(recipe->grid)->corridor;
}
