#include "config/config_text.h"

#include "base/error.h"
#include "base/text_file.h"
#include "config/heading.h"
#include "config/ini.h"
#include "config/setting_table.h"
#include "config/spelling.h"

#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

/* Where a setting stands in a text, or would. Pointers lead into the text. */
typedef struct {
    bool has_section;
    const char *line;     /* The start of the setting's line, or NULL. */
    char *value;          /* With its quotes and comment. */
    const char *new_line; /* Where a line that is added to the section starts. */
} Spot;

static void spot_clear(Spot *spot)
{
    g_free(spot->value);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Spot, spot_clear)

static const char *end_of_line(const char *line)
{
    return line + strcspn(line, "\r\n");
}

static const char *next_line(const char *line)
{
    const char *end = end_of_line(line);
    return end + (g_str_has_prefix(end, "\r\n") ? 2 : *end != '\0');
}

static bool opens_section(const char *heading, const char *chapter)
{
    g_autofree char *name = NULL;
    Section section = heading_read(heading, &name);
    if (chapter == NULL || section != SECTION_CHAPTER) {
        return chapter == NULL && section == SECTION_BOOK;
    }
    g_autofree char *found = g_utf8_casefold(name, -1);
    g_autofree char *composed = text_clean(chapter, strlen(chapter));
    g_autofree char *wanted = g_utf8_casefold(composed, -1);
    return g_str_equal(found, wanted);
}

static Spot find_spot(const char *text, const char *chapter, const Setting *setting)
{
    text += g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    bool is_inside = chapter == NULL;
    bool is_at_top = is_inside;
    Spot spot = {.has_section = is_inside, .new_line = text};
    for (const char *line = text; *line != '\0' && spot.line == NULL; line = next_line(line)) {
        g_autofree char *clean = text_clean(line, (size_t)(end_of_line(line) - line));
        IniLine parts;
        ini_split_line(clean, &parts, NULL);
        if (parts.kind == INI_HEADING) {
            is_inside = opens_section(parts.name, chapter);
            spot.has_section |= is_inside;
        }
        if (is_inside && parts.kind == INI_ENTRY && setting_named(parts.name) == setting) {
            spot.line = line;
            spot.value = g_strdup(parts.value);
        }

        /* A first setting goes under the comments at the top, and above those of a heading. */
        is_at_top &= parts.kind == INI_NOTHING;
        if (is_inside && parts.kind != INI_NOTHING) {
            spot.new_line = next_line(line);
        } else if (is_at_top && (*clean == '\0' || *next_line(line) == '\0')) {
            spot.new_line = *clean == '\0' ? line : next_line(line);
            is_at_top = false;
        }
    }
    return spot;
}

static char *read_value(const Setting *setting, const char *written)
{
    char *value =
        setting->form == FORM_TEXT ? ini_read_text(written, NULL) : ini_read_value(written, NULL);
    return value != NULL ? g_strstrip(value) : NULL;
}

char *config_text_get(const char *text, const char *chapter, const char *name)
{
    const Setting *setting = setting_named(name);
    if (setting == NULL || !g_utf8_validate(text, -1, NULL) ||
        !g_utf8_validate(chapter ? chapter : "", -1, NULL)) {
        return NULL;
    }
    g_auto(Spot) spot = find_spot(text, chapter, setting);
    char *value = spot.value ? read_value(setting, spot.value) : NULL;
    return value ? value : g_strdup(spot.value);
}

/* Returns the value and the comment as they must be written for the value to be read back. */
static char *write_value(const Setting *setting, const char *given, const char *comment)
{
    g_autofree char *value = g_strstrip(g_strdelimit(text_clean(given, strlen(given)), "\t", ' '));
    g_autoptr(GString) escaped = g_string_new(value);
    if (setting->form == FORM_TEXT) {
        g_string_replace(escaped, "\\", "\\\\", 0);
        g_string_replace(escaped, "\n", "\\n", 0);
    }
    for (int is_quoted = 0; is_quoted < 2 && strchr(escaped->str, '\n') == NULL; is_quoted++) {
        const char *quote = is_quoted ? "\"" : "";
        const char *gap = is_quoted && g_str_has_suffix(value, "\\")
                              ? " "
                              : ""; /* Or it would escape the quote. */
        g_autofree char *written = g_strconcat(quote, escaped->str, gap, quote, comment, NULL);
        g_autofree char *read = read_value(setting, g_strchug(written));
        if (g_strcmp0(read, value) == 0) {
            return g_steal_pointer(&written);
        }
        g_string_replace(escaped, "\"", "\\\"", 0);
    }
    return NULL;
}

static char *splice(const char *text, const char *from, const char *to, const char *middle)
{
    g_autofree char *before = g_strndup(text, (size_t)(from - text));
    return g_strconcat(before, middle, to, NULL);
}

static char *add_line(const char *text, const Spot *spot, const char *name, const char *written)
{
    const char *first_end = end_of_line(text);
    g_autofree char *ending =
        *first_end ? g_strndup(first_end, (size_t)(next_line(text) - first_end)) : g_strdup("\n");
    bool lacks_ending =
        *spot->new_line == '\0' && *text != '\0' && strchr("\r\n", spot->new_line[-1]) == NULL;
    g_autofree char *line =
        g_strconcat(lacks_ending ? ending : "", name, " = ", written, ending, NULL);
    return splice(text, spot->new_line, spot->new_line, line);
}

static bool check_setting(const Setting *setting, const char *name, const char *chapter,
                          GError **error)
{
    if (setting == NULL) {
        g_autoptr(GPtrArray) names = choice_names(setting_choice);
        return spelling_refuse(error, "setting", name, names);
    }
    return chapter == NULL || setting->is_for_chapters ||
           refuse(error, "%s is a setting of the whole book; set it there", setting->choice.name);
}

char *config_text_set(const char *text, const char *chapter, const char *name, const char *value,
                      GError **error)
{
    const Setting *setting = setting_named(name);
    g_autofree char *all = g_strconcat(text, " ", chapter ? chapter : "", " ", value, NULL);
    if (!check_setting(setting, name, chapter, error) ||
        !(g_utf8_validate(all, -1, NULL) ||
          refuse(error, "this is not UTF-8 text; convert it first"))) {
        return NULL;
    }
    g_auto(Spot) spot = find_spot(text, chapter, setting);
    if (!spot.has_section) {
        refuse(error, "there is no chapter \"%s\"; add its heading to the text first", chapter);
        return NULL;
    }
    const char *comment =
        spot.value ? ini_find_comment(spot.value, setting->form == FORM_TEXT) : "";
    if (value == NULL) {
        comment += strspn(comment, " ");
        return spot.line == NULL
                   ? g_strdup(text)
                   : splice(text, spot.line,
                            *comment ? end_of_line(spot.line) : next_line(spot.line), comment);
    }
    g_autofree char *spaced =
        g_strconcat(*comment == '\0' || *comment == ' ' ? "" : " ", comment, NULL);
    g_autofree char *written = write_value(setting, value, spaced);
    if (written == NULL) {
        refuse(error, "this value of %s cannot be written on one line; simplify it",
               setting->choice.name);
        return NULL;
    }
    if (spot.line == NULL) {
        return add_line(text, &spot, setting->choice.name, written);
    }
    const char *start = spot.line + strcspn(spot.line, "=:") + 1;
    return splice(text, start + strspn(start, " \t"), end_of_line(spot.line), written);
}
