#include "support/book.h"
#include "support/raster.h"

static MazebookReport *steps(const char *settings, unsigned frames, GError **error)
{
    g_autoptr(MazebookRequest) request = request_new(settings);
    return mazebook_steps(request, frames, "steps.pdf", error);
}

static Pdf *print_steps(const char *settings, unsigned frames)
{
    g_autoptr(GError) error = NULL;
    expect_report(steps(settings, frames, &error), &error);
    return pages_open("steps.pdf");
}

static void every_algorithm_has_a_storyboard_on_every_grid(void **state)
{
    g_autoptr(GArray) algorithms = mazebook_list("algorithms", NULL);
    g_autoptr(GArray) grids = mazebook_list("grids", NULL);
    for (guint i = 0; i < algorithms->len * grids->len; i++) {
        const char *algorithm = g_array_index(algorithms, MazebookEntry, i / grids->len).name;
        g_autofree char *settings =
            g_strdup_printf("--algorithm %s --grid %s", algorithm,
                            g_array_index(grids, MazebookEntry, i % grids->len).name);
        g_autoptr(Pdf) pdf = print_steps(settings, 0);
        assert_int_equal(pages_count(pdf), 1);
        assert_page_says(pdf, 1, "How a maze is made");
        assert_page_says(pdf, 1, "Done, with one way through");
        g_autoptr(Raster) raster = raster_of_page(pdf, 1, 72);
        assert_true(rect_overrun(raster_ink_box(raster), (Rect){36, 36, 540, 720}) <= 1);
    }
}

static void kruskals_sets_grow_fewer_from_frame_to_frame(void **state)
{
    enum { FRAMES = 6 };
    g_autoptr(Pdf) pdf = print_steps("--algorithm kruskal --size 6x6 --per-page 1", FRAMES);
    assert_int_equal(pages_count(pdf), FRAMES);
    uint32_t sets = 6 * 6 + 1;
    for (uint32_t page = 1; page < FRAMES; page++) {
        g_autofree char *text = page_text(pdf, page);
        assert_in_range(number_after(text, "Separate sets: "), 2, sets - 1);
        sets = number_after(text, "Separate sets: ");
    }
    assert_page_says(pdf, FRAMES, "Done");
}

static void the_backtracker_shows_its_stack(void **state)
{
    g_autoptr(Pdf) pdf = print_steps("--algorithm backtracker --size 6x6 --per-page 1", 4);
    g_autofree char *text = page_text(pdf, 2);
    assert_in_range(number_after(text, "Cells on the stack: "), 2, 6 * 6);
    g_autoptr(Raster) raster = raster_of_page(pdf, 2, 36);
    assert_true(raster_colored_area(raster) > 0);
}

static void what_one_storyboard_cannot_show_is_refused(void **state)
{
    g_autoptr(GError) error = NULL;
    expect_refusal(steps("--size 3x3", 9, &error), &error, "2 to 8 frames");
    expect_refusal(steps("--grid hex,square", 0, &error), &error, "give one value");
    expect_refusal(steps("--size 300x300", 0, &error), &error, "lower --size");
    expect_refusal(steps("--difficulty 3", 0, &error), &error, "difficulty");
    assert_int_equal(count_files("."), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_algorithm_has_a_storyboard_on_every_grid),
        TEST(kruskals_sets_grow_fewer_from_frame_to_frame),
        TEST(the_backtracker_shows_its_stack),
        TEST(what_one_storyboard_cannot_show_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
