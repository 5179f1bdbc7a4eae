#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Each of these skips spaces and, if what it wants comes next, moves *text past it. */

/* In any letter case. */
bool scan_word(const char **text, const char *word);

/* Any of a NULL-terminated list. */
bool scan_any(const char **text, const char *const *words);

/* Digits only. A number too large to hold reads as UINT32_MAX, which every range refuses. */
bool scan_whole(const char **text, uint32_t *number);

/* Digits with a decimal point or comma. No sign or exponent, so it is finite and not negative. */
bool scan_decimal(const char **text, double *number);

/* The ".." of a ramp, as people type it. */
bool scan_ramp_mark(const char **text);

bool scan_is_done(const char *text);
