/* The syntax of a config, a line at a time. It knows nothing of the settings. */
#include "config/ini.h"

#include "base/error.h"

#include <string.h>

/* Word processors curl quotes either way, so any of a family closes any other. */
static const char DOUBLE_QUOTES[] = "\"“”„«»";
static const char SINGLE_QUOTES[] = "'‘’‚";

static bool is_one_of(const char *at, const char *characters)
{
    return *at != '\0' && g_utf8_strchr(characters, -1, g_utf8_get_char(at)) != NULL;
}

static bool is_comment_mark(const char *at)
{
    return (*at == '#' || *at == ';') && (at[1] == ' ' || at[1] == '\0');
}

static bool ends_line(const char *rest)
{
    rest += strspn(rest, " ");
    return *rest == '\0' || *rest == '#' || *rest == ';';
}

static bool split_heading(char *text, IniLine *line, GError **error)
{
    char *close = strchr(text, ']');
    while (close != NULL && !ends_line(close + 1)) {
        close = strchr(close + 1, ']');
    }
    if (close == NULL) {
        return refuse(error, "a heading stands alone on its line and ends with \"]\", as in "
                             "[chapter Warm-up]");
    }
    *close = '\0';
    *line = (IniLine){INI_HEADING, g_strstrip(text + 1), NULL};
    return true;
}

bool ini_split_line(char *text, IniLine *line, GError **error)
{
    *line = (IniLine){INI_NOTHING, NULL, NULL};
    g_strstrip(g_strdelimit(text, "\t", ' '));
    if (ends_line(text)) {
        return true;
    }
    if (*text == '[') {
        return split_heading(text, line, error);
    }
    char *mark = strpbrk(text, "=:");
    if (mark == NULL || mark == text) {
        g_autofree char *excerpt = excerpt_of(text);
        return refuse(error,
                      "\"%s\" is not a setting; write name = value on one line, with \\n for a "
                      "line break in text, or start a comment with #",
                      excerpt);
    }
    *mark = '\0';
    *line = (IniLine){INI_ENTRY, g_strchomp(text), g_strchug(mark + 1)};
    return true;
}

static bool is_letter_or_digit(const char *at)
{
    return g_unichar_isalnum(g_utf8_get_char(at));
}

/* Returns the quote that closes a value which is wholly in quotes, or NULL: `"Cats" and "Dogs"` is
 * not, as a second quotation opens outside the first. Quotes may nest, or be inches or apostrophes.
 */
static const char *find_closing_quote(const char *value, const char *quotes)
{
    int depth = 1;
    for (const char *at = g_utf8_next_char(value); *at != '\0'; at = g_utf8_next_char(at)) {
        if (!is_one_of(at, quotes) || at[-1] == '\\') {
            continue;
        }
        const char *next = g_utf8_next_char(at);
        if (*next == '\0' || (depth <= 1 && is_comment_mark(next + strspn(next, " ")))) {
            return at;
        }
        bool opens = is_letter_or_digit(next) && !is_letter_or_digit(g_utf8_prev_char(at));
        if (opens && depth <= 0) {
            return NULL;
        }
        depth += opens ? 1 : is_letter_or_digit(next) ? 0 : -1;
    }
    return NULL;
}

static bool has_one_of(const char *text, const char *characters)
{
    while (*text != '\0' && !is_one_of(text, characters)) {
        text = g_utf8_next_char(text);
    }
    return *text != '\0';
}

/* Sets *inside only if the whole value is in quotes. */
static bool unquote(const char *value, char **inside, GError **error)
{
    bool is_double = is_one_of(value, DOUBLE_QUOTES);
    if (!is_double && !is_one_of(value, SINGLE_QUOTES)) {
        return true;
    }
    const char *start = g_utf8_next_char(value);
    const char *close = find_closing_quote(value, is_double ? DOUBLE_QUOTES : SINGLE_QUOTES);
    if (close != NULL) {
        g_autofree char *escaped = g_strndup(start, (size_t)(close - start));
        GString *text = g_string_new(escaped);
        g_string_replace(text, "\\\"", "\"", 0);
        *inside = g_string_free(text, false);
    }
    /* A lone single quote is an apostrophe, as in 'Tis the Season. */
    return !is_double || has_one_of(start, DOUBLE_QUOTES) ||
           refuse(error, "the quote is never closed; close it on the same line, with \\n for a "
                         "line break in text");
}

const char *ini_find_comment(const char *value, bool is_prose)
{
    const char *quotes = is_one_of(value, DOUBLE_QUOTES) ? DOUBLE_QUOTES : SINGLE_QUOTES;
    const char *close = is_one_of(value, quotes) ? find_closing_quote(value, quotes) : NULL;
    if (close != NULL || is_prose) {
        return close != NULL ? g_utf8_next_char(close) : value + strlen(value);
    }
    const char *at = value;
    while (*at != '\0' && !(is_comment_mark(at) && (at == value || at[-1] == ' '))) {
        at++;
    }
    while (at > value && at[-1] == ' ') {
        at--;
    }
    return at;
}

char *ini_read_value(const char *value, GError **error)
{
    char *inside = NULL;
    if (!unquote(value, &inside, error)) {
        return NULL;
    }
    return g_strstrip(inside ? inside
                             : g_strndup(value, (size_t)(ini_find_comment(value, false) - value)));
}

char *ini_break_lines(const char *escaped)
{
    GString *text = g_string_new(NULL);
    for (const char *at = escaped; *at != '\0'; at++) {
        bool is_escape = at[0] == '\\' && (at[1] == 'n' || at[1] == '\\');
        at += is_escape;
        g_string_append_c(text, is_escape && *at == 'n' ? '\n' : *at);
    }
    return g_string_free(text, false);
}

char *ini_read_text(const char *value, GError **error)
{
    g_autofree char *inside = NULL;
    if (!unquote(value, &inside, error)) {
        return NULL;
    }
    if (inside == NULL && (strstr(value, " # ") != NULL || g_str_has_prefix(value, "# "))) {
        refuse(error, "\" # \" could be text or a comment; put the text in quotes, with any "
                      "comment after them");
        return NULL;
    }
    return ini_break_lines(inside ? inside : value);
}

GStrv ini_split_list(const char *value)
{
    GPtrArray *items = g_ptr_array_new();
    g_autoptr(GString) item = g_string_new(NULL);
    bool is_quoted = false;
    for (const char *at = value;; at = g_utf8_next_char(at)) {
        if (is_one_of(at, DOUBLE_QUOTES)) {
            is_quoted = !is_quoted;
        } else if (*at != '\0' && (*at != ',' || is_quoted)) {
            g_string_append_unichar(item, g_utf8_get_char(at));
        } else if (*g_strstrip(item->str) != '\0') {
            g_ptr_array_add(items, g_strdup(item->str));
            g_string_truncate(item, 0);
        } else {
            g_string_truncate(item, 0);
        }
        if (*at == '\0') {
            g_ptr_array_add(items, NULL);
            return (GStrv)g_ptr_array_free(items, false);
        }
    }
}
