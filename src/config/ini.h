#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { INI_NOTHING, INI_HEADING, INI_ENTRY } IniLineKind;

typedef struct {
    IniLineKind kind;
    const char *name;  /* The key, or what stands between a heading's brackets. */
    const char *value; /* Of an entry, with its quotes and comment still on it. */
} IniLine;

/* Cuts a line, in place, into its parts. */
bool ini_split_line(char *text, IniLine *line, GError **error);

/* Returns where the spaces before a value's comment start, or else its end. */
const char *ini_find_comment(const char *value, bool is_prose);

/* Returns a value without its quotes and comment. */
char *ini_read_value(const char *value, GError **error);

/* The same for prose, in which "\n" breaks the line and a comment may only follow quotes. */
char *ini_read_text(const char *value, GError **error);

/* Turns \n into a line break, and \\ into one backslash. */
char *ini_break_lines(const char *escaped);

/* Splits at the commas that are outside double quotes. Leaves out empty items. */
GStrv ini_split_list(const char *value);
