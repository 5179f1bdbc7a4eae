#include "cli/live_build.h"

#include "cli/mistake.h"
#include "cli/terminal.h"

/* A random seed is drawn once, so that each save changes only what was edited, in one file. */
typedef struct {
    char *seed, *path;
} FirstDraw;

static void first_draw_clear(FirstDraw *draw)
{
    g_free(draw->seed);
    g_free(draw->path);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FirstDraw, first_draw_clear)

/* The config may have been given a seed since, which a flag would hide. */
static bool seed_is_still_random(const MazebookRequest *request)
{
    g_autoptr(MazebookReport) plan = mazebook_plan(request, MAZEBOOK_PLAN_TEXT, NULL);
    return plan != NULL && plan->random_seed != NULL;
}

static void replace_seed(GArray *settings, const char *seed)
{
    for (guint i = 0; i < settings->len; i++) {
        if (g_str_equal(g_array_index(settings, MazebookSetting, i).name, "seed")) {
            g_array_remove_index(settings, i);
            break;
        }
    }
    MazebookSetting setting = {"seed", seed};
    g_array_append_val(settings, setting);
}

static bool build_once(Invocation *invocation, FirstDraw *draw, GError **error)
{
    g_autoptr(GArray) settings = g_array_copy(invocation->arguments->settings);
    MazebookRequest request = invocation->request;
    if (draw->seed != NULL && seed_is_still_random(&request)) {
        replace_seed(settings, draw->seed);
        request.settings = (const MazebookSetting *)settings->data;
        request.setting_count = settings->len;
    }
    g_autoptr(MazebookReport) report =
        mazebook_build(&request, draw->path != NULL ? draw->path : invocation->output, error);
    if (report != NULL && report->random_seed != NULL && draw->seed == NULL) {
        *draw = (FirstDraw){g_strdup(report->random_seed), g_strdup(report->path)};
    }
    return invocation_summarize(invocation, report);
}

static bool has_inputs(Invocation *invocation)
{
    if (invocation->request.config != NULL) {
        watcher_add(invocation->watcher, invocation->request.config);
    } else {
        /* Only the library knows whether a flag names a file, and it tells the watcher. */
        mazebook_report_free(mazebook_plan(&invocation->request, MAZEBOOK_PLAN_TEXT, NULL));
        progress_bar_erase(&invocation->bar);
    }
    return !watcher_is_empty(invocation->watcher);
}

static void build_until_stopped(Invocation *invocation, GError **error)
{
    g_auto(FirstDraw) draw = {0};
    for (;;) {
        invocation->bar = progress_bar_start(invocation->bar.is_wanted);
        if (!build_once(invocation, &draw, error)) {
            if (g_error_matches(*error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_CANCELLED)) {
                return;
            }
            terminal_complain((*error)->message);
            g_clear_error(error);
        }
        invocation_note(invocation, "Watching for changes. Press Ctrl-C to stop.\n");
        watcher_wait(invocation->watcher);
    }
}

bool live_build(Invocation *invocation, GError **error)
{
    if (g_strcmp0(invocation->output, "-") == 0) {
        return mistake(error, "--watch cannot write to standard output; give -o a file's name");
    }
    invocation->watcher = watcher_new();
    if (has_inputs(invocation)) {
        build_until_stopped(invocation, error);
    } else {
        mistake(error, "--watch needs a file to watch, as in: mazebook build kids.ini --watch");
    }
    g_clear_pointer(&invocation->watcher, watcher_free);
    return false;
}
