#include "support/book.h"
#include "support/raster.h"

static const char BOOK[] = "--count 4 --size 6x6 --answers-per-page 4";

static MazebookReport *preview(const char *only, const char *path, GError **error)
{
    g_autoptr(MazebookRequest) request = request_new(BOOK);
    return mazebook_preview(request, only, path, error);
}

static void a_preview_shows_the_pages_that_are_asked_for(void **state)
{
    static const struct {
        const char *only, *summary;
        bool shows_key;
    } cases[] = {{NULL, "5 pages", true},
                 {"1..4", "4 pages", false},
                 {"5", "1 page,", true},
                 {"4-99", "2 pages", true}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(MazebookReport) report = preview(cases[i].only, "sheet.png", &error);
        assert_no_error(error);
        assert_contains(report->text, cases[i].summary);
        g_autoptr(Raster) sheet = raster_of_png("sheet.png", 72);
        assert_int_equal(raster_colored_area(sheet) > 0, cases[i].shows_key);
    }
    assert_int_equal(count_files("."), 1);
}

static void pages_that_are_not_there_are_refused(void **state)
{
    static const char *const ranges[] = {"0", "6", "3..2", "1..2..3", "one", ""};
    g_autoptr(GError) error = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(ranges); i++) {
        expect_refusal(preview(ranges[i], "sheet.png", &error), &error, "choose from 1..5");
    }
    expect_refusal(preview(NULL, "sheet.pdf", &error), &error, "end the name in .png");
    assert_int_equal(count_files("."), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_preview_shows_the_pages_that_are_asked_for),
        TEST(pages_that_are_not_there_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
