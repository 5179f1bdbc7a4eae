#include "cli/signals.h"

#include "cli/terminal.h"

#include <gio/gio.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

/* One that is ignored stays so, or nohup would not work. */
static sigset_t list_stopping_signals(void)
{
    static const int stopping[] = {SIGINT, SIGTERM, SIGHUP};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < G_N_ELEMENTS(stopping); i++) {
        struct sigaction inherited;
        if (sigaction(stopping[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN) {
            sigaddset(&signals, stopping[i]);
        }
    }
    return signals;
}

static void *end_on_signal(void *cancellable)
{
    sigset_t signals = list_stopping_signals();
    int number = SIGTERM;
    sigwait(&signals, &number);
    g_cancellable_cancel(cancellable);
    /* Standard error may be a pipe that nobody reads. If it fills just now, the alarm ends the
     * wait. */
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
    alarm(1);
    if (poll(&(struct pollfd){STDERR_FILENO, POLLOUT, 0}, 1, 0) > 0) {
        terminal_say("%s", terminal_is_interactive() ? "\r\033[K" : "");
        terminal_complain("stopped; no file was left half written");
    }

    /* Dying of the signal tells a shell script to stop too. */
    (void)raise(number);
    return NULL;
}

void signals_catch(void)
{
    GCancellable *cancellable = g_cancellable_new();
    g_cancellable_push_current(cancellable);
    sigset_t signals = list_stopping_signals();
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    g_thread_unref(g_thread_new("signals", end_on_signal, cancellable));
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

void signals_wait_for_end(void)
{
    for (;;) {
        pause();
    }
}
