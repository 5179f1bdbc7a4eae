#pragma once

#include <math.h>

/* Lengths on paper are in points. */
#define INCH 72.0
#define MILLIMETRE (INCH / 25.4)

/* Parts from 0 to 1. */
typedef struct {
    double red, green, blue;
} Color;

static const Color BLACK = {0, 0, 0}, WHITE = {1, 1, 1};

static inline Color color_gray(double lightness)
{
    return (Color){lightness, lightness, lightness};
}

static inline double color_lightness(Color color)
{
    return 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue;
}

static inline Color color_mix(Color from, Color to, double share)
{
    return (Color){from.red + (to.red - from.red) * share,
                   from.green + (to.green - from.green) * share,
                   from.blue + (to.blue - from.blue) * share};
}

/* As 0xrrggbb. */
static inline unsigned color_pack(Color color)
{
    return (unsigned)lround(color.red * 255) << 16 | (unsigned)lround(color.green * 255) << 8 |
           (unsigned)lround(color.blue * 255);
}
