#pragma once

#include "base/choice.h"

/* Returns a name as we spell it: "Solution_Colour" gives "solution-color". */
char *spelling_normalize(const char *typed);

/* Whether typed is a spelling of name. */
bool spelling_matches(const char *typed, const char *name);

/* Returns the index of the choice that typed spells, or -1. */
int spelling_find(const char *typed, ChoiceList list);

/* Refuses with `unknown grid "hexx"; did you mean "hex"?`. */
bool spelling_refuse(GError **error, const char *what, const char *typed, const GPtrArray *names);
