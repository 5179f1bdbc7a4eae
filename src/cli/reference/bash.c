#include "cli/reference/reference.h"
#include "cli/reference/words.h"

/* Files are left to the shell, which knows how to quote them: see the last line. */
static const char ending[] = "    esac\n"
                             "    [[ $current == -* ]] && words=$flags\n"
                             "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
                             "}\n"
                             "complete -o default -F _mazebook mazebook\n";

static void append_command(GString *text, const Command *command)
{
    g_autofree char *subjects = subject_words(command);
    g_string_append_printf(text, "    %s)\n        flags='", command->name);
    g_autoptr(GArray) flags = flags_of(command);
    for (guint i = 0; i < flags->len; i++) {
        g_string_append_printf(text, "%s--%s", i > 0 ? " " : "",
                               g_array_index(flags, Flag, i).name);
    }
    g_string_append(text, "'\n");
    if (subjects[0] != '\0') {
        g_string_append_printf(text, "        ((COMP_CWORD == 2)) && words='%s'\n", subjects);
    }
    g_string_append(text, "        ;;\n");
}

void write_bash_completion(GString *text)
{
    g_autofree char *commands = command_words();
    g_autofree char *settings = setting_words();
    g_string_append_printf(text,
                           "# bash completion for mazebook\n"
                           "_mazebook() {\n"
                           "    local current=$2 previous=$3 words='' flags='--help --version'\n"
                           "    ((COMP_CWORD == 1)) && words='%s help'\n"
                           "    case ${COMP_WORDS[1]} in\n"
                           "    help) ((COMP_CWORD == 2)) && words='%s %s' ;;\n",
                           commands, commands, settings);
    for (unsigned i = 0; command_at(i) != NULL; i++) {
        append_command(text, command_at(i));
    }
    g_string_append(text, "    esac\n    case $previous in\n");
    g_autoptr(GArray) flags = flags_of(NULL);
    for (guint i = 0; i < flags->len; i++) {
        const Flag *flag = &g_array_index(flags, Flag, i);
        g_autofree char *keywords = flag_keywords(flag);
        if (keywords[0] != '\0') {
            g_string_append_printf(text, "    --%s) words='%s' ;;\n", flag->name, keywords);
        }
    }
    g_string_append(text, ending);
}
