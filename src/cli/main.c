#include "cli/help.h"
#include "cli/invocation.h"
#include "cli/mistake.h"
#include "cli/signals.h"
#include "cli/terminal.h"

#include <unistd.h>

enum { STATUS_DONE, STATUS_FAILED, STATUS_BAD_INPUT };

/* Takes the text. */
static bool print_answer(char *text, GError **error)
{
    g_autofree char *owned = text;
    return terminal_print(owned, error);
}

static bool print_version(GError **error)
{
    return print_answer(g_strdup_printf("mazebook %s\n", mazebook_version()), error);
}

static bool print_help(const char *topic, GError **error)
{
    if (topic == NULL) {
        return print_answer(help_overview(), error);
    }
    char *text = help_for_topic(topic, error);
    return text != NULL && print_answer(text, error);
}

static bool run_command(const Command *command, char **words, GError **error)
{
    g_autoptr(Arguments) arguments = arguments_parse(command, words, error);
    if (arguments == NULL) {
        return false;
    }
    if (arguments_have(arguments, OPTION_HELP)) {
        return print_answer(help_for_command(command), error);
    }
    if (arguments_have(arguments, OPTION_VERSION)) {
        return print_version(error);
    }
    Invocation invocation;
    invocation_start(&invocation, arguments);
    if (g_strcmp0(invocation.output, "-") == 0 && isatty(STDOUT_FILENO)) {
        return mistake(error, "-o - would write the file onto the screen; "
                              "pipe it into a program, or give -o a file's name");
    }
    return command->run(&invocation, error);
}

static bool run(char **words, GError **error)
{
    static const char *const asks_for_help[] = {"help", "--help", "-h", NULL};
    if (words[0] == NULL) {
        return print_answer(help_first_steps(), error);
    }
    if (g_strv_contains(asks_for_help, words[0])) {
        return print_help(words[1], error);
    }
    if (g_str_equal(words[0], "--version")) {
        return print_version(error);
    }
    const Command *command = command_find(words[0]);
    return command == NULL ? mistake_in_command(words[0], error)
                           : run_command(command, words, error);
}

/* There is no call to setlocale, so that a book is the same in every locale. */
int main(int count, char **words)
{
    signals_catch();
    g_autoptr(GError) error = NULL;
    if (run(words + MIN(count, 1), &error)) {
        return STATUS_DONE;
    }
    if (g_error_matches(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_CANCELLED)) {
        signals_wait_for_end();
    }
    terminal_complain(error->message);
    return g_error_matches(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_INPUT) ? STATUS_BAD_INPUT
                                                                        : STATUS_FAILED;
}
