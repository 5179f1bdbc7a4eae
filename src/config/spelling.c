#include "config/spelling.h"

#include "base/error.h"

#include <string.h>

static const struct {
    const char *theirs, *ours;
} VARIANTS[] = {
    {"colour", "color"},     {"grey", "gray"},
    {"centre", "center"},    {"recursive-backtracker", "backtracker"},
    {"us-letter", "letter"}, {"ingramspark", "ingram"},
};

static bool parts_words(gunichar character)
{
    GUnicodeType type = g_unichar_type(character);
    return g_unichar_isspace(character) || character == '_' || type == G_UNICODE_DASH_PUNCTUATION;
}

char *spelling_normalize(const char *typed)
{
    g_autofree char *valid = g_utf8_make_valid(typed, -1);
    GString *name = g_string_new(NULL);
    bool is_between_words = false;
    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!parts_words(character)) {
            g_string_append(name, is_between_words && name->len > 0 ? "-" : "");
            g_string_append_unichar(name, g_unichar_tolower(character));
        }
        is_between_words = parts_words(character);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(VARIANTS); i++) {
        g_string_replace(name, VARIANTS[i].theirs, VARIANTS[i].ours, 1);
    }
    return g_string_free(name, false);
}

/* Word breaks do not count, so that "perPage" and "work sheet" are found too. */
static bool has_same_letters(const char *first, const char *second)
{
    for (;; first++, second++) {
        first += *first == '-';
        second += *second == '-';
        if (*first != *second || *first == '\0') {
            return *first == *second;
        }
    }
}

bool spelling_matches(const char *typed, const char *name)
{
    g_autofree char *normal = spelling_normalize(typed);
    return has_same_letters(normal, name);
}

int spelling_find(const char *typed, ChoiceList list)
{
    g_autofree char *normal = spelling_normalize(typed);
    for (unsigned i = 0; list(i) != NULL; i++) {
        if (has_same_letters(normal, list(i)->name)) {
            return (int)i;
        }
    }
    return -1;
}

bool spelling_refuse(GError **error, const char *what, const char *typed, const GPtrArray *names)
{
    g_autofree char *excerpt = excerpt_of(typed);
    g_autofree char *normal = spelling_normalize(excerpt);
    g_autofree char *suggestion = suggest_name(normal, names);
    return refuse(error, "unknown %s \"%s\"; %s", what, excerpt, suggestion);
}
