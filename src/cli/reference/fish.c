#include "cli/reference/reference.h"
#include "cli/reference/words.h"

static void end_with_description(GString *text, const char *description)
{
    g_autofree char *quoted = g_shell_quote(description);
    g_string_append_printf(text, " -d %s\n", quoted);
}

static void append_flag(GString *text, const Command *command, const Flag *flag)
{
    g_string_append_printf(text, "complete -c mazebook -n '__mazebook_runs %s' -l %s",
                           command->name, flag->name);
    if (flag->letter != '\0') {
        g_string_append_printf(text, " -s %c", flag->letter);
    }
    if (flag->value_name != NULL) {
        g_autofree char *keywords = flag_keywords(flag);
        g_string_append_printf(text, " %s -a '%s'", flag->takes == FLAG_TAKES_PATH ? "-rF" : "-x",
                               keywords);
    }
    end_with_description(text, flag->description);
}

static void append_command(GString *text, const Command *command)
{
    g_string_append_printf(text, "\ncomplete -c mazebook -n __fish_use_subcommand -f -a %s",
                           command->name);
    end_with_description(text, command->summary);
    g_autofree char *subjects = subject_words(command);
    g_string_append_printf(text, "complete -c mazebook -n '__mazebook_runs %s' %s -a '%s'\n",
                           command->name, command->takes_config ? "-F" : "-f", subjects);
    g_autoptr(GArray) flags = flags_of(command);
    for (guint i = 0; i < flags->len; i++) {
        append_flag(text, command, &g_array_index(flags, Flag, i));
    }
}

void write_fish_completion(GString *text)
{
    g_autofree char *commands = command_words();
    g_autofree char *settings = setting_words();
    g_string_append_printf(text,
                           "# fish completion for mazebook\n"
                           "function __mazebook_runs\n"
                           "    set -l words (commandline -opc)\n"
                           "    test \"$words[2]\" = $argv[1]\n"
                           "end\n\n"
                           "complete -c mazebook -n __fish_use_subcommand -f -a help"
                           " -d 'explain a command or a setting'\n"
                           "complete -c mazebook -n '__mazebook_runs help' -f -a '%s %s'\n",
                           commands, settings);
    for (unsigned i = 0; command_at(i) != NULL; i++) {
        append_command(text, command_at(i));
    }
}
