#include "scene/palette.h"

#include <glib.h>

Color palette_resolve(const Palette *palette, Tone tone)
{
    Color color = tone.role == ROLE_GIVEN ? tone.given : palette->colors[tone.role];
    double now = color_lightness(color);
    double wanted = MIN(tone.lightness, palette->palest);
    if (now < wanted) {
        color = color_mix(color, WHITE, (wanted - now) / (1 - now));
    }
    return palette->space == SPACE_GRAY ? color_gray(color_lightness(color)) : color;
}
