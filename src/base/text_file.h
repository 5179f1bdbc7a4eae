#pragma once

#include <glib.h>
#include <stdint.h>

/* Reads a file of at most `limit` bytes. `what` names it in messages: "config", "class list". */
GBytes *text_file_read(const char *path, const char *what, size_t limit, GError **error);

/* Returns 0 if the bytes are UTF-8 text, or else the first line, counted from 1, that is not. */
uint32_t text_find_bad_line(const char *bytes, size_t length);

/* Returns valid UTF-8 as it was meant: composed, with no byte-order mark, every line ended by a
 * line feed alone, and non-breaking spaces as plain ones. */
char *text_clean(const char *bytes, size_t length);
