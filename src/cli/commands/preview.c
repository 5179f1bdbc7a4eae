#include "cli/invocation.h"

static bool run(Invocation *invocation, GError **error)
{
    g_autoptr(MazebookReport) report =
        mazebook_preview(&invocation->request, invocation->arguments->options[OPTION_ONLY],
                         invocation->output, error);
    return invocation_summarize(invocation, report);
}

const Command preview_command = {
    .name = "preview",
    .usage = "[CONFIG] [--SETTING VALUE]... [--only 1..12] -o OUT.png",
    .summary = "show the pages as thumbnails on one picture",
    .details = "Draws the book's pages as thumbnails on one PNG, for a quick look or a shop "
               "listing.",
    .examples = {{"Every page", "preview kids.ini -o sheet.png"},
                 {"The first four pages", "preview kids.ini --only 1..4 -o sheet.png"}},
    .takes_config = true,
    .takes_all_settings = true,
    .options = {[OPTION_OUTPUT] = USE_REQUIRED,
                [OPTION_ONLY] = USE_OPTIONAL,
                [OPTION_THREADS] = USE_OPTIONAL},
    .run = run,
};
