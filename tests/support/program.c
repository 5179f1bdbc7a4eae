#include "support/program.h"

#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>

void outcome_clear(Outcome *outcome)
{
    g_free(outcome->output);
    g_free(outcome->errors);
}

/* A failed test must leave nothing running, and a runner's ignored signals must not pass on. */
static void prepare_child(void *unused)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    (void)signal(SIGINT, SIG_DFL);
    (void)signal(SIGHUP, SIG_DFL);
}

Outcome run_shell(const char *line)
{
    g_autofree char *folder = g_path_get_dirname(PROGRAM);
    g_autofree char *path = g_strconcat(folder, ":", g_getenv("PATH"), NULL);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PATH", path, true);
    char *words[] = {"bash", "-o", "pipefail", "-c", (char *)line, NULL};
    Outcome outcome = {0};
    int status = 0;
    assert_true(g_spawn_sync(NULL, words, environment, G_SPAWN_SEARCH_PATH, prepare_child, NULL,
                             &outcome.output, &outcome.errors, &status, NULL));
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return outcome;
}

void assert_ends_at(const char *line, int status, const char *message, const char *file, int place)
{
    g_auto(Outcome) outcome = run_shell(line);
    if (outcome.status != status || strstr(outcome.errors, message) == NULL) {
        print_error("%s\nshould give status %d and \"%s\", but gave %d and:\n%s", line, status,
                    message, outcome.status, outcome.errors);
        _fail(file, place);
    }
}

GSubprocess *program_start(const char *arguments)
{
    g_autofree char *quoted = g_shell_quote(PROGRAM);
    g_autofree char *line = g_strconcat(quoted, " ", arguments, NULL);
    g_auto(GStrv) words = NULL;
    assert_true(g_shell_parse_argv(line, NULL, &words, NULL));
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_set_child_setup(launcher, prepare_child, NULL, NULL);
    GSubprocess *program = g_subprocess_launcher_spawnv(launcher, (const char *const *)words, NULL);
    assert_non_null(program);
    return program;
}

/* A byte at a time, so that nothing is read beyond the line. With no text, reads to the end. */
static char *read_errors(GSubprocess *program, const char *text)
{
    GString *errors = g_string_new(NULL);
    char byte = 0;
    while (g_input_stream_read(g_subprocess_get_stderr_pipe(program), &byte, 1, NULL, NULL) == 1) {
        g_string_append_c(errors, byte);
        if (byte == '\n' && text != NULL && strstr(errors->str, text) != NULL) {
            break;
        }
    }
    return g_string_free(errors, false);
}

char *program_read_until(GSubprocess *program, const char *text)
{
    char *errors = read_errors(program, text);
    assert_contains(errors, text);
    return errors;
}

char *program_stop(GSubprocess *program, int signal_number)
{
    g_subprocess_send_signal(program, signal_number);
    char *errors = read_errors(program, NULL);
    assert_true(g_subprocess_wait(program, NULL, NULL));
    assert_true(g_subprocess_get_if_signaled(program));
    assert_int_equal(g_subprocess_get_term_sig(program), signal_number);
    return errors;
}
