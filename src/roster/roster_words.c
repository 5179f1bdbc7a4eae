#include "roster/roster_words.h"

#include <string.h>

static void end_word(GString *words)
{
    if (words->len > 0 && words->str[words->len - 1] != ' ') {
        g_string_append_c(words, ' ');
    }
}

GStrv roster_words_split(const char *text)
{
    g_autofree char *decomposed = g_utf8_normalize(text, -1, G_NORMALIZE_NFKD);
    g_autoptr(GString) words = g_string_new(NULL);
    gunichar previous = ' ';
    for (const char *at = decomposed; at != NULL && *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_ismark(character)) {
            continue;
        }
        /* "Student #" is not "Student". */
        bool counts = g_unichar_isalnum(character) || character == '#';
        if (!counts || (g_unichar_islower(previous) && g_unichar_isupper(character))) {
            end_word(words);
        }
        if (counts) {
            g_string_append_unichar(words, g_unichar_tolower(character));
        }
        previous = character;
    }
    return g_strsplit(g_strchomp(words->str), " ", -1);
}

static char *run_together(const char *text)
{
    g_auto(GStrv) words = roster_words_split(text);
    return g_strjoinv("", words);
}

bool roster_words_match(const char *first, const char *second)
{
    g_autofree char *first_key = run_together(first);
    g_autofree char *second_key = run_together(second);
    return g_str_equal(first_key, second_key);
}

bool roster_words_include(const char *list, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = list; length > 0 && (at = strstr(at, word)) != NULL; at++) {
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}
