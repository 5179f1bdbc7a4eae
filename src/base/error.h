#pragma once

/* An error holds a list of faults. In a format, the last "; " parts the cause from the fix. Each
 * function that adds a fault returns false, so that a check can end in `return refuse(...)`. */

#include <mazebook/error.h>
#include <stdbool.h>
#include <stdint.h>

/* Where something was given. Any field may be NULL or 0. */
typedef struct {
    const char *file;
    uint32_t line;
    const char *setting;
    const char *flag; /* As it was typed, without its dashes. */
} Place;

/* Returns "kids.ini:7", "--size" or "". */
char *place_describe(const Place *place);

/* Sets a MAZEBOOK_ERROR_INPUT. */
bool refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Sets a MAZEBOOK_ERROR_FAILED. */
bool fail_with(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Sets a MAZEBOOK_ERROR_CANCELLED. */
bool fail_as_cancelled(GError **error);

/* Like refuse, but adds to an error that is set already, so that one run reports every fault. A
 * fault that is there is not added again. place may be NULL. */
bool faults_add(GError **faults, const Place *place, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Adds the faults of another error. Those with no place of their own get this one. */
bool faults_add_from(GError **faults, const Place *place, const GError *other);

/* Moves *faults, if there are any, to error. Returns true if there were none. */
bool faults_report(GError **faults, GError **error);

/* Returns the start of a user's text, on one line, to be quoted in a message. */
char *excerpt_of(const char *text);
