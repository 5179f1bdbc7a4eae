#pragma once

#include <glib.h>

/* "{name}" in a text stands for value. Lists of these end with a NULL name. */
typedef struct {
    const char *name, *value;
} Blank;

/* Fills the blanks in one pass, so braces inside a value stay as they are. */
char *fill_in(const char *text, const Blank *blanks);

/* The same for one blank with a number. */
char *fill_in_number(const char *text, const char *name, guint64 number);

/* Returns the first "{word}" in text that is not one of the blanks, or NULL. */
char *find_unknown_blank(const char *text, const Blank *blanks);
