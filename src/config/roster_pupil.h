#pragma once

#include "config/roster.h"
#include "config/roster_layout.h"

/* Fills in all but the namesake from a row, or adds to *problems at `place` and returns false. */
bool roster_pupil_read(const RosterRow *row, const RosterLayout *layout, const char *place,
                       Pupil *pupil, GError **problems);
