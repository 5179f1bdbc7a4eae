#pragma once

#include <mazebook/error.h>
#include <stdbool.h>

/* Sets a MAZEBOOK_ERROR_INPUT. Returns false, so that a check can end in `return refuse(...)`. */
bool refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same for MAZEBOOK_ERROR_FAILED. */
bool fail_with(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds "place: message" as a new line of *problems, so that all faults are reported in one run.
 * The place may be NULL. A line that is there already is not added again. Returns false. */
bool problems_add(GError **problems, const char *place, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Moves *problems, if there are any, to error. Returns true if there were none. */
bool problems_report(GError **problems, GError **error);
