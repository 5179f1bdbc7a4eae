#pragma once

#include <stdbool.h>

/* Turns Ctrl-C, SIGTERM and SIGHUP into a request to stop, so that unfinished files can be
 * removed, and turns a closed pipe or a file size limit into a failed write. */
void signals_catch(void);

bool signals_ask_to_stop(void);

/* Dies of the signal that was caught, which is how a shell learns to leave its loop. */
void signals_pass_on(void);
