#include "base/error.h"

#include <string.h>

enum { MOST_FAULTS = 50, LONGEST_EXCERPT = 60 };

typedef struct {
    GArray *faults;    /* Of MazebookFault. */
    GPtrArray *places; /* For each fault, as its line of the message starts. */
    GPtrArray *texts;  /* Owns what the other two point to. */
} MazebookErrorPrivate;

static void mazebook_error_private_init(MazebookErrorPrivate *list)
{
    *list = (MazebookErrorPrivate){g_array_new(false, false, sizeof(MazebookFault)),
                                   g_ptr_array_new(), g_ptr_array_new_with_free_func(g_free)};
}

static void mazebook_error_private_clear(MazebookErrorPrivate *list)
{
    g_array_unref(list->faults);
    g_ptr_array_unref(list->places);
    g_ptr_array_unref(list->texts);
}

/* A fault is always UTF-8, though the paths and typed words that it quotes may not be. */
static char *keep(MazebookErrorPrivate *list, const char *text)
{
    char *valid = text != NULL ? g_utf8_make_valid(text, -1) : NULL;
    g_ptr_array_add(list->texts, valid);
    return valid;
}

static void append(MazebookErrorPrivate *list, const char *place, MazebookFault fault)
{
    MazebookFault kept = {keep(list, fault.file), fault.line, keep(list, fault.setting),
                          keep(list, fault.cause), keep(list, fault.fix)};
    g_array_append_val(list->faults, kept);
    g_ptr_array_add(list->places, keep(list, place));
}

static void mazebook_error_private_copy(const MazebookErrorPrivate *list,
                                        MazebookErrorPrivate *copy)
{
    for (guint i = 0; i < list->faults->len; i++) {
        append(copy, list->places->pdata[i], g_array_index(list->faults, MazebookFault, i));
    }
}

G_DEFINE_EXTENDED_ERROR(MazebookError, mazebook_error)

const MazebookFault *mazebook_error_get_faults(const GError *error, size_t *count)
{
    bool is_ours = error != NULL && error->domain == MAZEBOOK_ERROR;
    const GArray *faults = is_ours ? mazebook_error_get_private(error)->faults : NULL;
    *count = is_ours ? faults->len : 0;
    return is_ours ? (const MazebookFault *)faults->data : NULL;
}

char *place_describe(const Place *place)
{
    if (place != NULL && place->flag != NULL) {
        return g_strconcat("--", place->flag, NULL);
    }
    const char *file = place != NULL && place->file != NULL ? place->file : "";
    if (place == NULL || place->line == 0) {
        return g_strdup(file);
    }
    return g_strdup_printf("%s%s%u", file, *file != '\0' ? ":" : "line ", place->line);
}

static bool add_fault(GError **error, int code, const char *place, MazebookFault fault)
{
    if (error == NULL) {
        return false;
    }
    if (*error == NULL) {
        *error = g_error_new_literal(MAZEBOOK_ERROR, code, "");
    }
    MazebookErrorPrivate *list = mazebook_error_get_private(*error);
    g_autofree char *bytes = g_strconcat(place, *place != '\0' ? ": " : "", fault.cause,
                                         fault.fix ? "; " : NULL, fault.fix, NULL);
    g_autofree char *line = g_utf8_make_valid(bytes, -1);
    g_auto(GStrv) lines = g_strsplit((*error)->message, "\n", -1);
    if (list->faults->len < MOST_FAULTS && !g_strv_contains((const char *const *)lines, line)) {
        g_autofree char *before = (*error)->message;
        (*error)->message = g_strconcat(before, *before != '\0' ? "\n" : "", line, NULL);
        append(list, place, fault);
    }
    return false;
}

static MazebookFault with_place(MazebookFault fault, const Place *place)
{
    return place == NULL
               ? fault
               : (MazebookFault){place->file, place->line, place->setting, fault.cause, fault.fix};
}

/* The fix is found by its first words in the format, since users' text may have semicolons too. */
G_GNUC_PRINTF(4, 0)
static void add_formatted(GError **error, int code, const Place *place, const char *format,
                          va_list arguments)
{
    const char *semicolon = g_strrstr(format, "; ");
    g_autofree char *lead = semicolon ? g_strndup(semicolon, strcspn(semicolon, "%")) : NULL;
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    char *end = lead ? g_strrstr(cause, lead) : NULL;
    if (end != NULL) {
        *end = '\0';
    }
    MazebookFault fault = {.cause = cause, .fix = end ? end + 2 : NULL};
    g_autofree char *where = place_describe(place);
    add_fault(error, code, where, with_place(fault, place));
}

bool refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(error, MAZEBOOK_ERROR_INPUT, NULL, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_with(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(error, MAZEBOOK_ERROR_FAILED, NULL, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_as_cancelled(GError **error)
{
    g_set_error_literal(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_CANCELLED,
                        "stopped; no file was changed");
    return false;
}

bool faults_add(GError **faults, const Place *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(faults, MAZEBOOK_ERROR_INPUT, place, format, arguments);
    va_end(arguments);
    return false;
}

bool faults_add_from(GError **faults, const Place *place, const GError *other)
{
    const MazebookErrorPrivate *list = mazebook_error_get_private(other);
    g_autofree char *where = place_describe(place);
    for (guint i = 0; i < list->faults->len; i++) {
        MazebookFault fault = g_array_index(list->faults, MazebookFault, i);
        const char *own = list->places->pdata[i];
        add_fault(faults, other->code, *own != '\0' ? own : where,
                  *own != '\0' ? fault : with_place(fault, place));
    }
    return false;
}

bool faults_report(GError **faults, GError **error)
{
    if (*faults == NULL) {
        return true;
    }
    g_propagate_error(error, g_steal_pointer(faults));
    return false;
}

char *excerpt_of(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *excerpt = g_string_new(NULL);
    const char *at = valid;
    for (int i = 0; i < LONGEST_EXCERPT && *at != '\0'; i++, at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(excerpt, g_unichar_iscntrl(character) ? ' ' : character);
    }
    return g_string_free(g_string_append(excerpt, *at != '\0' ? "..." : ""), false);
}
