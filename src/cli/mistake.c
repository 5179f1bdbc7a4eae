#include "cli/mistake.h"

#include "cli/flag.h"

#include <string.h>

bool mistake(GError **error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_propagate_error(error,
                      g_error_new_valist(MAZEBOOK_ERROR, MAZEBOOK_ERROR_INPUT, format, values));
    va_end(values);
    return false;
}

bool mistake_in_command(const char *typed, GError **error)
{
    if (typed[0] == '-') {
        return mistake(error, "the command comes first, as in: mazebook build %s", typed);
    }
    if (g_str_has_suffix(typed, ".ini")) {
        return mistake(error, "the command is missing; try: mazebook build %s", typed);
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (unsigned i = 0; command_at(i) != NULL; i++) {
        g_ptr_array_add(names, (char *)command_at(i)->name);
    }
    g_ptr_array_add(names, "help");
    g_ptr_array_add(names, NULL);
    g_autofree char *advice = mazebook_suggest(typed, (const char *const *)names->pdata);
    return mistake(error, "unknown command \"%s\"; %s", typed, advice);
}

/* Returns NULL unless a flag is close: all of them would be too many to list. */
static char *suggest_flag(const Command *command, const char *name)
{
    g_autoptr(GArray) flags = flags_of(command);
    g_autofree const char **names = g_new0(const char *, flags->len + 1);
    for (guint i = 0; i < flags->len; i++) {
        names[i] = g_array_index(flags, Flag, i).name;
    }
    /* Dashes are added afterwards, because they would make every name look closer than it is. */
    g_autofree char *advice = mazebook_suggest(name, names);
    const char *quote = strchr(advice, '"');
    return quote == NULL ? NULL
                         : g_strdup_printf("%.*s\"--%s", (int)(quote - advice), advice, quote + 1);
}

bool mistake_in_flag(const Command *command, const char *typed, GError **error)
{
    g_autofree char *flag = g_strndup(typed, strcspn(typed, "="));
    const char *name = flag + strspn(flag, "-");
    g_autoptr(GArray) own_flags = flags_of(command);
    g_autoptr(GArray) all_flags = flags_of(NULL);
    if (flags_find(own_flags, name) == NULL && flags_find(all_flags, name) != NULL) {
        return mistake(error, "%s does not take %s; see mazebook %s --help", command->name, flag,
                       command->name);
    }
    g_autofree char *advice = suggest_flag(command, name);
    if (advice != NULL) {
        return mistake(error, "unknown flag \"%s\"; %s", flag, advice);
    }
    return mistake(error, "unknown flag \"%s\"; see mazebook %s --help", flag, command->name);
}

bool mistake_of_omission(const Command *command, const char *what, GError **error)
{
    return mistake(error, "%s needs %s, as in: mazebook %s", command->name, what,
                   command->examples[0].arguments);
}
