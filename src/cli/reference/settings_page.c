#include "cli/reference/reference.h"

#include <string.h>

static const char introduction[] =
    "<!-- Made from the settings table by: cmake --build build --target settings-page -->\n"
    "\n"
    "# Settings\n"
    "\n"
    "A config has one `name = value` on each line. Every setting is also a flag, such as\n"
    "`--per-page 4` or `--booklet`, and a flag beats the config, in its chapters too.\n"
    "`mazebook help per-page` prints one row of these tables.\n"
    "\n"
    "| form | example | meaning |\n"
    "| --- | --- | --- |\n"
    "| length | `margin = 15mm` | a number with `mm`, `cm`, `in` or `pt` |\n"
    "| ramp | `difficulty = 2..7` | rises from the first maze to the last |\n"
    "| list | `grid = hex, circle` | the values take turns, maze by maze |\n"
    "| file | `shape = art/cat.svg` | starts from the config's folder |\n"
    "| comment | `# for the spring term` | a line that starts with `#` or `;` |\n";

static void append_cell(GString *text, const char *words)
{
    g_string_append_c(text, ' ');
    for (; *words != '\0'; words++) {
        if (strchr("|<*_\\", *words) != NULL) {
            g_string_append_c(text, '\\');
        }
        g_string_append_c(text, *words);
    }
    g_string_append(text, " |");
}

static void append_table(GString *text, FlagKind kind, const char *place)
{
    g_string_append_printf(text, "\n## %s\n\n%s\n\n", flag_kind_title(kind), place);
    g_string_append(text, "| setting | meaning | values | default |\n| --- | --- | --- | --- |\n");
    MazebookSettingInfo setting;
    for (unsigned i = 0; mazebook_setting_info(i, &setting); i++) {
        if (setting.is_for_chapters == (kind == FLAG_CHAPTER_SETTING)) {
            g_string_append_printf(text, "| `%s` |", setting.name);
            append_cell(text, setting.description);
            append_cell(text, setting.values);
            append_cell(text, setting.fallback);
            g_string_append_c(text, '\n');
        }
    }
}

void write_settings_page(GString *text)
{
    g_string_append(text, introduction);
    append_table(text, FLAG_BOOK_SETTING, "These stand at the top of a config, or under `[book]`.");
    append_table(text, FLAG_CHAPTER_SETTING,
                 "These stand under `[chapter NAME]`. At the top of a config, they are the default "
                 "for every chapter.\nThere, `count` is the book's total, and a ramp runs once "
                 "across all the chapters that take it.");
}
