#pragma once

#include <glib.h>

/* From now on Ctrl-C and its like cancel the work of this thread, which removes its unfinished
 * files, and then end the program at once. Call it before any other thread starts. */
void signals_catch(void);

/* For the thread whose work was cancelled. */
G_NORETURN void signals_wait_for_end(void);
