#pragma once

/* The sizes of type that go with a size of ordinary text. */

#include <glib.h>

#define USUAL_TEXT_SIZE 12.0
#define LINE_PITCH 1.3 /* Of the type size. */

/* Small print grows faster than the text, so that a large-print book has none. */
static inline double type_small_size(double text_size)
{
    return MAX(7, text_size * CLAMP(text_size / 18, 2.0 / 3, 1));
}

static inline double type_id_size(double text_size)
{
    return CLAMP(text_size * 7 / 12, 7, 10);
}

static inline double type_heading_size(double text_size)
{
    return text_size * 1.6;
}
