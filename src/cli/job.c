#include "cli/job.h"

#include "cli/signals.h"
#include "cli/terminal.h"

static bool show_progress(double share, void *closure)
{
    Job *job = closure;
    progress_bar_update(&job->bar, share);
    return !signals_ask_to_stop();
}

static void watch_input(const char *path, void *closure)
{
    const Job *job = closure;
    if (job->watcher != NULL) {
        watcher_add(job->watcher, path);
    }
}

void job_start(Job *job, const Arguments *arguments)
{
    *job = (Job){
        .arguments = arguments,
        .output = arguments->options[OPTION_OUTPUT],
        .request = {.config = arguments->config,
                    .settings = (const MazebookSetting *)arguments->settings->data,
                    .setting_count = arguments->settings->len,
                    .threads = arguments->numbers[OPTION_THREADS],
                    .on_progress = show_progress,
                    .on_input = watch_input,
                    .closure = job},
        .bar = progress_bar_start(!arguments_have(arguments, OPTION_QUIET)),
    };
}

void job_note(const Job *job, const char *text)
{
    if (!arguments_have(job->arguments, OPTION_QUIET)) {
        terminal_say("%s", text);
    }
}

bool job_summarize(Job *job, const MazebookReport *report)
{
    progress_bar_erase(&job->bar);
    if (report != NULL) {
        job_note(job, report->text);
    }
    return report != NULL;
}
