/* Cairo sets a color in one way: three numbers, then rg to fill or RG to stroke. Finding just
 * those is many times quicker than parsing the numbers of every path. */
#include "output/print_finish_content.h"

#include <math.h>
#include <stdbool.h>

enum { GRAY_STEPS = 1000 };

/* Returns the parenthesis that closes the string opened at `at`. */
static size_t find_string_end(const char *text, size_t length, size_t at)
{
    for (size_t depth = 0; at < length; at++) {
        if (text[at] == '\\') {
            at++;
        } else if (text[at] == '(') {
            depth++;
        } else if (text[at] == ')' && --depth == 0) {
            break;
        }
    }
    return at;
}

static bool is_color_operator(const char *text, size_t length, size_t at)
{
    return ((text[at] == 'r' && text[at + 1] == 'g') || (text[at] == 'R' && text[at + 1] == 'G')) &&
           at > 0 && g_ascii_isspace(text[at - 1]) &&
           (at + 2 == length || !g_ascii_isalnum(text[at + 2]));
}

/* Reads the number before *at, and moves *at back to its start, though never before `least`. */
static double read_backwards(const char *text, size_t least, size_t *at)
{
    while (*at > least && g_ascii_isspace(text[*at - 1])) {
        (*at)--;
    }
    while (*at > least && (g_ascii_isdigit(text[*at - 1]) || text[*at - 1] == '.')) {
        (*at)--;
    }
    return g_ascii_strtod(text + *at, NULL);
}

/* Appends the text from `copied` up to and with the operator at `at`, its color made gray. */
static void append_gray(GString *gray, const char *text, size_t copied, size_t at)
{
    size_t start = at;
    double blue = read_backwards(text, copied, &start);
    double green = read_backwards(text, copied, &start);
    double red = read_backwards(text, copied, &start);
    /* Rounded, or %g would give the darkest grays an exponent, which PDF does not have. */
    double level = round(luminance(red, green, blue) * GRAY_STEPS) / GRAY_STEPS;
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_len(gray, text + copied, (gssize)(start - copied));
    g_string_append(gray, g_ascii_formatd(number, sizeof number, "%g", level));
    g_string_append(gray, text[at] == 'r' ? " g" : " G");
}

GBytes *content_to_gray(GBytes *content)
{
    size_t length = 0;
    const char *text = g_bytes_get_data(content, &length);
    g_autoptr(GString) gray = g_string_sized_new(length);
    size_t copied = 0;
    for (size_t at = 0; at + 1 < length; at++) {
        if (text[at] == '(') {
            at = find_string_end(text, length, at);
        } else if (is_color_operator(text, length, at)) {
            append_gray(gray, text, copied, at);
            copied = at + 2;
        }
    }
    if (copied == 0) {
        return NULL;
    }
    g_string_append_len(gray, text + copied, (gssize)(length - copied));
    return g_string_free_to_bytes(g_steal_pointer(&gray));
}
