#include "output/file_mark.h"

#include <glib.h>
#include <inttypes.h>
#include <qpdf/qpdf-c.h>
#include <stdio.h>
#include <string.h>

enum { HEAD_LENGTH = 256 };
static const char PATTERN[] = "mazebook-file ([0-2]) (random|given) ([0-9a-f]{16}) ([0-9a-f]{16})";

char *file_mark_format(FileMark mark)
{
    return g_strdup_printf("mazebook-file %d %s %016" PRIx64 " %016" PRIx64, (int)mark.kind,
                           mark.has_random_seed ? "random" : "given", mark.seed_digest,
                           mark.content_digest);
}

static bool info_starts_with(qpdf_data pdf, const char *key, const char *start)
{
    qpdf_oh info = qpdf_oh_get_key(pdf, qpdf_get_trailer(pdf), "/Info");
    return g_str_has_prefix(qpdf_oh_get_utf8_value(pdf, qpdf_oh_get_key_if_dict(pdf, info, key)),
                            start);
}

static bool is_unmarked_pdf_of_ours(const char *path)
{
    qpdf_data pdf = qpdf_init();
    qpdf_silence_errors(pdf);
    qpdf_set_suppress_warnings(pdf, QPDF_TRUE);
    qpdf_set_attempt_recovery(pdf, QPDF_FALSE);
    bool is_ours = (qpdf_read(pdf, path, NULL) & QPDF_ERRORS) == 0 &&
                   info_starts_with(pdf, "/Creator", "mazebook") &&
                   info_starts_with(pdf, "/Producer", "cairo");
    qpdf_get_error(pdf); /* Or qpdf prints it. */
    qpdf_cleanup(&pdf);
    return is_ours;
}

FileAuthor file_mark_read(const char *path, FileMark *mark)
{
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rbe") : NULL;
    if (file == NULL) {
        return AUTHOR_OTHER;
    }
    char head[HEAD_LENGTH] = "";
    size_t length = fread(head, 1, sizeof head - 1, file);
    (void)fclose(file);
    g_autoptr(GRegex) pattern = g_regex_new(PATTERN, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match_full(pattern, head, (gssize)length, 0, 0, &match, NULL)) {
        return g_str_has_prefix(head, "%PDF") && is_unmarked_pdf_of_ours(path) ? AUTHOR_US_UNMARKED
                                                                               : AUTHOR_OTHER;
    }
    g_auto(GStrv) fields = g_match_info_fetch_all(match);
    *mark = (FileMark){.kind = (FileKind)g_ascii_digit_value(fields[1][0]),
                       .has_random_seed = g_str_equal(fields[2], "random"),
                       .seed_digest = g_ascii_strtoull(fields[3], NULL, 16),
                       .content_digest = g_ascii_strtoull(fields[4], NULL, 16)};
    return AUTHOR_US;
}
