#pragma once

#include "base/error.h"
#include "roster/pupil.h"
#include "roster/roster_layout.h"

/* Fills in all but the namesake from a row, or adds to *faults at `place` and returns false. */
bool roster_pupil_read(const RosterRow *row, const RosterLayout *layout, const Place *place,
                       Pupil *pupil, GError **faults);
