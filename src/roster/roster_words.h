#pragma once

#include <glib.h>
#include <stdbool.h>

/* Returns the words of a text in lower case, without accents or punctuation, so that "Prénom" and
 * "PRENOM:" are alike, and so are "FirstName" and "first_name". */
GStrv roster_words_split(const char *text);

/* Whether two texts differ only in case, accents, spaces and punctuation. */
bool roster_words_match(const char *first, const char *second);

/* The list has single spaces between its words. */
bool roster_words_include(const char *list, const char *word);
