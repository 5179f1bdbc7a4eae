#pragma once

/* A scene names its colors by their roles. Only its palette turns them into ink. */

#include "base/units.h"

typedef enum {
    ROLE_TEXT,
    ROLE_PAPER,
    ROLE_WALL,
    ROLE_WAY,
    ROLE_ACCENT,
    ROLE_GROUND,    /* Of a cover. */
    ROLE_TEXTURE,   /* A pattern on that ground. */
    ROLE_LETTERING, /* Text on that ground. */
    ROLE_GIVEN,     /* The tone brings a color of its own. */
} ColorRole;

typedef struct {
    ColorRole role;
    double lightness; /* The role's color is mixed with white until it is at least so light. */
    Color given;
} Tone;

#define TONE(color_role, least_lightness)                                                          \
    ((Tone){.role = (color_role), .lightness = (least_lightness)})
#define TONE_OF(color) ((Tone){.role = ROLE_GIVEN, .given = (color)})
#define TONE_TEXT TONE(ROLE_TEXT, 0)
#define TONE_PAPER TONE(ROLE_PAPER, 0)

/* Small print and rules: quieter than the walls, and still solid on a copier. */
#define TONE_QUIET TONE(ROLE_TEXT, 0.3)
#define TONE_FAINT TONE(ROLE_TEXT, 0.62)

typedef enum { SPACE_RGB, SPACE_GRAY } ColorSpace;

typedef struct {
    ColorSpace space;
    double palest; /* The lightest tint that the printer can hold. */
    Color colors[ROLE_GIVEN];
} Palette;

/* In a gray palette, the three parts of the result are equal. */
Color palette_resolve(const Palette *palette, Tone tone);
