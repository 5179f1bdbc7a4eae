#include "base/error.h"

enum { MOST_PROBLEMS = 50 };

GQuark mazebook_error_quark(void)
{
    return g_quark_from_static_string("mazebook-error");
}

/* A message is always UTF-8, though the paths and typed words that it quotes may not be. */
G_GNUC_PRINTF(3, 0)
static void set_error(GError **error, int code, const char *format, va_list arguments)
{
    g_autofree char *bytes = g_strdup_vprintf(format, arguments);
    g_autofree char *message = g_utf8_make_valid(bytes, -1);
    g_set_error_literal(error, MAZEBOOK_ERROR, code, message);
}

bool refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_error(error, MAZEBOOK_ERROR_INPUT, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_with(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_error(error, MAZEBOOK_ERROR_FAILED, format, arguments);
    va_end(arguments);
    return false;
}

bool problems_add(GError **problems, const char *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = place ? g_strdup_printf("%s: %s", place, message) : g_strdup(message);
    if (*problems == NULL) {
        return refuse(problems, "%s", line);
    }
    g_auto(GStrv) earlier = g_strsplit((*problems)->message, "\n", -1);
    if (g_strv_length(earlier) >= MOST_PROBLEMS ||
        g_strv_contains((const char *const *)earlier, line)) {
        return false;
    }
    g_autoptr(GError) before = g_steal_pointer(problems);
    return refuse(problems, "%s\n%s", before->message, line);
}

bool problems_report(GError **problems, GError **error)
{
    if (*problems == NULL) {
        return true;
    }
    g_propagate_error(error, g_steal_pointer(problems));
    return false;
}
