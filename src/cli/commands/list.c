#include "cli/invocation.h"
#include "cli/terminal.h"

#include <string.h>
#include <unistd.h>

static GArray *list_topics(void)
{
    return mazebook_list(NULL, NULL);
}

static bool run(Invocation *invocation, GError **error)
{
    g_autoptr(GArray) entries = mazebook_list(invocation->arguments->subject, error);
    if (entries == NULL) {
        return false;
    }
    /* People get columns; a program gets exactly one space to split at. */
    int width = 0;
    for (guint i = 0; i < entries->len && isatty(STDOUT_FILENO); i++) {
        width = MAX(width, (int)strlen(g_array_index(entries, MazebookEntry, i).name) + 1);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++) {
        const MazebookEntry *entry = &g_array_index(entries, MazebookEntry, i);
        g_string_append_printf(text, "%-*s %s\n", width, entry->name, entry->description);
    }
    return terminal_print(text->str, error);
}

const Command list_command = {
    .name = "list",
    .usage = "TOPIC",
    .summary = "list the algorithms, grids, shapes, settings and so on",
    .details = "Prints one name a line, then a space and a short description.",
    .examples = {{"The built-in shapes", "list shapes"}, {"Every setting", "list settings"}},
    .subject = "a topic",
    .list_subjects = list_topics,
    .run = run,
};
