#pragma once

/* The print above and below one maze. */

#include "figure/figure_drawing.h"
#include "plan/layout.h"

typedef struct {
    const char *label;
    uint32_t level;      /* Shown as dots beside the label, or 0. */
    bool is_past_levels; /* Then the dots are stars. */
    const char *note;    /* Shown there instead, or NULL. */
    const char *id, *reference;
    bool fills_width;     /* Lines up with the page's margins, rather than with the maze. */
    uint32_t linked_page; /* Where the note and the reference lead, or 0. */
} SlotText;

void slot_draw_text(const SlotText *text, const SlotParts *parts, const Figure *figure,
                    Canvas *canvas);
