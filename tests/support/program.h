#pragma once

#include "support/test.h"

#include <gio/gio.h>

/* How a run of the real program ended. */
typedef struct {
    int status; /* 128 plus the signal's number if one killed it, as in a shell. */
    char *output, *errors;
} Outcome;

void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

/* Runs a line of bash in which `mazebook` is the program just built. */
Outcome run_shell(const char *line);

#define assert_succeeds(line) assert_ends_at((line), 0, "", __FILE__, __LINE__)

/* Checks the status, and that standard error has the message in it. */
#define assert_ends(line, status, message)                                                         \
    assert_ends_at((line), (status), (message), __FILE__, __LINE__)
void assert_ends_at(const char *line, int status, const char *message, const char *file, int place);

/* Starts the program without waiting. Its standard error goes to a pipe. */
GSubprocess *program_start(const char *arguments);

/* Reads standard error up to the end of the next line that has text in it, and returns it all. */
char *program_read_until(GSubprocess *program, const char *text);

/* Sends a signal, checks that the program dies of it, and returns the rest of standard error. */
char *program_stop(GSubprocess *program, int signal_number);
