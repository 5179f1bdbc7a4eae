#pragma once

#include <stdbool.h>

/* Whether a cell can be a name or part of one, and holds no address, number or second line. */
bool roster_name_is_plausible(const char *text);

/* The same for a line with no heading to vouch for it, where a number is likely to be a mark. */
bool roster_name_is_evident(const char *text);

/* Returns the text after the "1." or "-" of a typed list. */
const char *roster_name_skip_bullet(const char *text);

/* Turns "Smith, Ana" round and leaves "Martin King, Jr." as it is. Returns NULL if what follows a
 * comma is neither a given name nor a suffix. */
char *roster_name_in_order(const char *text);

bool roster_name_has_several_words(const char *text);

/* Whether a whole name could stand before the comma, as in "Ana Vale, Blue" and "Vale Ríos, Ana",
 * but not in "Vale, Ana" or "de la Sol, Bo". */
bool roster_name_may_precede_comma(const char *text);

/* Whether `part` is one or more whole words of `name`, but not all of it. */
bool roster_name_contains(const char *name, const char *part);
