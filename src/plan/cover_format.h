#pragma once

#include "plan/plan.h"

#define SPINE_TEXT_EMS 1.28 /* From the top of an accent to the foot of a descender. */

/* The parts of a cover, from the top left of its PDF page. At home there is only a front. */
typedef struct {
    Size sheet;
    Rect trim, front, spine, back, barcode;
    Rect spine_text; /* Clear of the folds. It has no width where there can be none. */
} CoverFormat;

CoverFormat cover_format_of(const Plan *plan);
