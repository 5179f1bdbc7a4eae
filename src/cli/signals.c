#include "cli/signals.h"

#include <glib.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>

enum { GRACE_SECONDS = 2 };

/* A signal handler has no closure, so these are the program's only variables at file scope. */
static atomic_int caught;
static atomic_long caught_at;

void signals_pass_on(void)
{
    (void)signal(caught, SIG_DFL);
    (void)raise(caught);
}

static void note_signal(int number)
{
    if (caught == 0) {
        caught_at = time(NULL);
        caught = number;
    } else if (time(NULL) - caught_at >= GRACE_SECONDS) {
        /* The way out of a stuck read. Not at once, since timeout(1) sends each signal twice. */
        signals_pass_on();
    }
}

void signals_catch(void)
{
    static const int stopping[] = {SIGINT, SIGTERM, SIGHUP};
    /* No SA_RESTART: a write to a pipe that nobody reads must give up. */
    const struct sigaction action = {.sa_handler = note_signal};
    for (size_t i = 0; i < G_N_ELEMENTS(stopping); i++) {
        struct sigaction inherited;
        /* One that is ignored stays so, or nohup would not work. */
        if (sigaction(stopping[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN) {
            sigaction(stopping[i], &action, NULL);
        }
    }
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

bool signals_ask_to_stop(void)
{
    return caught != 0;
}
