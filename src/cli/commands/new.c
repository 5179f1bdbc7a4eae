#include "cli/invocation.h"

static GArray *list_templates(void)
{
    return mazebook_list("templates", NULL);
}

static bool run(Invocation *invocation, GError **error)
{
    g_autoptr(MazebookReport) report =
        mazebook_new(invocation->arguments->subject, invocation->arguments->config, error);
    return invocation_summarize(invocation, report);
}

const Command new_command = {
    .name = "new",
    .usage = "TEMPLATE [CONFIG]",
    .summary = "write a commented config to start from",
    .details = "Writes a commented config with a fresh seed, and any file that it refers to. "
               "Without CONFIG, the file is named after the template. It never overwrites.",
    .examples = {{"A book to edit", "new book my-book.ini"},
                 {"A worksheet, in worksheet.ini", "new worksheet"}},
    .subject = "a template",
    .list_subjects = list_templates,
    .takes_config = true,
    .run = run,
};
