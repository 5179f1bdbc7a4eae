#include "base/fill_in.h"

#include <stdbool.h>
#include <string.h>

/* The length of the "{word}" at the head of text, or 0. */
static size_t measure_blank(const char *text)
{
    size_t letters = 0;
    while (text[0] == '{' && g_ascii_isalpha(text[1 + letters])) {
        letters++;
    }
    return letters > 0 && text[1 + letters] == '}' ? letters + 2 : 0;
}

static const Blank *find_blank(const char *text, const Blank *blanks)
{
    size_t length = measure_blank(text);
    for (; length > 0 && blanks->name != NULL; blanks++) {
        if (strlen(blanks->name) == length - 2 &&
            g_ascii_strncasecmp(text + 1, blanks->name, length - 2) == 0) {
            return blanks;
        }
    }
    return NULL;
}

char *fill_in(const char *text, const Blank *blanks)
{
    GString *filled = g_string_new(NULL);
    while (*text != '\0') {
        const Blank *blank = find_blank(text, blanks);
        if (blank != NULL) {
            g_string_append(filled, blank->value);
            text += measure_blank(text);
        } else {
            g_string_append_c(filled, *text++);
        }
    }
    return g_string_free(filled, false);
}

char *fill_in_number(const char *text, const char *name, guint64 number)
{
    g_autofree char *digits = g_strdup_printf("%" G_GUINT64_FORMAT, number);
    return fill_in(text, (Blank[]){{name, digits}, {0}});
}

char *find_unknown_blank(const char *text, const Blank *blanks)
{
    for (; *text != '\0'; text++) {
        if (measure_blank(text) > 0 && find_blank(text, blanks) == NULL) {
            return g_strndup(text, measure_blank(text));
        }
    }
    return NULL;
}
