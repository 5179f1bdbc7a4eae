#include "cli/reference/reference.h"

static const char description[] =
    ".SH DESCRIPTION\n"
    ".B mazebook\n"
    "turns a short config into a PDF of mazes that is ready to print, with its answer key.\n"
    "The same config and seed always give the same mazes.\n"
    "The files of one command are all written, each whole, or none is.\n";

static const char config[] =
    ".SH CONFIG\n"
    "A config is a text file with one setting on each line.\n"
    "Settings before the first chapter are the whole book's.\n"
    "Each is also a flag, which beats the config.\n"
    "Lengths carry mm, cm, in or pt, and A..B is a ramp from the first maze to the last.\n"
    ".PP\n.RS\n.EX\n"
    "title = Mazes for Rainy Days\npaper = a4\n\n"
    "[chapter Warm\\-up]\ncount = 12\nper\\-page = 4\ndifficulty = 1..3\n"
    ".EE\n.RE\n";

static const char ending[] =
    ".SH EXIT STATUS\n"
    ".TP\n.B 0\nThe command is done.\n"
    ".TP\n.B 1\nThe work failed, on a full disk for example.\n"
    ".TP\n.B 2\nThe command or an input file needs fixing.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B NO_COLOR\nIf it is set and not empty, errors are not colored.\n";

/* Appends words as one line of running text, between two pieces of markup. */
static void append_line(GString *text, const char *before, const char *words, const char *after)
{
    g_string_append_printf(text, "%s\\&", before);
    for (; *words != '\0'; words = g_utf8_next_char(words)) {
        gunichar character = g_utf8_get_char(words);
        if (character == '-') {
            g_string_append(text, "\\-");
        } else if (character == '\\') {
            g_string_append(text, "\\e");
        } else if (character > '~') {
            g_string_append_printf(text, "\\[u%04X]", character);
        } else {
            g_string_append_c(text, *words);
        }
    }
    g_string_append_printf(text, "%s\n", after);
}

static void append_command(GString *text, const Command *command)
{
    g_string_append_printf(text, ".SS %s\n", command->name);
    append_line(text, "", command->details, "");
    if (command->settings != NULL) {
        g_autofree char *names = g_strjoinv(", ", (char **)command->settings);
        append_line(text, "It takes the settings ", names, ".");
    }
    for (const Example *example = command->examples; example->purpose != NULL; example++) {
        append_line(text, ".TP\n\\fBmazebook ", example->arguments, "\\fR");
        append_line(text, "", example->purpose, ".");
    }
}

static void append_flags(GString *text, const GArray *flags, FlagKind kind)
{
    g_autofree char *title = g_ascii_strup(flag_kind_title(kind), -1);
    g_string_append_printf(text, ".SH %s\n", title);
    for (guint i = 0; i < flags->len; i++) {
        const Flag *flag = &g_array_index(flags, Flag, i);
        if (flag->kind != kind) {
            continue;
        }
        g_autofree char *synopsis = flag_synopsis(flag);
        append_line(text, ".TP\n\\fB", synopsis, "\\fR");
        append_line(text, "", flag->description, "");
        MazebookSettingInfo setting;
        if (kind != FLAG_OPTION && mazebook_setting_info(flag->index, &setting)) {
            append_line(text, ".br\nValues: ", setting.values, "");
            append_line(text, ".br\nDefault: ", setting.fallback, "");
        }
    }
}

void write_man_page(GString *text)
{
    g_string_append_printf(text,
                           ".TH MAZEBOOK 1 \"\" \"mazebook %s\" \"User Commands\"\n.ad l\n.nh\n"
                           ".SH NAME\nmazebook \\- make print-ready maze books and worksheets\n"
                           ".SH SYNOPSIS\n",
                           mazebook_version());
    for (unsigned i = 0; command_at(i) != NULL; i++) {
        g_string_append_printf(text, ".B mazebook %s\n", command_at(i)->name);
        append_line(text, "", command_at(i)->usage, "\n.br");
    }
    g_string_append(text, ".B mazebook help\n[COMMAND|SETTING]\n");
    g_string_append_printf(text, "%s.SH COMMANDS\n", description);
    for (unsigned i = 0; command_at(i) != NULL; i++) {
        append_command(text, command_at(i));
    }
    g_string_append(text, config);
    g_autoptr(GArray) flags = flags_of(NULL);
    for (FlagKind kind = FLAG_OPTION; kind <= FLAG_CHAPTER_SETTING; kind++) {
        append_flags(text, flags, kind);
    }
    g_string_append(text, ending);
}
