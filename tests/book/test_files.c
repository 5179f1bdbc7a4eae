/* Which files are written, and which are spared. */
#include "support/book.h"
#include "support/pdf_objects.h"
#include "support/program.h"

#include <glib/gstdio.h>
#include <unistd.h>

static const char PICTURE[] =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle cx='4' cy='4' r='4'/></svg>";

static void every_starter_builds(void **state)
{
    g_autoptr(GArray) starters = mazebook_list("templates", NULL);
    assert_true(starters->len > 0);
    for (guint i = 0; i < starters->len; i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(MazebookReport) made =
            mazebook_new(g_array_index(starters, MazebookEntry, i).name, NULL, &error);
        assert_no_error(error);
        build_book("%s --seed 1", made->path);
        g_auto(qpdf_data) pdf = objects_open("book.pdf");
        Inventory found = objects_inventory(pdf);
        assert_true(found.fonts > 0);
        assert_int_equal(found.embedded_fonts, found.fonts);
    }
}

static void a_starter_has_a_fresh_seed_and_overwrites_nothing(void **state)
{
    g_autoptr(GError) error = NULL;
    write_file("class.csv", "name\nAda\n");
    expect_report(mazebook_new("class-set", "one.ini", &error), &error);
    expect_report(mazebook_new("class-set", "two.ini", &error), &error);
    assert_false(files_are_equal("one.ini", "two.ini"));
    assert_holds("class.csv", "name\nAda\n");
    write_file("one.ini", "mine");
    expect_refusal(mazebook_new("book", "one.ini", &error), &error, "exists already");
    assert_holds("one.ini", "mine");
    expect_refusal(mazebook_new("boook", NULL, &error), &error, "did you mean \"book\"");
}

static char *build_unnamed(const char *words)
{
    g_autoptr(MazebookRequest) request = request_as_typed(words);
    g_autoptr(GError) error = NULL;
    g_autoptr(MazebookReport) report = mazebook_build(request, NULL, &error);
    assert_no_error(error);
    return g_strdup(report->path);
}

static void only_a_random_seed_takes_the_next_free_name(void **state)
{
    static const char *const cases[][2] = {
        {"--size 4x4 --seed 1", "mazes.pdf"}, {"--size 4x4 --seed 2", "mazes.pdf"},
        {"--size 4x4", "mazes-2.pdf"},        {"--size 4x4", "mazes-4.pdf"},
        {"configs/kids.ini", "kids.pdf"},     {"configs/kids.ini --seed random", "kids-2.pdf"},
    };
    write_file("mazes-3-answers.pdf", "a key whose sheets are gone");
    assert_int_equal(g_mkdir("configs", 0777), 0);
    write_file("configs/kids.ini", "size = 4x4\n");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = build_unnamed(cases[i][0]);
        assert_string_equal(path, cases[i][1]);
    }
}

static void a_book_never_replaces_one_of_its_inputs(void **state)
{
    static const char *const cases[][3] = {
        {"list", "list --seed 1", "list"},
        {"list", "--roster list", "./list"},
        {"list", "--roster list", "link.pdf"},
        {"class-answers.pdf", "--roster class-answers.pdf", "class.pdf"},
    };
    assert_int_equal(symlink("list", "link.pdf"), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *text = i == 0 ? "size = 4x4\n" : "Ada\nBo\n";
        write_file(cases[i][0], text);
        unsigned files = count_files(".");
        g_autoptr(MazebookRequest) request = request_new(cases[i][1]);
        g_autoptr(GError) error = NULL;
        expect_refusal(mazebook_build(request, cases[i][2], &error), &error, "input");
        assert_holds(cases[i][0], text);
        assert_int_equal(count_files("."), files);
    }
}

static void nor_does_an_export_a_reprint_or_a_preview(void **state)
{
    g_autoptr(GError) error = NULL;
    write_file("maze-001.svg", PICTURE);
    g_autoptr(MazebookRequest) request = request_as_typed("--shape maze-001.svg");
    g_autoptr(JsonObject) plan = plan_book("--shape maze-001.svg");
    expect_refusal(mazebook_export(request, "svg", 0, ".", &error), &error, "input");
    expect_refusal(
        mazebook_maze(request, planned_text(plan, 0, "id"), false, "maze-001.svg", &error), &error,
        "input");
    assert_int_equal(symlink("maze-001.svg", "link"), 0);
    expect_refusal(mazebook_preview(request, NULL, "link", &error), &error, "input");
    expect_refusal(mazebook_steps(request, 0, "link", &error), &error, "input");
    assert_holds("maze-001.svg", PICTURE);
    assert_int_equal(count_files("."), 2);
}

static void if_one_file_of_a_set_cannot_be_written_none_is_replaced(void **state)
{
    write_file("book.pdf", "the earlier book");
    assert_int_equal(g_mkdir("book-cover.pdf", 0777), 0);
    g_autoptr(MazebookRequest) request = request_new("--size 4x4 --title T --cover yes");
    g_autoptr(GError) error = NULL;
    assert_null(mazebook_build(request, "book.pdf", &error));
    assert_contains(error->message, "book-cover.pdf");
    assert_holds("book.pdf", "the earlier book");
    assert_int_equal(count_files("."), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {

        TEST(every_starter_builds),
        TEST(a_starter_has_a_fresh_seed_and_overwrites_nothing),
        TEST(only_a_random_seed_takes_the_next_free_name),
        TEST(a_book_never_replaces_one_of_its_inputs),
        TEST(nor_does_an_export_a_reprint_or_a_preview),
        TEST(if_one_file_of_a_set_cannot_be_written_none_is_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
