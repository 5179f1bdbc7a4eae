#pragma once

#include "cli/arguments.h"
#include "cli/progress_bar.h"
#include "cli/watcher.h"

/* One run of a command: its request to the library, and what the user sees of the work. */
struct Invocation {
    const Arguments *arguments;
    const char *output; /* NULL if not given. */
    MazebookRequest request;
    ProgressBar bar;
    Watcher *watcher; /* Is told of each input, if set. */
};

/* The request points back at the invocation, which must therefore stay where it is. */
void invocation_start(Invocation *invocation, const Arguments *arguments);

/* Ends a call that writes files, with its summary. Returns false if there is no report. */
bool invocation_summarize(Invocation *invocation, const MazebookReport *report);

/* Says a line on standard error, unless the user asked for quiet. */
void invocation_note(const Invocation *invocation, const char *text);
