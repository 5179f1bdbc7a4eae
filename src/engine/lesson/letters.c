#include "engine/lesson/letters.h"

#include <glib.h>

enum {
    RIGHT_QUOTE = 0x2019,
    NON_JOINER = 0x200c,
    JOINER = 0x200d,
    THAI_AM = 0x0e33, /* Unicode calls these two letters, but they cannot stand alone. */
    LAO_AM = 0x0eb3,
    VIRAMA_CLASS = 9,
};

const char *letters_skip_gaps(const char *text)
{
    while (g_unichar_isspace(g_utf8_get_char(text)) || *text == '-' || *text == '\'' ||
           g_utf8_get_char(text) == RIGHT_QUOTE) {
        text = g_utf8_next_char(text);
    }
    return text;
}

/* In these scripts, consonants with a virama between them are written as one sign. */
static bool forms_conjuncts(gunichar letter)
{
    static const GUnicodeScript scripts[] = {
        G_UNICODE_SCRIPT_DEVANAGARI, G_UNICODE_SCRIPT_BENGALI, G_UNICODE_SCRIPT_GUJARATI,
        G_UNICODE_SCRIPT_ORIYA,      G_UNICODE_SCRIPT_TELUGU,  G_UNICODE_SCRIPT_KANNADA,
        G_UNICODE_SCRIPT_MALAYALAM,  G_UNICODE_SCRIPT_KHMER,   G_UNICODE_SCRIPT_GURMUKHI};
    bool is_found = false;
    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
        is_found |= g_unichar_get_script(letter) == scripts[i];
    }
    return is_found;
}

size_t letters_measure_first(const char *text)
{
    if (!g_unichar_isalpha(g_utf8_get_char(text))) {
        return 0;
    }
    bool awaits_consonant = false;
    for (const char *end = g_utf8_next_char(text);; end = g_utf8_next_char(end)) {
        gunichar next = g_utf8_get_char(end);
        bool belongs = g_unichar_ismark(next) || next == JOINER || next == NON_JOINER ||
                       next == THAI_AM || next == LAO_AM ||
                       (awaits_consonant && g_unichar_isalpha(next) && forms_conjuncts(next));
        if (!belongs) {
            return (size_t)(end - text);
        }
        awaits_consonant =
            g_unichar_combining_class(next) == VIRAMA_CLASS || (awaits_consonant && next == JOINER);
    }
}
