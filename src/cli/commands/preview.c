#include "cli/job.h"

static bool run(Job *job, GError **error)
{
    g_autoptr(MazebookReport) report =
        mazebook_preview(&job->request, job->arguments->options[OPTION_ONLY], job->output, error);
    return job_summarize(job, report);
}

const Command preview_command = {
    .name = "preview",
    .usage = "[CONFIG] [--SETTING VALUE]... [--only 1..12] -o SHEET.png",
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
