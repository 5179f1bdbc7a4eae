#include "cli/terminal.h"

#include <errno.h>
#include <glib/gprintf.h>
#include <mazebook/error.h>
#include <unistd.h>

bool terminal_print(const char *text, GError **error)
{
    if (fputs(text, stdout) != EOF && fflush(stdout) == 0) {
        return true;
    }
    g_set_error(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_FAILED, "cannot write to standard output: %s",
                errno == EPIPE ? "the program reading it closed the pipe" : g_strerror(errno));
    return false;
}

void terminal_say(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_vfprintf(stderr, format, values);
    va_end(values);
}

bool terminal_is_interactive(void)
{
    return isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

static bool wants_color(void)
{
    const char *refusal = g_getenv("NO_COLOR");
    return terminal_is_interactive() && (refusal == NULL || refusal[0] == '\0');
}

void terminal_complain(const char *message)
{
    const char *red = wants_color() ? "\033[1;31m" : "";
    const char *plain = wants_color() ? "\033[0m" : "";
    /* Editors jump to a line that starts with file:line, so nothing is put before one. */
    g_autoptr(GRegex) place = g_regex_new("^([^\":]+:\\d+): (.*)", G_REGEX_RAW, 0, NULL);
    g_auto(GStrv) lines = g_strsplit(message, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        g_auto(GStrv) parts = g_regex_split(place, *line, 0);
        if (g_strv_length(parts) > 2) {
            terminal_say("%s%s:%s %s\n", red, parts[1], plain, parts[2]);
        } else if (**line != '\0') {
            terminal_say("%smazebook:%s %s\n", red, plain, *line);
        }
    }
}
