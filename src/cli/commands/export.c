#include "cli/job.h"

static bool run(Job *job, GError **error)
{
    const char *format = job->arguments->options[OPTION_FORMAT];
    g_autoptr(MazebookReport) report =
        mazebook_export(&job->request, format == NULL ? "png" : format,
                        job->arguments->numbers[OPTION_DPI], job->output, error);
    return job_summarize(job, report);
}

const Command export_command = {
    .name = "export",
    .usage = "[CONFIG] [--SETTING VALUE]... --format png|svg|pdf -o FOLDER",
    .summary = "write each maze and its solution as separate files",
    .details = "Writes each maze and its solution as numbered files in a folder, to lay out in "
               "another program. The folder is created if it is missing.",
    .examples = {{"Vector drawings of a book's mazes", "export kids.ini --format svg -o drawings"},
                 {"Five round mazes at 600 dpi",
                  "export --count 5 --grid circle --format png --dpi 600 -o round"}},
    .takes_config = true,
    .takes_all_settings = true,
    .options = {[OPTION_OUTPUT] = USE_REQUIRED,
                [OPTION_FORMAT] = USE_OPTIONAL,
                [OPTION_DPI] = USE_OPTIONAL,
                [OPTION_THREADS] = USE_OPTIONAL},
    .run = run,
};
