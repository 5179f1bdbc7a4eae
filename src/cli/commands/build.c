#include "cli/invocation.h"
#include "cli/live_build.h"

static bool run(Invocation *invocation, GError **error)
{
    if (arguments_have(invocation->arguments, OPTION_WATCH)) {
        return live_build(invocation, error);
    }
    g_autoptr(MazebookReport) report =
        mazebook_build(&invocation->request, invocation->output, error);
    return invocation_summarize(invocation, report);
}

const Command build_command = {
    .name = "build",
    .usage = "[CONFIG] [--SETTING VALUE]... [-o OUT.pdf] [--watch]",
    .summary = "write a book of mazes, with its answer key",
    .details = "Writes the book that a config describes. Every setting is also a flag, and a flag "
               "beats the config. Without -o, kids.ini gives kids.pdf in the current folder, a "
               "roster class.csv gives class.pdf, and neither gives mazes.pdf. A separate key and "
               "a cover go beside book.pdf as book-answers.pdf and book-cover.pdf. With -o - the "
               "book goes to standard output.",
    .examples = {{"The book that kids.ini describes", "build kids.ini"},
                 {"Twenty mazes that get harder, four to a page",
                  "build --count 20 --per-page 4 --difficulty 1..4 -o easy.pdf"},
                 {"A different maze for each pupil in a class list",
                  "build --roster class.csv --difficulty 3"},
                 {"A live preview, with a PDF viewer open on kids.pdf", "build kids.ini --watch"}},
    .takes_config = true,
    .takes_all_settings = true,
    .options = {[OPTION_OUTPUT] = USE_OPTIONAL,
                [OPTION_WATCH] = USE_OPTIONAL,
                [OPTION_THREADS] = USE_OPTIONAL},
    .run = run,
};
