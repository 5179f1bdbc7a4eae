/* Times one call of the library in a process that has made it before, and prints milliseconds.
 * It takes the program's arguments, with a value for every flag. */
#include <mazebook/mazebook.h>
#include <stdio.h>

enum { RUNS = 3 };

typedef struct {
    const char *command, *subject, *output, *format, *only;
    MazebookRequest request;
} Call;

static MazebookReport *make_call(Call call, GError **error)
{
    if (g_str_equal(call.command, "maze")) {
        return mazebook_maze(&call.request, call.subject, false, call.output, error);
    }
    call.request.config = call.subject;
    if (g_str_equal(call.command, "plan")) {
        return mazebook_plan(&call.request, MAZEBOOK_PLAN_TEXT, error);
    }
    if (g_str_equal(call.command, "preview")) {
        return mazebook_preview(&call.request, call.only, call.output, error);
    }
    if (g_str_equal(call.command, "export")) {
        return mazebook_export(&call.request, call.format, 0, call.output, error);
    }
    if (g_str_equal(call.command, "steps")) {
        return mazebook_steps(&call.request, 0, call.output, error);
    }
    return mazebook_build(&call.request, call.output, error);
}

int main(int count, char **words)
{
    g_autofree MazebookSetting *settings = g_new0(MazebookSetting, (size_t)count);
    Call call = {.command = count > 1 ? words[1] : "build", .request.settings = settings};
    for (int i = 2; i < count; i++) {
        if (g_str_equal(words[i], "-o")) {
            call.output = words[++i];
        } else if (g_str_equal(words[i], "--format")) {
            call.format = words[++i];
        } else if (g_str_equal(words[i], "--only")) {
            call.only = words[++i];
        } else if (g_str_has_prefix(words[i], "--")) {
            settings[call.request.setting_count++] = (MazebookSetting){words[i] + 2, words[i + 1]};
            i++;
        } else {
            call.subject = words[i];
        }
    }
    gint64 least = G_MAXINT64;
    for (int run = 0; run < RUNS; run++) {
        g_autoptr(GError) error = NULL;
        gint64 start = g_get_monotonic_time();
        g_autoptr(MazebookReport) report = make_call(call, &error);
        if (report == NULL) {
            g_printerr("%s\n", error->message);
            return 1;
        }
        gint64 time = g_get_monotonic_time() - start;
        least = MIN(least, time);
    }
    printf("%.1f\n", (double)least / 1000);
    return 0;
}
