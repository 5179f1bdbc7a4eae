#pragma once

/* Sets text in a box. It wraps, and then shrinks, until all its ink is inside. */

#include "scene/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;
typedef enum { ANCHOR_MIDDLE, ANCHOR_TOP, ANCHOR_BOTTOM } Anchor;

typedef struct {
    double size; /* The largest, in points. */
    bool is_bold;
    Tone tone;
    Align align;
    Anchor anchor;
    bool is_prose;    /* Paragraphs stand apart. */
    bool may_shorten; /* For words that stand in full elsewhere: unbroken, and cut if need be. */
} Type;

/* Returns the part of the box that is used. Text that cannot fit becomes a fault of the canvas.
 * NULL draws nothing. */
Rect text_draw(Canvas *canvas, const char *text, Type type, Rect box);

/* The size that text_draw would use. */
Size text_measure(Canvas *canvas, const char *text, Type type, Size room);

/* The width on one line, unshrunk. */
double text_width(Canvas *canvas, const char *text, Type type);

/* Draws text at the top of *area, in at most `height`, and removes what it used. */
void text_stack(Canvas *canvas, const char *text, Type type, Rect *area, double height);

/* Where the baseline lies of one line that is centered on y. */
double text_baseline(double y, double size);
