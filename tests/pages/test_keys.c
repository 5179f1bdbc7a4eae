#include "support/book.h"
#include "support/raster.h"

static uint32_t count_answers_with(JsonObject *plan, uint32_t maze)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < planned_count(plan); i++) {
        count +=
            planned_number(plan, i, "answer_page") == planned_number(plan, maze, "answer_page");
    }
    return count;
}

static void most_puts_nine_of_level_9_on_a_letter_page(void **state)
{
    g_autoptr(JsonObject) plan = plan_book("--count 13 --difficulty 9 --answers-per-page most");
    assert_int_equal(count_answers_with(plan, 0), 9);
}

static void along_a_ramp_most_gives_each_page_what_its_hardest_needs(void **state)
{
    g_autoptr(JsonObject) plan = plan_book("--count 80 --size 5x5..60x70 --answers-per-page most");
    assert_in_range(count_answers_with(plan, 0), 16, 36);
    assert_in_range(count_answers_with(plan, 72), 2, 6);
}

static void a_chapter_has_its_own_count_in_a_class_set_too(void **state)
{
    write_file("book.ini", "size = 5x5\nanswers-per-page = 6\n[chapter A]\ncount = "
                           "4\nanswers-per-page = 2\n[chapter B]\ncount = 6\n");
    g_autoptr(JsonObject) book = plan_book("book.ini");
    g_autoptr(JsonObject) sets = plan_book("book.ini --versions 2");
    assert_int_equal(count_answers_with(book, 0), 2);
    assert_int_equal(count_answers_with(book, 4), 6);
    assert_int_equal(count_answers_with(sets, 10), 2);
    assert_int_equal(count_answers_with(sets, 14), 6);
}

/* The shares of a box that are dark, and that are pale. */
static Point measure_ink(const Raster *raster, Rect box)
{
    enum { STEPS = 400 };
    Point shares = {0, 0};
    for (int i = 0; i < STEPS * STEPS; i++) {
        int row = i / STEPS;
        uint8_t gray = raster_at(raster, (Point){box.x + box.width * (i % STEPS) / STEPS,
                                                 box.y + box.height * row / STEPS})
                           .green;
        shares.x += (gray < 80) / (double)(STEPS * STEPS);
        shares.y += (gray > 150 && gray < 200) / (double)(STEPS * STEPS);
    }
    return shares;
}

static void a_gray_key_is_a_thin_dark_line_among_pale_walls(void **state)
{
    build_book("--difficulty 9 --ink gray --answers-per-page 1 --paper a5 --corridor 2mm");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    g_autoptr(Raster) key = raster_of_page(pdf, 2, 300);
    Point shares = measure_ink(key, (Rect){70, 110, 280, 400});
    assert_true(shares.x > 0.02 && shares.x < 0.12);
    assert_true(shares.y > 0.06);
}

static void a_key_adds_no_second_copy_of_the_walls(void **state)
{
    build_book("--count 4 --size 60x60 --grid hex --algorithm kruskal --answers none");
    g_autoptr(GBytes) bare = read_file("book.pdf");
    build_book("--count 4 --size 60x60 --grid hex --algorithm kruskal");
    g_autoptr(GBytes) keyed = read_file("book.pdf");
    assert_true(g_bytes_get_size(keyed) < g_bytes_get_size(bare) * 12 / 10);
}

static void most_never_takes_more_pages_than_auto(void **state)
{
    const char *const books[] = {"--size 90x30", "--paper a5 --size 60x10 --per-page 1x4",
                                 "--text-size 20pt --shape text:HELLO",
                                 "--text-size 20pt --difficulty 3 --per-page 6"};
    for (size_t i = 0; i < G_N_ELEMENTS(books); i++) {
        g_autoptr(JsonObject) most = plan_book("--count 36 %s --answers-per-page most", books[i]);
        g_autoptr(JsonObject) usual = plan_book("--count 36 %s", books[i]);
        assert_in_range(planned_pages(most), 1, planned_pages(usual));
    }
}

static void most_leaves_room_for_names_in_a_class_set(void **state)
{
    g_autoptr(JsonObject) plan =
        plan_book("--versions 26 --count 2 --difficulty 2 --answers-per-page most");
    assert_in_range(count_answers_with(plan, 0), 12, 16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(most_never_takes_more_pages_than_auto),
        TEST(most_leaves_room_for_names_in_a_class_set),
        TEST(most_puts_nine_of_level_9_on_a_letter_page),
        TEST(along_a_ramp_most_gives_each_page_what_its_hardest_needs),
        TEST(a_chapter_has_its_own_count_in_a_class_set_too),
        TEST(a_gray_key_is_a_thin_dark_line_among_pale_walls),
        TEST(a_key_adds_no_second_copy_of_the_walls),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
