#pragma once

/* Follows a page's drawing commands, into its forms too, and so finds marks that do not show. */

#include "support/pdf_objects.h"

/* Lengths are in points on the page, and infinite where there is no such mark. */
typedef struct {
    uint32_t segments;         /* Lines and curves, in all paths. */
    uint32_t rgb_colors, hues; /* Colors that are set as RGB; those of them that are no gray. */
    uint32_t whites;           /* How often white ink is taken up. */
    double thinnest_line, smallest_type;
    double thinnest_black; /* The width of the narrowest line in full black. */
    double palest_tint;    /* The least share of ink in any gray but white. */
} Marks;

Marks marks_on_page(qpdf_data pdf, uint32_t number);
