#include "support/book.h"

static const char BOOK[] = "--count 4 --size 4x4 --markers pictures --start-image '" SOURCE_DIR
                           "/tests/media/data/palette.png'";

static void export_drawings(const char *folder, unsigned threads)
{
    g_autoptr(MazebookRequest) request = request_new(BOOK);
    g_autoptr(GError) error = NULL;
    request->threads = threads;
    expect_report(mazebook_export(request, "svg", 0, folder, &error), &error);
}

static void threads_and_earlier_work_change_no_byte_of_an_svg(void **state)
{
    export_drawings("first", 1);
    export_drawings("again", 3);
    assert_true(files_are_equal("first/maze-001.svg", "again/maze-001.svg"));
    assert_true(files_are_equal("first/maze-004-solution.svg", "again/maze-004-solution.svg"));
}

static void each_reference_in_an_svg_has_one_target(void **state)
{
    export_drawings("drawings", 1);
    g_autoptr(GBytes) svg = read_file("drawings/maze-004.svg");
    const char *text = g_bytes_get_data(svg, NULL);
    g_auto(GStrv) pieces = g_strsplit(text, "href=\"#", -1);
    assert_true(g_strv_length(pieces) > 1); /* A bitmap is drawn by reference. */
    for (char **piece = pieces + 1; *piece != NULL; piece++) {
        g_autofree char *id = g_strdup_printf("id=\"%.*s\"", (int)strcspn(*piece, "\""), *piece);
        g_auto(GStrv) around = g_strsplit(text, id, -1);
        assert_int_equal(g_strv_length(around), 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(threads_and_earlier_work_change_no_byte_of_an_svg),
        TEST(each_reference_in_an_svg_has_one_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
