#include "roster/roster_text.h"

#include "base/error.h"
#include "base/text_file.h"

#include <string.h>

static bool starts_with(GBytes *contents, const char *signature)
{
    size_t length = strlen(signature);
    return g_bytes_get_size(contents) >= length &&
           memcmp(g_bytes_get_data(contents, NULL), signature, length) == 0;
}

/* The signatures catch a workbook that was only renamed to .csv. */
static bool is_workbook(const char *path, GBytes *contents)
{
    return g_regex_match_simple("\\.(xlsx?|ods)$", path, G_REGEX_CASELESS, 0) ||
           starts_with(contents, "PK\x03\x04") || starts_with(contents, "\xd0\xcf\x11\xe0");
}

static uint32_t line_at(const char *bytes, size_t offset)
{
    uint32_t line = 1;
    for (size_t at = 0; at < offset; at++) {
        line += bytes[at] == '\n';
    }
    return line;
}

static char *refuse_bytes(const char *path, uint32_t line, const char *encoding, GError **error)
{
    faults_add(error, &(Place){.file = path, .line = line},
               "this line is not %s text; save the file as CSV UTF-8, or set \"encoding\" to "
               "the one it has, such as windows-1252 or utf-16",
               encoding != NULL ? encoding : "UTF-8");
    return NULL;
}

static char *clean(const char *path, const char *bytes, size_t length, const char *encoding,
                   GError **error)
{
    uint32_t bad_line = text_find_bad_line(bytes, length);
    return bad_line == 0 ? text_clean(bytes, length)
                         : refuse_bytes(path, bad_line, encoding, error);
}

static char *convert(const char *path, const char *bytes, size_t length, const char *encoding,
                     GError **error)
{
    g_autoptr(GError) failure = NULL;
    size_t read = 0;
    size_t written = 0;
    g_autofree char *text =
        g_convert(bytes, (gssize)length, "UTF-8", encoding, &read, &written, &failure);
    if (text == NULL && failure->code != G_CONVERT_ERROR_ILLEGAL_SEQUENCE) {
        faults_add(error, &(Place){.file = path},
                   "unknown encoding \"%s\"; use a name such as windows-1252 or utf-16", encoding);
        return NULL;
    }
    if (text == NULL || read < length) {
        return refuse_bytes(path, line_at(bytes, read), encoding, error);
    }
    return clean(path, text, written, encoding, error);
}

char *roster_text_decode(const char *path, GBytes *contents, const char *encoding, GError **error)
{
    if (is_workbook(path, contents)) {
        faults_add(error, &(Place){.file = path},
                   "this is a spreadsheet's own format; open it and save it as CSV UTF-8");
        return NULL;
    }
    size_t length = 0;
    const char *bytes = g_bytes_get_data(contents, &length);
    if (encoding == NULL || length == 0) {
        return clean(path, bytes, length, NULL, error);
    }
    return convert(path, bytes, length, encoding, error);
}
