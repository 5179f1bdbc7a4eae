#include "cli/progress_bar.h"

#include "cli/terminal.h"

enum {
    PATIENCE = 400 * G_TIME_SPAN_MILLISECOND,
    REDRAW_INTERVAL = 100 * G_TIME_SPAN_MILLISECOND,
};

static const char full_bar[] = "##############################";

ProgressBar progress_bar_start(bool is_wanted)
{
    return (ProgressBar){.is_wanted = is_wanted && terminal_is_interactive(),
                         .next_drawing = g_get_monotonic_time() + PATIENCE};
}

void progress_bar_update(ProgressBar *bar, double share)
{
    if (!bar->is_wanted || g_get_monotonic_time() < bar->next_drawing) {
        return;
    }
    int width = (int)sizeof full_bar - 1;
    terminal_say("\r[%-*.*s] %3d%%", width, (int)(share * width), full_bar, (int)(share * 100));
    bar->is_visible = true;
    bar->next_drawing = g_get_monotonic_time() + REDRAW_INTERVAL;
}

void progress_bar_erase(ProgressBar *bar)
{
    if (bar->is_visible) {
        terminal_say("\r\033[K");
        bar->is_visible = false;
    }
}
