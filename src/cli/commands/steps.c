#include "cli/invocation.h"

static bool run(Invocation *invocation, GError **error)
{
    g_autoptr(MazebookReport) report =
        mazebook_steps(&invocation->request, invocation->arguments->numbers[OPTION_FRAMES],
                       invocation->output, error);
    return invocation_summarize(invocation, report);
}

const Command steps_command = {
    .name = "steps",
    .usage = "[--SETTING VALUE]... [--frames N] -o OUT.pdf",
    .summary = "draw a storyboard of an algorithm carving a maze",
    .details = "Draws one maze at several moments while it is carved, to show how an algorithm "
               "works.",
    .examples = {{"Kruskal's algorithm at work", "steps --algorithm kruskal -o kruskal.pdf"},
                 {"Six frames on a hexagonal grid", "steps --grid hex --frames 6 -o hex.pdf"}},
    .settings = mazebook_steps_settings,
    .options = {[OPTION_OUTPUT] = USE_REQUIRED,
                [OPTION_FRAMES] = USE_OPTIONAL,
                [OPTION_THREADS] = USE_OPTIONAL},
    .run = run,
};
