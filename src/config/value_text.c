/* Values that stay text. */
#include "config/value_text.h"

#include "base/error.h"
#include "base/fill_in.h"
#include "base/scan.h"
#include "config/spelling.h"
#include "media/phrases.h"

#include <string.h>

enum { LONGEST_SEED = 255, OLD_ISBN_DIGITS = 10, ISBN_DIGITS = 13 };

bool text_check_printable(const char *text, GError **error)
{
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        if (*at != '\n' && g_unichar_iscntrl(g_utf8_get_char(at))) {
            return refuse(error, "the text holds the control character U+%04X; type it again",
                          g_utf8_get_char(at));
        }
    }
    return true;
}

bool text_check_blanks(const char *text, const char *known, GError **error)
{
    g_auto(GStrv) names = g_strsplit_set(known, "{} ", -1);
    g_autofree Blank *blanks = g_new0(Blank, g_strv_length(names) + 1);
    for (size_t i = 0; names[i] != NULL; i++) {
        blanks[i] = (Blank){names[i], ""};
    }
    g_autofree char *unknown = find_unknown_blank(text, blanks);
    if (unknown == NULL) {
        return true;
    }
    g_autofree char *excerpt = excerpt_of(unknown);
    return refuse(error, "nothing fills in %s here; %s%s", excerpt,
                  *known != '\0' ? "choose from " : "take it out", known);
}

bool text_check_label_blanks(const char *text, GError **error)
{
    return text_check_blanks(text, phrase_choice(PHRASE_LABEL)->description, error);
}

bool value_read_text(const Reading *reading, const char *text, Value *value, GError **error)
{
    value->text = *text != '\0' ? value_keep(reading, g_strdup(text)) : NULL;
    return text_check_printable(text, error);
}

bool value_read_label(const Reading *reading, const char *text, Value *value, GError **error)
{
    value->text = g_ascii_strcasecmp(text, "none") == 0 ? "" : value_keep(reading, g_strdup(text));
    return text_check_printable(text, error) && text_check_label_blanks(text, error);
}

char *seed_normalize(const char *text)
{
    if (text[strspn(text, "0123456789")] == '\0') {
        while (text[0] == '0' && text[1] != '\0') {
            text++;
        }
    }
    /* Not g_utf8_strdown, which follows the locale. */
    return g_ascii_strdown(text, -1);
}

bool value_read_seed(const Reading *reading, const char *text, Value *value, GError **error)
{
    bool is_negative = text[0] == '-' && g_ascii_isdigit(text[1]);
    bool has_comment = strstr(text, " #") != NULL || strstr(text, " ;") != NULL;
    if (is_negative || has_comment || strlen(text) > LONGEST_SEED || strchr(text, '\n') != NULL) {
        return value_refuse(reading, text, error);
    }
    value->text = value_keep(reading, seed_normalize(text));
    return text_check_printable(text, error);
}

/* digits has 10 or 13 of them. */
static char compute_check_digit(const GString *digits)
{
    bool is_old = digits->len == OLD_ISBN_DIGITS;
    size_t modulus = is_old ? 11 : 10;
    size_t sum = 0;
    for (size_t i = 0; i + 1 < digits->len; i++) {
        sum += (size_t)(digits->str[i] - '0') * (is_old ? OLD_ISBN_DIGITS - i : 1 + i % 2 * 2);
    }
    return "0123456789X"[(modulus - sum % modulus) % modulus];
}

bool value_read_isbn(const Reading *reading, const char *text, Value *value, GError **error)
{
    if (*text == '\0') {
        return true;
    }
    /* The copyright page prints its own "ISBN". */
    const char *number = text;
    scan_any(&number, (const char *[]){"ISBN-13", "ISBN-10", "ISBN", NULL});
    number += strspn(number, ": ");
    g_autofree char *parts = spelling_normalize(number);
    g_autoptr(GString) digits = g_string_ascii_up(g_string_new(parts));
    g_string_replace(digits, "-", "", 0);
    if ((digits->len != OLD_ISBN_DIGITS && digits->len != ISBN_DIGITS) ||
        strspn(digits->str, "0123456789") + 1 < digits->len || strchr(number, '\n') != NULL) {
        return value_refuse(reading, text, error);
    }
    if (digits->len == ISBN_DIGITS && !g_str_has_prefix(digits->str, "978") &&
        !g_str_has_prefix(digits->str, "979")) {
        return refuse(
            error,
            "%s is a product's number and no ISBN, which starts with 978 or 979; copy it again",
            digits->str);
    }
    char check = compute_check_digit(digits);
    if (digits->str[digits->len - 1] != check) {
        g_autofree char *excerpt = excerpt_of(number);
        return refuse(error,
                      "isbn %s has a mistyped digit: its check digit, the last, would be %c; "
                      "copy it again",
                      excerpt, check);
    }
    return value_read_text(reading, number, value, error);
}
