#include "roster/roster_name.h"

#include "roster/roster_words.h"

#include <string.h>

static const char DIGITS[] = "0123456789";

static bool has_letter(const char *text)
{
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        if (g_unichar_isalpha(g_utf8_get_char(at))) {
            return true;
        }
    }
    return false;
}

bool roster_name_is_plausible(const char *text)
{
    /* "Ana 2" tells two pupils apart, but "Ana (4711)" and "4711 Ana" carry something else. */
    bool has_stray_number = strpbrk(text, DIGITS) != NULL &&
                            (g_ascii_isdigit(text[0]) || strpbrk(text, "([<%/") != NULL);
    return has_letter(text) && !has_stray_number && strpbrk(text, "@#;:|=\t\n") == NULL;
}

/* Some teachers keep real names off the page: "Pupil 7". */
static bool is_stand_in(const char *text)
{
    return g_regex_match_simple("^(student|pupil|child) ?\\d+$", text, G_REGEX_CASELESS, 0);
}

bool roster_name_is_evident(const char *text)
{
    return roster_name_is_plausible(text) && (strpbrk(text, DIGITS) == NULL || is_stand_in(text));
}

const char *roster_name_skip_bullet(const char *text)
{
    static const char *const BULLETS[] = {"- ", "* ", "• "};
    for (size_t index = 0; index < G_N_ELEMENTS(BULLETS); index++) {
        if (g_str_has_prefix(text, BULLETS[index])) {
            return text + strlen(BULLETS[index]);
        }
    }
    const char *mark = text + strspn(text, DIGITS);
    bool is_numbered = mark > text && (*mark == '.' || *mark == ')') && has_letter(mark);
    return is_numbered ? mark + 1 + strspn(mark + 1, " ") : text;
}

static bool is_suffix(const char *part)
{
    g_auto(GStrv) words = roster_words_split(part);
    return g_strv_length(words) == 1 && roster_words_include("jr jnr sr snr ii iii iv", words[0]);
}

/* Rules out what else follows a name after a comma: "3B", "B+", "absent". */
static bool is_given_name(const char *part, const char *surname)
{
    gunichar initial = g_utf8_get_char(part);
    bool is_mark = g_ascii_isalpha(part[0]) && part[1 + strspn(part + 1, "+-*")] == '\0';
    bool is_remark = g_unichar_islower(initial) && g_unichar_isupper(g_utf8_get_char(surname));
    return g_unichar_isalpha(initial) && !is_mark && !is_remark && strpbrk(part, DIGITS) == NULL;
}

char *roster_name_in_order(const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    if (parts[0] == NULL) {
        return g_strdup(text);
    }
    g_autoptr(GString) name = g_string_new(g_strstrip(parts[0]));
    bool is_turned = false;
    for (char **next = parts + 1; *next != NULL; next++) {
        const char *part = g_strstrip(*next);
        if (is_suffix(part)) {
            g_string_append_printf(name, ", %s", part);
        } else if (!is_turned && is_given_name(part, parts[0])) {
            g_string_prepend(g_string_prepend_c(name, ' '), part);
            is_turned = true;
        } else if (*part != '\0') {
            return NULL;
        }
    }
    return g_strdup(g_strstrip(name->str));
}

bool roster_name_has_several_words(const char *text)
{
    return strchr(roster_name_skip_bullet(text), ' ') != NULL;
}

bool roster_name_may_precede_comma(const char *text)
{
    g_auto(GStrv) parts = g_strsplit(roster_name_skip_bullet(text), ",", -1);
    return g_strv_length(parts) > 1 && !is_suffix(parts[1]) &&
           strchr(g_strstrip(parts[0]), ' ') != NULL &&
           !g_unichar_islower(g_utf8_get_char(parts[0]));
}

bool roster_name_contains(const char *name, const char *part)
{
    g_autofree char *words = g_strdelimit(g_utf8_casefold(name, -1), ",", ' ');
    g_autofree char *wanted = g_utf8_casefold(part, -1);
    return !g_str_equal(words, wanted) && roster_words_include(words, wanted);
}
