#include "support/book.h"
#include "support/raster.h"

/* With the usual seed, the way to the middle has just 20 cells and no wrong one bears a 20. */
static const char TO_THE_MIDDLE[] = "--lesson 'count 1..20' --ends center --answers none --ids no";

/* Returns a GArray of Rect: where a word stands on the first page. */
static GArray *find_word(Pdf *pdf, const char *word)
{
    g_autoptr(PdfPage) page = pages_get(pdf, 1);
    GList *finds = poppler_page_find_text_with_options(page, word, POPPLER_FIND_WHOLE_WORDS_ONLY);
    GArray *boxes = g_array_new(false, false, sizeof(Rect));
    for (const GList *find = finds; find != NULL; find = find->next) {
        const PopplerRectangle *found = find->data;
        Rect box = {found->x1, page_size(pdf, 1).height - found->y2, found->x2 - found->x1,
                    found->y2 - found->y1};
        g_array_append_val(boxes, box);
    }
    g_list_free_full(finds, (GDestroyNotify)poppler_rectangle_free);
    return boxes;
}

/* Digits leave paper bare between their strokes, and a marker on top of them does not. */
static void assert_last_numbers_show(Pdf *pdf, uint32_t count)
{
    g_autoptr(Raster) raster = raster_of_page(pdf, 1, 144);
    g_autoptr(GArray) boxes = find_word(pdf, "20");
    assert_int_equal(boxes->len, count);
    for (guint i = 0; i < boxes->len; i++) {
        Rect box = g_array_index(boxes, Rect, i);
        Point in_zero = {box.x + box.width * 0.75, rect_center(box).y};
        assert_int_equal(raster_at(raster, in_zero).red, 255);
    }
}

static void a_finish_in_the_middle_leaves_the_last_clue_legible(void **state)
{
    build_book("%s", TO_THE_MIDDLE);
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    assert_last_numbers_show(pdf, 2); /* One is in the instructions. */
}

static void a_picture_in_the_middle_takes_the_place_of_the_last_clue(void **state)
{
    build_book("%s --markers pictures", TO_THE_MIDDLE);
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    assert_last_numbers_show(pdf, 1);
}

static void clues_keep_clear_of_the_outlines_of_bent_tubes(void **state)
{
    build_book("--lesson 'count 101..120' --style tubes --answers none --ids no");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    g_autoptr(Raster) raster = raster_of_page(pdf, 1, 144);
    for (unsigned number = 102; number < 120; number++) {
        g_autofree char *word = g_strdup_printf("%u", number);
        g_autoptr(GArray) boxes = find_word(pdf, word);
        assert_true(boxes->len > 0);
        for (guint i = 0; i < boxes->len; i++) {
            Rect box = g_array_index(boxes, Rect, i);
            double y = rect_center(box).y;
            assert_int_equal(raster_at(raster, (Point){box.x - 1, y}).red, 255);
            assert_int_equal(raster_at(raster, (Point){rect_right(box) + 1, y}).red, 255);
        }
    }
}

static void a_key_too_small_for_its_sums_shows_the_way_alone(void **state)
{
    build_book("--lesson 'add 20' --answers-per-page 36");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    assert_page_says(pdf, 1, "+");
    g_autofree char *key = page_text(pdf, 2);
    assert_null(strchr(key, '+'));
    g_autoptr(Raster) raster = raster_of_page(pdf, 2, 144);
    assert_true(raster_colored_area(raster) > 0);
}

static void a_key_with_room_for_its_sums_shows_them(void **state)
{
    build_book("--lesson 'add 20' --answers-per-page 9");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    assert_page_says(pdf, 2, "+");
}

static void the_last_number_stays_where_no_picture_fits(void **state)
{
    static const char CRAMPED[] =
        "--lesson 'count 1..20' --ends center --wall 9pt --per-page 6 --count 1";
    build_book("%s", CRAMPED);
    g_autoptr(Pdf) with_arrows = pages_open("book.pdf");
    build_book("%s --markers pictures", CRAMPED);
    g_autoptr(Pdf) with_pictures = pages_open("book.pdf");
    g_autoptr(GArray) wanted = find_word(with_arrows, "20");
    g_autoptr(GArray) found = find_word(with_pictures, "20");
    assert_int_equal(found->len, wanted->len);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_last_number_stays_where_no_picture_fits),
        TEST(a_finish_in_the_middle_leaves_the_last_clue_legible),
        TEST(a_picture_in_the_middle_takes_the_place_of_the_last_clue),
        TEST(clues_keep_clear_of_the_outlines_of_bent_tubes),
        TEST(a_key_too_small_for_its_sums_shows_the_way_alone),
        TEST(a_key_with_room_for_its_sums_shows_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
