#include "cli/invocation.h"

#include "cli/terminal.h"

static bool show_progress(double share, void *closure)
{
    Invocation *invocation = closure;
    progress_bar_update(&invocation->bar, share);
    return true;
}

static void watch_input(const char *path, void *closure)
{
    const Invocation *invocation = closure;
    if (invocation->watcher != NULL) {
        watcher_add(invocation->watcher, path);
    }
}

void invocation_start(Invocation *invocation, const Arguments *arguments)
{
    *invocation = (Invocation){
        .arguments = arguments,
        .output = arguments->options[OPTION_OUTPUT],
        .request = {.config = arguments->config,
                    .settings = (const MazebookSetting *)arguments->settings->data,
                    .setting_count = arguments->settings->len,
                    .threads = arguments->numbers[OPTION_THREADS],
                    .on_progress = show_progress,
                    .on_input = watch_input,
                    .closure = invocation},
        .bar = progress_bar_start(!arguments_have(arguments, OPTION_QUIET)),
    };
}

void invocation_note(const Invocation *invocation, const char *text)
{
    if (!arguments_have(invocation->arguments, OPTION_QUIET)) {
        terminal_say("%s", text);
    }
}

bool invocation_summarize(Invocation *invocation, const MazebookReport *report)
{
    progress_bar_erase(&invocation->bar);
    if (report != NULL) {
        invocation_note(invocation, report->text);
    }
    return report != NULL;
}
