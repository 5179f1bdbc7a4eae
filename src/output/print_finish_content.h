#pragma once

#include <glib.h>

/* The gray that PDF itself gives a color. It has the same range as the three channels. */
static inline double luminance(double red, double green, double blue)
{
    return 0.30 * red + 0.59 * green + 0.11 * blue;
}

/* Returns a content stream with its colors made DeviceGray, or NULL if it sets no color. */
GBytes *content_to_gray(GBytes *content);
