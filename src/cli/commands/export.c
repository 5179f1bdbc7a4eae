#include "cli/invocation.h"

static bool run(Invocation *invocation, GError **error)
{
    const char *format = invocation->arguments->options[OPTION_FORMAT];
    g_autoptr(MazebookReport) report =
        mazebook_export(&invocation->request, format == NULL ? "png" : format,
                        invocation->arguments->numbers[OPTION_DPI], invocation->output, error);
    return invocation_summarize(invocation, report);
}

const Command export_command = {
    .name = "export",
    .usage = "[CONFIG] [--SETTING VALUE]... [--format FORMAT] -o FOLDER",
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
