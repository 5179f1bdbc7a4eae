#include "cli/arguments.h"

#include "cli/flag.h"
#include "cli/mistake.h"

#include <string.h>

typedef struct {
    const Command *command;
    Arguments *arguments;
    GArray *flags;       /* Of Flag. */
    GPtrArray *operands; /* The words that are neither flags nor their values. */
} Parser;

void arguments_free(Arguments *arguments)
{
    g_array_unref(arguments->settings);
    g_string_chunk_free(arguments->strings);
    g_free(arguments);
}

static char *keep(const Parser *parser, const char *text)
{
    return g_string_chunk_insert(parser->arguments->strings, text);
}

static bool take_option(Arguments *arguments, OptionId id, const char *value, GError **error)
{
    const Option *option = option_get(id);
    if (option->value_name != NULL && arguments_have(arguments, id)) {
        return mistake(error, "--%s is given twice; keep one", option->name);
    }
    if (option->value_name != NULL && value[0] == '\0') {
        return mistake(error, "--%s is empty; give it a value", option->name);
    }
    guint64 number = 0;
    if (option->most > 0 &&
        !g_ascii_string_to_unsigned(value, 10, option->least, option->most, &number, NULL)) {
        return mistake(error, "--%s cannot be \"%s\"; give a whole number from %u to %u",
                       option->name, value, option->least, option->most);
    }
    arguments->options[id] = value;
    arguments->numbers[id] = (unsigned)number;
    return true;
}

static void take_setting(const Parser *parser, const Flag *flag, const char *value)
{
    MazebookSetting setting = {flag->name, value == NULL ? "yes" : keep(parser, value)};
    /* In `--booklet kids.ini`, the word after the flag is not its value. */
    if (flag->takes == FLAG_TAKES_YES_OR_NO && strpbrk(setting.value, "./") != NULL) {
        g_ptr_array_add(parser->operands, (char *)setting.value);
        setting.value = "yes";
    }
    g_array_append_val(parser->arguments->settings, setting);
}

static gboolean take_flag(const char *typed, const char *value, void *closure, GError **error)
{
    const Parser *parser = closure;
    const Flag *flag = flags_find(parser->flags, typed + strspn(typed, "-"));
    if (flag->kind == FLAG_OPTION) {
        return take_option(parser->arguments, flag->index, value ? keep(parser, value) : "", error);
    }
    take_setting(parser, flag, value);
    return true;
}

static void add_entry(GOptionGroup *group, const Flag *flag, const char *spelling, char letter)
{
    /* As file names, values keep their bytes whatever the locale is. */
    static const GOptionFlags styles[] = {
        [FLAG_TAKES_NOTHING] = G_OPTION_FLAG_NO_ARG,
        [FLAG_TAKES_YES_OR_NO] = G_OPTION_FLAG_FILENAME | G_OPTION_FLAG_OPTIONAL_ARG,
        [FLAG_TAKES_VALUE] = G_OPTION_FLAG_FILENAME,
        [FLAG_TAKES_PATH] = G_OPTION_FLAG_FILENAME,
    };
    const GOptionEntry entries[] = {{.long_name = spelling,
                                     .short_name = letter,
                                     .flags = (int)styles[flag->takes],
                                     .arg = G_OPTION_ARG_CALLBACK,
                                     .arg_data = (void *)take_flag},
                                    G_OPTION_ENTRY_NULL};
    g_option_group_add_entries(group, entries);
}

static GOptionGroup *describe_flags(Parser *parser, char **words)
{
    GOptionGroup *group = g_option_group_new("", "", "", parser, NULL);
    for (guint i = 0; i < parser->flags->len; i++) {
        const Flag *flag = &g_array_index(parser->flags, Flag, i);
        add_entry(group, flag, flag->name, flag->letter);
    }
    /* GLib matches names exactly, so it is told of each other spelling in use: --per_page. */
    for (; *words != NULL; words++) {
        if (g_str_has_prefix(*words, "--")) {
            g_autofree char *spelling = g_strndup(*words + 2, strcspn(*words + 2, "="));
            const Flag *flag = flags_find(parser->flags, spelling);
            if (flag != NULL && !g_str_equal(flag->name, spelling)) {
                add_entry(group, flag, keep(parser, spelling), '\0');
            }
        }
    }
    return group;
}

/* GLib leaves the operands, any "--" before them, and the flags that it does not know. */
static bool take_leftovers(const Parser *parser, char **words, GError **error)
{
    bool may_be_flag = true;
    for (; *words != NULL; words++) {
        if (may_be_flag && g_str_equal(*words, "--")) {
            may_be_flag = false;
        } else if (may_be_flag && (*words)[0] == '-' && (*words)[1] != '\0') {
            return mistake_in_flag(parser->command, *words, error);
        } else {
            g_ptr_array_add(parser->operands, keep(parser, *words));
        }
    }
    return true;
}

/* GLib would read -orientation as a row of letters, and --watch=no as --watch. */
static bool check_forms(const Parser *parser, char **words, GError **error)
{
    bool is_value = false;
    for (; *words != NULL && (is_value || !g_str_equal(*words, "--")); words++) {
        size_t dashes = strspn(*words, "-");
        if (is_value || dashes == 0) {
            is_value = false;
            continue;
        }
        if (dashes == 1 && strlen(*words) > strlen("-qo")) {
            return mistake_in_flag(parser->command, *words, error);
        }
        g_auto(GStrv) parts = g_strsplit(*words + dashes, "=", 2);
        const Flag *flag = parts[0] == NULL ? NULL : flags_find(parser->flags, parts[0]);
        if (flag != NULL && flag->takes == FLAG_TAKES_NOTHING && parts[1] != NULL) {
            return mistake(error, "--%s takes no value; give it alone, or leave it out",
                           flag->name);
        }
        is_value = flag != NULL && flag->value_name != NULL && parts[1] == NULL;
    }
    return true;
}

static bool take_words(Parser *parser, char **words, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, false);
    g_option_context_set_ignore_unknown_options(context, true);
    g_option_context_set_main_group(context, describe_flags(parser, words));

    g_auto(GStrv) leftovers = g_strdupv(words);
    g_autoptr(GError) failure = NULL;
    if (g_option_context_parse_strv(context, &leftovers, &failure)) {
        return take_leftovers(parser, leftovers + 1, error);
    }
    if (failure->domain == G_OPTION_ERROR) {
        /* With unknown flags left over, GLib objects only to a last flag that has no value. */
        return mistake(error, "%s needs a value; see mazebook %s --help",
                       words[g_strv_length(words) - 1], parser->command->name);
    }
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}

static bool place_operands(const Parser *parser, GError **error)
{
    const Command *command = parser->command;
    guint next = 0;
    if (command->subject != NULL) {
        if (parser->operands->len == 0) {
            return mistake_of_omission(command, command->subject, error);
        }
        parser->arguments->subject = parser->operands->pdata[next++];
    }
    if (command->takes_config && next < parser->operands->len) {
        parser->arguments->config = parser->operands->pdata[next++];
    }
    return next == parser->operands->len ||
           mistake(error,
                   "\"%s\" is one word too many; put quotes around a value that has spaces, "
                   "or see mazebook %s --help",
                   (const char *)parser->operands->pdata[next], command->name);
}

static bool check_required_options(const Parser *parser, GError **error)
{
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (parser->command->options[id] == USE_REQUIRED &&
            !arguments_have(parser->arguments, id)) {
            const Option *option = option_get(id);
            g_autofree char *what = g_strdup_printf("-%c %s", option->letter, option->value_name);
            return mistake_of_omission(parser->command, what, error);
        }
    }
    return true;
}

Arguments *arguments_parse(const Command *command, char **words, GError **error)
{
    g_autoptr(Arguments) arguments = g_new0(Arguments, 1);
    arguments->settings = g_array_new(false, false, sizeof(MazebookSetting));
    arguments->strings = g_string_chunk_new(256);
    g_autoptr(GArray) flags = flags_of(command);
    g_autoptr(GPtrArray) operands = g_ptr_array_new();
    Parser parser = {command, arguments, flags, operands};

    if (!check_forms(&parser, words, error) || !take_words(&parser, words, error)) {
        return NULL;
    }
    bool is_question =
        arguments_have(arguments, OPTION_HELP) || arguments_have(arguments, OPTION_VERSION);
    if (is_question || (place_operands(&parser, error) && check_required_options(&parser, error))) {
        return g_steal_pointer(&arguments);
    }
    return NULL;
}
