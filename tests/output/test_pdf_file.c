#include "output/pdf_file.h"
#include "support/test.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIPE_BYTES = 4096 };

/* Returns what the reader of a pipe gets of a PDF with one page. */
static GBytes *send_page(bool is_closed)
{
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    FileSet *set = file_set_new(NULL);
    PdfFile *pdf = pdf_file_new(file_set_add(set, "pipe", NULL), (Size){72, 72}, (PrintFinish){0});
    cairo_show_page(pdf->cr);
    if (is_closed) {
        assert_true(pdf_file_close(pdf, NULL));
    }
    pdf_file_free(pdf);
    file_set_free(set);
    char received[PIPE_BYTES];
    ssize_t length = read(reader, received, sizeof received);
    close(reader);
    assert_in_range(length, 0, sizeof received - 1);
    return g_bytes_new(received, (size_t)length);
}

static bool has_ending(GBytes *pdf)
{
    size_t length = 0;
    const void *bytes = g_bytes_get_data(pdf, &length);
    return length > 0 && memmem(bytes, length, "%%EOF", strlen("%%EOF")) != NULL;
}

static void a_closed_pdf_reaches_a_pipe_whole(void **state)
{
    g_autoptr(GBytes) pdf = send_page(true);
    assert_true(has_ending(pdf));
}

static void an_abandoned_pdf_does_not_pass_for_a_shorter_one(void **state)
{
    g_autoptr(GBytes) pdf = send_page(false);
    assert_false(has_ending(pdf));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_closed_pdf_reaches_a_pipe_whole),
        TEST(an_abandoned_pdf_does_not_pass_for_a_shorter_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
