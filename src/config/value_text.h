#pragma once

#include "config/value.h"

ValueReader value_read_text, value_read_label, value_read_seed, value_read_isbn;

/* Refuses a control character, which no font can draw. */
bool text_check_printable(const char *text, GError **error);

/* Refuses a "{blank}" that is not in known, which is a list such as "{first} {last}". */
bool text_check_blanks(const char *text, const char *known, GError **error);

/* The same with the blanks of a label, which `text:` pictures share. */
bool text_check_label_blanks(const char *text, GError **error);

/* Returns the one spelling of a seed, so that "007" is "7" and "Dragon" is "dragon". */
char *seed_normalize(const char *text);
