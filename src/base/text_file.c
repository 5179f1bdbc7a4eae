#include "base/text_file.h"

#include "base/error.h"

#include <errno.h>
#include <stdio.h>

enum { BYTE_ORDER_MARK = 0xfeff, ZERO_WIDTH_SPACE = 0x200b };

GBytes *text_file_read(const char *path, const char *what, size_t limit, GError **error)
{
    /* Not g_file_get_contents, which would take in all of a huge or endless file. */
    g_autofree char *bytes = g_malloc(limit + 1);
    FILE *file = fopen(path, "rbe");
    size_t length = file ? fread(bytes, 1, limit + 1, file) : 0;
    int failure = file == NULL || ferror(file) ? errno : 0;
    g_clear_pointer(&file, fclose);
    if (failure != 0) {
        refuse(error, "cannot read the %s \"%s\": %s", what, path, g_strerror(failure));
        return NULL;
    }
    if (length > limit) {
        faults_add(error, &(Place){.file = path},
                   "a %s may be %zu MB at most; is this the right file?", what, limit / 1000000);
        return NULL;
    }
    return g_bytes_new(bytes, length);
}

uint32_t text_find_bad_line(const char *bytes, size_t length)
{
    const char *end = NULL;
    if (length == 0 || g_utf8_validate_len(bytes, length, &end)) {
        return 0;
    }
    uint32_t line = 1;
    for (const char *at = bytes; at < end; at++) {
        line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    }
    return line;
}

char *text_clean(const char *bytes, size_t length)
{
    g_autoptr(GString) text = g_string_sized_new(length);
    for (size_t at = 0; at < length; at = (size_t)(g_utf8_next_char(bytes + at) - bytes)) {
        gunichar character = g_utf8_get_char(bytes + at);
        bool ends_pair = character == '\n' && at > 0 && bytes[at - 1] == '\r';
        if (character == '\r') {
            g_string_append_c(text, '\n');
        } else if (g_unichar_type(character) == G_UNICODE_SPACE_SEPARATOR) {
            g_string_append_c(text, ' ');
        } else if (!ends_pair && character != BYTE_ORDER_MARK && character != ZERO_WIDTH_SPACE) {
            g_string_append_unichar(text, character);
        }
    }
    return g_utf8_normalize(text->str, -1, G_NORMALIZE_NFC);
}
