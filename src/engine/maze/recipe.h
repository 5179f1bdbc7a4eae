#pragma once

#include "engine/maze/algorithm.h"
#include "engine/maze/ends.h"

/* Printed IDs hold the values of these enums: add at the end. */
typedef enum { STYLE_LINES, STYLE_CURVES, STYLE_TUBES, STYLE_COUNT } Style;
typedef enum { PICTURE_UNUSED, PICTURE_SHAPES_MAZE, PICTURE_IS_REVEALED } PictureUse;
typedef enum { GOAL_NONE, GOAL_SCORE, GOAL_HARDEST, GOAL_LENGTH } GoalKind;

const Choice *style_choice(unsigned index);

/* What the search is after: an exact score, the highest one, or a solution of so many cells. */
typedef struct {
    GoalKind kind;
    uint32_t value;
} Goal;

enum { SEED_BITS = 35, DIGEST_BITS = 15 };

/* All that decides a maze. An ID is a recipe spelled out. */
typedef struct {
    uint64_t seed;
    GridKind grid;
    GridSize size;
    Algorithm algorithm;
    EndsKind ends;
    Style style; /* Moves no wall, but a key made from an ID should look like its puzzle. */
    uint32_t weave, braid; /* Percent. */
    Goal goal;
    const Silhouette *picture;
    PictureUse picture_use;
    /* An ID has no room for a picture or a lesson, so it holds digests: of a built-in picture's
     * name, or of the walls that a user's picture gave; and of the lesson. 0 for none. */
    uint32_t built_in_digest, walls_digest, lesson_digest;
} Recipe;

/* Cuts a hash down to a digest, which is never 0. */
uint32_t recipe_digest(uint64_t hash);

GridSpec recipe_grid_spec(const Recipe *recipe);

bool recipe_has_ends_on_any_side(const Recipe *recipe);

/* Corridors are drawn as outlines, rather than as the space between walls. */
bool recipe_is_outlined(const Recipe *recipe);

/* The narrowest way, from the middle of one wall to the other: in grid units, and in corridors. */
double recipe_open_width(const Recipe *recipe);
double recipe_open_share(const Recipe *recipe);
