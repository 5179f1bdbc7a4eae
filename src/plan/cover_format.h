#pragma once

#include "plan/plan.h"

/* The parts of a cover, from the top left of its PDF page. At home there is only a front. */
typedef struct {
    Size sheet;
    Rect trim, front, spine, back, barcode;
    bool has_spine_text;
} CoverFormat;

CoverFormat cover_format_of(const Plan *plan);
