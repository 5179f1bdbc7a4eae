#include "cli/invocation.h"

static bool run(Invocation *invocation, GError **error)
{
    bool with_solution = arguments_have(invocation->arguments, OPTION_SOLUTION);
    g_autoptr(MazebookReport) report =
        mazebook_maze(&invocation->request, invocation->arguments->subject, with_solution,
                      invocation->output, error);
    return invocation_summarize(invocation, report);
}

const Command maze_command = {
    .name = "maze",
    .usage = "ID [--solution] [--SETTING VALUE]... -o OUT.pdf|svg|png",
    .summary = "draw one maze again, from the ID printed under it",
    .details = "Draws the maze that a printed ID stands for, as the PDF, SVG or PNG that -o names. "
               "If it was made from your own picture, text or lesson, give that again with "
               "--shape, --reveal or --lesson.",
    .examples = {{"The answer to a sheet whose key is lost", "maze ID --solution -o answer.pdf"},
                 {"A favorite maze, as a drawing", "maze ID -o favorite.svg"}},
    .subject = "an ID",
    .settings = mazebook_maze_settings,
    .options = {[OPTION_OUTPUT] = USE_REQUIRED,
                [OPTION_SOLUTION] = USE_OPTIONAL,
                [OPTION_THREADS] = USE_OPTIONAL},
    .run = run,
};
