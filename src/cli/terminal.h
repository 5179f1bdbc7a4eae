#pragma once

#include <glib.h>
#include <stdbool.h>

/* Text goes out as UTF-8, like the files that it quotes, whatever the locale is. */

/* Writes a result to standard output. */
bool terminal_print(const char *text, GError **error);

/* Writes to standard error, where a failure cannot be reported. */
void terminal_say(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Writes each line of a message to standard error, after its place or the program's name. */
void terminal_complain(const char *message);

/* Whether standard error is a terminal that can redraw a line. */
bool terminal_is_interactive(void);
