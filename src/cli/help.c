#include "cli/help.h"

#include "cli/flag.h"
#include "cli/mistake.h"

#include <string.h>

enum { LINE_WIDTH = 80, COMMAND_COLUMN = 12, FLAG_COLUMN = 28 };

static const char first_steps[] =
    "  mazebook build --count 10      ten mazes and their answers, in mazes.pdf\n"
    "  mazebook new book my-book.ini  a config to edit\n"
    "  mazebook build my-book.ini     its book, in my-book.pdf\n";

/* Appends a paragraph that stands at a column, with a term to its left. */
static void append_entry(GString *help, const char *term, int column, const char *paragraph)
{
    size_t line_start = help->len;
    g_string_append_printf(help, "%*s%-*s", column > 0 ? 2 : 0, "", MAX(column - 2, 0), term);
    g_auto(GStrv) words = g_strsplit(paragraph, " ", -1);
    for (char **word = words; *word != NULL; word++) {
        if (word != words && help->len - line_start + strlen(*word) >= LINE_WIDTH) {
            line_start = help->len + 1;
            g_string_append_printf(help, "\n%*s", column, "");
        } else if (word != words) {
            g_string_append_c(help, ' ');
        }
        g_string_append(help, *word);
    }
    g_string_append_c(help, '\n');
}

char *help_first_steps(void)
{
    return g_strconcat("mazebook makes print-ready maze books and worksheets. To start:\n\n",
                       first_steps, "\nmazebook --help lists every command.\n", NULL);
}

char *help_overview(void)
{
    GString *help = g_string_new("Usage: mazebook COMMAND [ARGUMENT]...\n\n"
                                 "Makes print-ready maze books and worksheets.\n\nCommands:\n");
    for (unsigned i = 0; command_at(i) != NULL; i++) {
        append_entry(help, command_at(i)->name, COMMAND_COLUMN, command_at(i)->summary);
    }
    append_entry(help, "help", COMMAND_COLUMN, "explain a command or a setting");
    g_string_append_printf(help, "\nExamples:\n%s\n", first_steps);
    append_entry(help, "", 0,
                 "Every command takes --help, --version and --quiet. The exit status is 0 when "
                 "done, 2 when the command or an input file needs fixing, and 1 for any other "
                 "failure.");
    return g_string_free(help, false);
}

static void append_flags(GString *help, const GArray *flags, FlagKind kind)
{
    bool is_first = true;
    for (guint i = 0; i < flags->len; i++) {
        const Flag *flag = &g_array_index(flags, Flag, i);
        if (flag->kind != kind) {
            continue;
        }
        if (is_first) {
            g_string_append_printf(help, "\n%s:\n", flag_kind_title(kind));
            is_first = false;
        }
        g_autofree char *synopsis = flag_synopsis(flag);
        append_entry(help, synopsis, FLAG_COLUMN, flag->description);
    }
}

static void append_subjects(GString *help, const Command *command)
{
    g_autoptr(GArray) subjects = command->list_subjects();
    g_string_append(help, "\nChoose from:\n");
    for (guint i = 0; i < subjects->len; i++) {
        const MazebookEntry *entry = &g_array_index(subjects, MazebookEntry, i);
        append_entry(help, entry->name, FLAG_COLUMN, entry->description);
    }
}

char *help_for_command(const Command *command)
{
    GString *help = g_string_new(NULL);
    g_string_printf(help, "Usage: mazebook %s %s\n\n", command->name, command->usage);
    append_entry(help, "", 0, command->details);
    if (command->list_subjects != NULL) {
        append_subjects(help, command);
    }
    g_autoptr(GArray) flags = flags_of(command);
    for (FlagKind kind = FLAG_OPTION; kind <= FLAG_CHAPTER_SETTING; kind++) {
        append_flags(help, flags, kind);
    }
    if (command->takes_all_settings || command->settings != NULL) {
        g_string_append(help, "\nFor a setting's values and default: mazebook help SETTING\n");
    }
    /* Last, so that they are what stays on the screen. */
    g_string_append(help, "\nExamples:\n");
    for (const Example *example = command->examples; example->purpose != NULL; example++) {
        g_string_append_printf(help, "  # %s\n  mazebook %s\n", example->purpose,
                               example->arguments);
    }
    return g_string_free(help, false);
}

static char *help_for_setting(const MazebookSettingInfo *setting)
{
    GString *help = g_string_new(NULL);
    g_string_printf(help, "%s\n", setting->name);
    append_entry(help, "Meaning", COMMAND_COLUMN, setting->description);
    append_entry(help, "Values", COMMAND_COLUMN, setting->values);
    append_entry(help, "Default", COMMAND_COLUMN, setting->fallback);
    append_entry(help, "Place", COMMAND_COLUMN,
                 setting->is_for_chapters ? "in a chapter, at the top of a config, or as a flag"
                                          : "at the top of a config, or as a flag");
    return g_string_free(help, false);
}

char *help_for_topic(const char *topic, GError **error)
{
    if (command_find(topic) != NULL) {
        return help_for_command(command_find(topic));
    }
    int index = mazebook_setting_find(topic + strspn(topic, "-"));
    MazebookSettingInfo setting;
    if (index >= 0 && mazebook_setting_info((unsigned)index, &setting)) {
        return help_for_setting(&setting);
    }
    if (g_str_equal(topic, "help") || topic[0] == '-') {
        return help_overview();
    }
    mistake(error,
            "no command or setting is called \"%s\"; see mazebook --help or "
            "mazebook list settings",
            topic);
    return NULL;
}
