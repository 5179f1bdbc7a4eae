#include "support/book.h"
#include "support/pages.h"
#include "support/program.h"

#include <string.h>

static const char AWKWARD[] = "<b>R&D</b> %s %n \\ \"x\" 'y' ../z (w";

static char *bookmark_titles(Pdf *pdf)
{
    g_autoptr(GArray) bookmarks = pages_bookmarks(pdf);
    GString *titles = g_string_new("\n");
    for (guint i = 0; i < bookmarks->len; i++) {
        g_string_append_printf(titles, "%s\n", g_array_index(bookmarks, Jump, i).title);
    }
    return g_string_free(titles, false);
}

static uint32_t count_pages_that_say(const char *path, const char *words)
{
    g_autoptr(Pdf) pdf = pages_open(path);
    uint32_t count = 0;
    for (uint32_t page = 1; page <= pages_count(pdf); page++) {
        g_autofree char *text = page_text(pdf, page);
        count += strstr(text, words) != NULL;
    }
    return count;
}

static void every_setting_of_text_is_printed_as_it_is_written(void **state)
{
    static const char *const settings[] = {"--subtitle",     "--author",
                                           "--copyright",    "--label",
                                           "--instructions", "--front-matter none --instructions"};
    g_autofree char *quoted = g_shell_quote(AWKWARD);
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        build_book("--size 4x4 --title T %s %s", settings[i], quoted);
        assert_true(count_pages_that_say("book.pdf", AWKWARD) > 0);
    }
    build_book("--size 4x4 --printer kdp --pages 24 --cover yes --title T --blurb %s", quoted);
    assert_int_equal(count_pages_that_say("book-cover.pdf", AWKWARD), 1);
}

static void titles_and_chapters_stay_text_in_bookmarks_metadata_and_json(void **state)
{
    g_autofree char *config = g_strdup_printf(
        "title = %s\nsize = 4x4\nlabel = {chapter}!\n[chapter %s {n} é]\n", AWKWARD, AWKWARD);
    g_autofree char *chapter = g_strconcat(AWKWARD, " {n} é", NULL);
    g_autofree char *bookmarks = g_strdup_printf("\n%s\n%s!\n", chapter, chapter);
    write_file("book.ini", config);
    build_book("book.ini");
    assert_succeeds("qpdf --check book.pdf");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    assert_page_says(pdf, 1, "%s", AWKWARD);
    g_autofree char *title = poppler_document_get_title(pdf);
    assert_string_equal(title, AWKWARD);
    g_autofree char *titles = bookmark_titles(pdf);
    assert_contains(titles, bookmarks);
    g_autoptr(JsonObject) plan = plan_book("book.ini");
    assert_string_equal(planned_text(plan, 0, "chapter"), chapter);
    assert_page_says(pdf, planned_number(plan, 0, "page"), "%s!", chapter);
}

static void a_title_of_two_lines_fits_a_running_head(void **state)
{
    write_file("book.ini", "title = Rainy\\nDays\nsize = 4x4\ncount = 2\n");
    build_book("book.ini");
    g_autoptr(JsonObject) plan = plan_book("book.ini");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    assert_page_says(pdf, planned_number(plan, 0, "page"), " Rainy Days ");
}

static const char PUPIL[] = "../Al {n} %s <i>&";

static void a_pupils_name_is_no_template(void **state)
{
    g_autofree char *roster = g_strdup_printf("name\n%s\nBo\n", PUPIL);
    write_file("class.csv", roster);
    const char *settings = "--roster class.csv --size 4x4 --count 2 --label '{name} has {n}'";
    build_book("%s --answers-per-page 1", settings);
    g_autofree char *label = g_strconcat(PUPIL, " has 2", NULL);
    assert_int_equal(count_pages_that_say("book.pdf", label), 1);
    assert_int_equal(count_pages_that_say("book-answers.pdf", label), 1);
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    g_autofree char *titles = bookmark_titles(pdf);
    assert_contains(titles, PUPIL);
    g_autoptr(JsonObject) plan = plan_book("%s", settings);
    assert_string_equal(planned_text(plan, 0, "pupil"), PUPIL);
}

static void no_text_becomes_markup_or_a_path_in_an_export(void **state)
{
    g_autofree char *roster = g_strdup_printf("name\n%s\n", PUPIL);
    write_file("class.csv", roster);
    write_file("book.ini", "roster = class.csv\nsize = 4x4\nmarkers = words\nlabel = ../{name}\n"
                           "[chapter ../../up]\n[phrases]\nstart = <b>&</svg>\n");
    g_autoptr(MazebookRequest) request = request_new("book.ini");
    g_autoptr(GError) error = NULL;
    expect_report(mazebook_export(request, "svg", 0, "out", &error), &error);
    assert_int_equal(count_files("."), 3);
    assert_int_equal(count_files("out"), 2);
    g_autofree char *svg = NULL;
    assert_true(g_file_get_contents("out/maze-001.svg", &svg, NULL, NULL));
    assert_null(strstr(svg, "<b>"));
    GMarkupParser parser = {0};
    g_autoptr(GMarkupParseContext) markup = g_markup_parse_context_new(&parser, 0, NULL, NULL);
    assert_true(g_markup_parse_context_parse(markup, svg, -1, NULL) &&
                g_markup_parse_context_end_parse(markup, NULL));
}

static void a_file_name_is_no_format(void **state)
{
    write_file("100%s & {n}.v2.ini", "title = T\nsize = 4x4\nanswers = separate\ncover = yes\n");
    g_autoptr(MazebookRequest) request = request_new("'100%s & {n}.v2.ini'");
    g_autoptr(GError) error = NULL;
    g_autoptr(MazebookReport) report = mazebook_build(request, NULL, &error);
    assert_no_error(error);
    assert_string_equal(report->path, "100%s & {n}.v2.pdf");
    assert_contains(report->text, "seed 100%s & {n}.v2.");
    assert_true(g_file_test("100%s & {n}.v2-answers.pdf", G_FILE_TEST_EXISTS));
    assert_true(g_file_test("100%s & {n}.v2-cover.pdf", G_FILE_TEST_EXISTS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_setting_of_text_is_printed_as_it_is_written),
        TEST(titles_and_chapters_stay_text_in_bookmarks_metadata_and_json),
        TEST(a_title_of_two_lines_fits_a_running_head),
        TEST(a_pupils_name_is_no_template),
        TEST(no_text_becomes_markup_or_a_path_in_an_export),
        TEST(a_file_name_is_no_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
