#pragma once

#include "base/units.h"
#include "engine/sizing/chapter_spec.h"
#include "media/phrases.h"

/* A little story for one maze. */
typedef struct {
    const char *hero, *goal;               /* Paths. */
    const char *sentences[LANGUAGE_COUNT]; /* NULL for a language that it lacks. */
} ThemeScene;

typedef struct {
    Color wall_color, sky_color, ground_color, cover_color;
    PictureTurns above, below; /* Decorations; there may be none. */
    ChoiceTurns grid, style;   /* There may be none. */
    TURNS_OF(ThemeScene) scenes;
} Theme;
