/* Values made of keywords. */
#include "config/value_word.h"

#include "base/error.h"
#include "config/ini.h"
#include "config/spelling.h"

#include <pango/pango.h>
#include <string.h>

static const double PALEST_INK = 0.95;

bool value_read_choice(const Reading *reading, const char *text, Value *value, GError **error)
{
    const Setting *setting = reading->setting;
    g_autoptr(GPtrArray) names = setting_list_keywords(setting);
    for (value->choice = 0; value->choice < names->len; value->choice++) {
        const Choice *choice = setting->choices ? setting->choices(value->choice) : NULL;
        /* A description of one word is a name too: "Spanish" for "es". */
        if (spelling_matches(text, names->pdata[value->choice]) ||
            (choice != NULL && g_ascii_strcasecmp(text, choice->description) == 0)) {
            return true;
        }
    }
    return strpbrk(text, "#;,") != NULL ? value_refuse(reading, text, error)
                                        : spelling_refuse(error, setting->choice.name, text, names);
}

bool value_read_choices(const Reading *reading, const char *text, Value *value, GError **error)
{
    g_auto(GStrv) items = ini_split_list(text);
    uint32_t count = g_strv_length(items);
    unsigned *choices = value_keep(reading, g_new0(unsigned, count));
    for (uint32_t i = 0; i < count; i++) {
        if (!value_read_choice(reading, items[i], value, error)) {
            return false;
        }
        choices[i] = value->choice;
    }
    value->choices = (ChoiceTurns){choices, count};
    return count > 0 || value_refuse(reading, text, error);
}

bool value_read_yes_or_no(const Reading *reading, const char *text, Value *value, GError **error)
{
    static const char *const yes[] = {"yes", "true", "on", "y", "1", NULL};
    static const char *const no[] = {"no", "false", "off", "n", "0", NULL};
    g_autofree char *word = g_ascii_strdown(text, -1);
    value->yes = g_strv_contains(yes, word);
    return value->yes || g_strv_contains(no, word) || value_refuse(reading, text, error);
}

bool value_read_front_matter(const Reading *reading, const char *text, Value *value, GError **error)
{
    Value parts = {0};
    if (!value_read_choices(reading, text, &parts, error)) {
        return false;
    }
    for (uint32_t i = 0; i < parts.choices.count; i++) {
        if (parts.choices.items[i] >= PART_COUNT) {
            return refuse(error, "front-matter lists parts and also says none; keep one of them");
        }
        value->front_matter.has[parts.choices.items[i]] = true;
    }
    return true;
}

bool value_read_lesson(const Reading *reading, const char *text, Value *value, GError **error)
{
    (void)reading;
    return lesson_parse(text, &value->lesson, error);
}

bool value_read_color(const Reading *reading, const char *text, Value *value, GError **error)
{
    /* A shell takes an unquoted # for a comment, so the digits may come without it. */
    bool lacks_mark = strlen(text) == 6 && strspn(text, "0123456789abcdefABCDEF") == 6;
    g_autofree char *name = lacks_mark ? g_strconcat("#", text, NULL) : spelling_normalize(text);
    PangoColor color;
    if (!pango_color_parse(&color, g_strdelimit(name, "-", ' '))) {
        return value_refuse(reading, text, error);
    }
    const double full = G_MAXUINT16;
    value->color = (Color){color.red / full, color.green / full, color.blue / full};
    return true;
}

bool value_read_ink(const Reading *reading, const char *text, Value *value, GError **error)
{
    return value_read_color(reading, text, value, error) &&
           (color_lightness(value->color) <= PALEST_INK ||
            refuse(error, "%s %s would not show on white paper; choose a darker one",
                   reading->setting->choice.name, text));
}
