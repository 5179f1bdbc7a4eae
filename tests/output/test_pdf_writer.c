#include "output/file_set.h"
#include "output/pdf_writer.h"
#include "support/book.h"
#include "support/pages.h"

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
    FileSet *set = file_set_new(NULL, NULL);
    StagedFile *file = file_set_add(set, "pipe", NULL);
    PdfWriter *pdf = pdf_writer_new((PdfOptions){.page_count = 1}, NULL, staged_file_write, file);
    g_autoptr(Scene) scene = scene_new((Palette){0});
    scene->area = (Rect){0, 0, 72, 72};
    assert_true(pdf_writer_add_page(pdf, &scene, 1, scene->area, NULL));
    if (is_closed) {
        assert_true(pdf_writer_finish(pdf, NULL, NULL) && staged_file_close(file, NULL));
    }
    pdf_writer_free(pdf);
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

static void a_book_longer_than_one_batch_of_text_keeps_its_words(void **state)
{
    build_book("--count 1260 --size 4x4 --algorithm wilson --answers none");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    assert_page_says(pdf, 1250, " Maze 1250 ");
    assert_page_says(pdf, 1251, " Maze 1251 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_book_longer_than_one_batch_of_text_keeps_its_words),
        TEST(a_closed_pdf_reaches_a_pipe_whole),
        TEST(an_abandoned_pdf_does_not_pass_for_a_shorter_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
