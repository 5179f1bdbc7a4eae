#include "support/book.h"
#include "support/pages.h"
#include "support/program.h"

#include <locale.h>

static const char VARIED[] =
    "title = Même Livre\nauthor = Iris\nprinter = kdp\npaper = 6x9in\nmargin = 12.5mm\n"
    "pages = 24\ncover = yes\n"
    "[chapter A]\ncount = 4\nper-page = 2\ngrid = circle, hex\nstyle = curves, tubes\n"
    "difficulty = 2..3\nmarkers = pictures\n"
    "[chapter B]\ncount = 1\nshape = text:Hi\n"
    "[chapter C]\nper-page = 6\nsize = 3x3\nalgorithm = wilson\n";

static void a_hundred_mazes_make_125_sound_pages_and_the_same_bytes_again(void **state)
{
    assert_succeeds("for name in book again; do mazebook build --count 100 --size 40x50 "
                    "--algorithm backtracker --paper letter --answers-per-page 4 --seed 1 "
                    "-o $name.pdf; done; qpdf --check book.pdf");
    assert_true(files_are_equal("book.pdf", "again.pdf"));
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    assert_int_equal(pages_count(pdf), 125);
    assert_page_says(pdf, 100, " Answer on page 125 ");
    assert_page_says(pdf, 125, " Maze 100 ");
}

static void assert_same_books(void)
{
    assert_true(files_are_equal("book.pdf", "again.pdf"));
    assert_true(files_are_equal("book-cover.pdf", "again-cover.pdf"));
}

static void threads_change_no_byte(void **state)
{
    static const char *const books[] = {"book.ini", "book.ini --printer home"};
    static const unsigned threads[] = {1, 3, 16};
    write_file("book.ini", VARIED);
    for (size_t i = 0; i < G_N_ELEMENTS(books); i++) {
        g_autoptr(MazebookRequest) request = request_new(books[i]);
        for (size_t j = 0; j < G_N_ELEMENTS(threads); j++) {
            g_autoptr(GError) error = NULL;
            request->threads = threads[j];
            expect_report(mazebook_build(request, j == 0 ? "book.pdf" : "again.pdf", &error),
                          &error);
            if (j > 0) {
                assert_same_books();
            }
        }
    }
}

static void locale_time_zone_and_folder_change_no_byte(void **state)
{
    write_file("book.ini", VARIED);
    assert_succeeds("LC_ALL=C TZ=UTC mazebook build book.ini --printer home");
    assert_succeeds("mkdir elsewhere && cd elsewhere && LC_ALL=C.UTF-8 LANGUAGE=tr "
                    "PANGO_LANGUAGE=sr TZ=XXX-13:45 "
                    "mazebook build ../book.ini --printer home -o ../again.pdf");
    assert_same_books();
}

/* Few machines have a locale with a decimal comma, so one is compiled here. localedef warns of
 * all that it lacks. */
static void enter_comma_locale(void)
{
    write_file("comma.def", "LC_NUMERIC\ndecimal_point \"<U002C>\"\nthousands_sep \"<U002E>\"\n"
                            "grouping 3\nEND LC_NUMERIC\n");
    write_file("comma.map", "<code_set_name> ANSI_X3.4-1968\n<escape_char> /\nCHARMAP\n"
                            "<U0000>..<U007F> /x00\nEND CHARMAP\n");
    assert_succeeds("localedef -c -f ./comma.map -i ./comma.def ./comma; test -e comma/LC_NUMERIC");
    g_setenv("LOCPATH", ".", true);
    assert_non_null(setlocale(LC_NUMERIC, "comma"));
    g_unsetenv("LOCPATH");
    assert_string_equal(localeconv()->decimal_point, ",");
}

static int leave_comma_locale(void **state)
{
    return setlocale(LC_NUMERIC, "C") == NULL ? -1 : leave_scratch_folder(state);
}

static void nor_does_a_decimal_comma(void **state)
{
    write_file("book.ini", VARIED);
    g_autoptr(MazebookRequest) request = request_new("book.ini");
    g_autoptr(GError) error = NULL;
    expect_report(mazebook_build(request, "again.pdf", &error), &error);
    g_autoptr(JsonObject) plan = plan_book("book.ini");
    enter_comma_locale();
    build_book("book.ini");
    assert_same_books();
    g_autoptr(JsonObject) again = plan_book("book.ini");
    assert_true(json_object_equal(plan, again));
}

static void threads_change_no_pixel_of_an_export(void **state)
{
    write_file("sun.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                          "<circle cx='4.5' cy='4.5' r='4' fill='orange'/></svg>");
    write_file("book.ini", "ink = gray\nstart-image = sun.svg\nsize = 4x4\n"
                           "[chapter A]\n[chapter B]\nper-page = 9\n");
    assert_succeeds("mazebook export book.ini --format png --dpi 150 --threads 1 -o one && "
                    "mazebook export book.ini --format png --dpi 150 --threads 8 -o many && "
                    "diff -r one many");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(threads_change_no_pixel_of_an_export),
        TEST(a_hundred_mazes_make_125_sound_pages_and_the_same_bytes_again),
        TEST(threads_change_no_byte),
        TEST(locale_time_zone_and_folder_change_no_byte),
        cmocka_unit_test_setup_teardown(nor_does_a_decimal_comma, enter_scratch_folder,
                                        leave_comma_locale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
