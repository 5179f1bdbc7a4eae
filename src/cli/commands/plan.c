#include "cli/invocation.h"
#include "cli/terminal.h"

static bool run(Invocation *invocation, GError **error)
{
    MazebookPlanFormat format = arguments_have(invocation->arguments, OPTION_JSON)
                                    ? MAZEBOOK_PLAN_JSON
                                    : MAZEBOOK_PLAN_TEXT;
    g_autoptr(MazebookReport) report = mazebook_plan(&invocation->request, format, error);
    progress_bar_erase(&invocation->bar);
    return report != NULL && terminal_print(report->text, error);
}

const Command plan_command = {
    .name = "plan",
    .usage = "[CONFIG] [--SETTING VALUE]... [--json]",
    .summary = "check a config and list its pages and mazes",
    .details = "Checks the settings, and lists the pages and mazes that build would make from "
               "them. It writes no file.",
    .examples = {{"What kids.ini would give", "plan kids.ini"},
                 {"Each maze's page, size and score, for another program", "plan kids.ini --json"}},
    .takes_config = true,
    .takes_all_settings = true,
    .options = {[OPTION_JSON] = USE_OPTIONAL, [OPTION_THREADS] = USE_OPTIONAL},
    .run = run,
};
