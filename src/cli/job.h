#pragma once

#include "cli/arguments.h"
#include "cli/progress_bar.h"
#include "cli/watcher.h"

/* One run of a command: its request to the library, and what the user sees of the work. */
struct Job {
    const Arguments *arguments;
    const char *output; /* NULL if not given. */
    MazebookRequest request;
    ProgressBar bar;
    Watcher *watcher; /* Is told of each input, if set. */
};

/* The request points back at the job, which must therefore stay where it is. */
void job_start(Job *job, const Arguments *arguments);

/* Ends a call that writes files, with its summary. Returns false if there is no report. */
bool job_summarize(Job *job, const MazebookReport *report);

/* Says a line on standard error, unless the user asked for quiet. */
void job_note(const Job *job, const char *text);
