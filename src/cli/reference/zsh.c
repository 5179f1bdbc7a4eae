#include "cli/reference/reference.h"
#include "cli/reference/words.h"

static void append_argument(GString *text, const char *specification)
{
    g_autofree char *quoted = g_shell_quote(specification);
    g_string_append_printf(text, " \\\n        %s", quoted);
}

static char *describe_value(const Flag *flag)
{
    /* A yes or no is left out, so that a config can be completed after `--booklet`. */
    if (flag->value_name == NULL) {
        return g_strdup("");
    }
    g_autofree char *keywords = flag_keywords(flag);
    if (flag->takes == FLAG_TAKES_PATH) {
        return g_strdup_printf(":%s:_alternative \"names\\:name\\:(%s)\" files\\:file\\:_files",
                               flag->name, keywords);
    }
    return keywords[0] == '\0' ? g_strdup_printf(":%s: ", flag->name)
                               : g_strdup_printf(":%s:(%s)", flag->name, keywords);
}

static void append_flag(GString *text, const Flag *flag)
{
    g_autoptr(GString) description = g_string_new(flag->description);
    g_string_replace(description, "]", "\\]", 0);
    g_autofree char *value = describe_value(flag);
    g_autofree char *by_name = g_strdup_printf("--%s[%s]%s", flag->name, description->str, value);
    append_argument(text, by_name);
    if (flag->letter != '\0') {
        g_autofree char *by_letter =
            g_strdup_printf("-%c[%s]%s", flag->letter, description->str, value);
        append_argument(text, by_letter);
    }
}

static void append_command(GString *text, const Command *command)
{
    g_string_append_printf(text, "%s)\n    _arguments", command->name);
    g_autoptr(GArray) flags = flags_of(command);
    for (guint i = 0; i < flags->len; i++) {
        append_flag(text, &g_array_index(flags, Flag, i));
    }
    if (command->subject != NULL) {
        g_autofree char *subjects = subject_words(command);
        g_autofree char *specification = g_strdup_printf(":%s:(%s)", command->subject, subjects);
        append_argument(text, specification);
    }
    if (command->takes_config) {
        append_argument(text, "::config:_files -g \"*.ini\"");
    }
    g_string_append(text, "\n    ;;\n");
}

void write_zsh_completion(GString *text)
{
    g_string_append(text, "#compdef mazebook\n\nif ((CURRENT == 2)); then\n"
                          "    local -a subcommands=(\n");
    for (unsigned i = 0; command_at(i) != NULL; i++) {
        g_autofree char *summary = g_shell_quote(command_at(i)->summary);
        g_string_append_printf(text, "        %s:%s\n", command_at(i)->name, summary);
    }
    g_autofree char *commands = command_words();
    g_autofree char *settings = setting_words();
    g_string_append_printf(text,
                           "        help:'explain a command or a setting'\n    )\n"
                           "    _describe command subcommands\n    return\nfi\n\n"
                           "shift words\n((CURRENT--))\ncase $words[1] in\n"
                           "help)\n    _arguments ':topic:(%s %s)'\n    ;;\n",
                           commands, settings);
    for (unsigned i = 0; command_at(i) != NULL; i++) {
        append_command(text, command_at(i));
    }
    g_string_append(text, "esac\n");
}
