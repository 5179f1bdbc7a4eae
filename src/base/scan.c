#include "base/scan.h"

#include <glib.h>
#include <string.h>

enum { MOST_DECIMALS = 9 };

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t");
}

bool scan_word(const char **text, const char *word)
{
    const char *at = skip_spaces(*text);
    bool found = g_ascii_strncasecmp(at, word, strlen(word)) == 0;
    if (found) {
        *text = at + strlen(word);
    }
    return found;
}

bool scan_any(const char **text, const char *const *words)
{
    while (*words != NULL && !scan_word(text, *words)) {
        words++;
    }
    return *words != NULL;
}

bool scan_whole(const char **text, uint32_t *number)
{
    const char *at = skip_spaces(*text);
    if (!g_ascii_isdigit(*at)) {
        return false;
    }
    char *end = NULL;
    guint64 value = g_ascii_strtoull(at, &end, 10);
    *number = (uint32_t)MIN(value, UINT32_MAX);
    *text = end;
    return true;
}

bool scan_decimal(const char **text, double *number)
{
    const char *at = skip_spaces(*text);
    uint32_t whole = 0;
    bool found = scan_whole(&at, &whole);
    double scaled = whole;
    double scale = 1;
    if ((*at == '.' || *at == ',') && g_ascii_isdigit(at[1])) {
        found = true;
        for (unsigned decimals = 0; g_ascii_isdigit(*++at); decimals++) {
            if (decimals < MOST_DECIMALS) {
                scaled = scaled * 10 + (*at - '0');
                scale *= 10;
            }
        }
    }
    if (found) {
        *number = scaled / scale;
        *text = at;
    }
    return found;
}

bool scan_ramp_mark(const char **text)
{
    return scan_any(text, (const char *[]){"...", "..", "…", "-", "–", "—", "to ", NULL});
}

bool scan_is_done(const char *text)
{
    return *skip_spaces(text) == '\0';
}
