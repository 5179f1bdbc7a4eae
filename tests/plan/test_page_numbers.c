/* Page numbers are checked against what the pages say, and the plan against both. */
#include "support/book.h"
#include "support/pages.h"

#include <string.h>

static const char BOOK[] = "title = Numbers\ncopyright = Nobody\nsize = 5x5\n"
                           "[chapter Alpha]\ncount = 5\nper-page = 2\n"
                           "[chapter Beta]\ncount = 3\n"
                           "[chapter Gamma]\ncount = 7\nper-page = 4\n";
static const char *const CHAPTERS[] = {"Alpha", "Beta", "Gamma"};
enum { CONTENTS_PAGE = 3, MAZES = 15 };

/* A file as it is read: a booklet's sheets are folded first. */
typedef struct {
    Pdf *pdf;
    bool is_booklet;
} Bound;

static void bound_clear(Bound *book)
{
    g_object_unref(book->pdf);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bound, bound_clear)

static uint32_t count_pages(const Bound *book)
{
    return pages_count(book->pdf) * (book->is_booklet ? 2 : 1);
}

/* Folded, the right halves of the sides hold the odd pages; the first half of the book runs
 * inwards, and the second back out. */
static char *text_in(const Bound *book, uint32_t page, Rect shares)
{
    uint32_t side = book->is_booklet ? MIN(page, count_pages(book) + 1 - page) : page;
    Size size = page_size(book->pdf, side);
    size.width /= book->is_booklet ? 2 : 1;
    double left = book->is_booklet && page % 2 == 1 ? size.width : 0;
    return page_text_in(book->pdf, side,
                        (Rect){left + shares.x * size.width, shares.y * size.height,
                               shares.width * size.width, shares.height * size.height});
}

static char *text_of(const Bound *book, uint32_t page)
{
    return text_in(book, page, (Rect){0, 0, 1, 1});
}

static void assert_says(const Bound *book, uint32_t page, const char *before, uint32_t number)
{
    g_autofree char *text = text_of(book, page);
    g_autofree char *words = g_strdup_printf(" %s %u ", before, number);
    assert_contains(text, words);
}

static void assert_numbered_at_outer_foot(const Bound *book, uint32_t page)
{
    g_autofree char *corner = text_in(book, page, (Rect){page % 2 == 1 ? 0.7 : 0, 0.9, 0.3, 0.1});
    g_autofree char *number = g_strdup_printf(" %u ", page);
    assert_true(g_str_has_suffix(corner, number));
}

static void assert_references_hold(const Bound *book, const Bound *key, JsonObject *plan,
                                   bool refers_to_key)
{
    for (uint32_t i = 0; i < planned_count(plan); i++) {
        uint32_t page = planned_number(plan, i, "page");
        uint32_t answer = planned_number(plan, i, "answer_page");
        assert_says(book, page, "Maze", i + 1);
        assert_numbered_at_outer_foot(book, page);
        g_autofree char *text = text_of(book, page);
        assert_contains(text, planned_text(plan, i, "id"));
        assert_int_equal(strstr(text, "Answer") != NULL, refers_to_key);
        if (refers_to_key) {
            assert_says(book, page, "Answer on page", answer);
        }
        assert_int_equal(answer > 0, key != NULL);
        if (key != NULL) {
            assert_says(key, answer, "Maze", i + 1);
            assert_says(key, answer, "page", page);
            assert_numbered_at_outer_foot(key, answer);
        }
    }
}

/* Reads across the page at the height of the name. */
static uint32_t page_in_contents(const Bound *book, const char *name)
{
    enum { STRIPS = 60 };
    for (int i = 0; i < STRIPS; i++) {
        g_autofree char *row =
            text_in(book, CONTENTS_PAGE, (Rect){0, (double)i / STRIPS, 1, 1.0 / STRIPS});
        if (strstr(row, name) != NULL) {
            return number_after(strstr(row, name), " ");
        }
    }
    return 0;
}

static void assert_contents_hold(const Bound *book, bool lists_key)
{
    for (uint32_t i = 0; i < G_N_ELEMENTS(CHAPTERS); i++) {
        uint32_t page = page_in_contents(book, CHAPTERS[i]);
        assert_int_equal(page % 2, 1);
        assert_says(book, page, "Chapter", i + 1);
        g_autofree char *opening = text_of(book, page);
        assert_contains(opening, CHAPTERS[i]);
    }
    uint32_t key = page_in_contents(book, "Answers");
    assert_int_equal(key > 0, lists_key);
    if (lists_key) {
        g_autofree char *first = text_of(book, key);
        g_autofree char *before = text_of(book, key - 1);
        assert_contains(first, " Answers ");
        assert_null(strstr(before, " Answers "));
    }
}

static void assert_numbers_hold(const char *binding, const char *answers)
{
    write_file("book.ini", BOOK);
    build_book("book.ini %s --answers %s", binding, answers);
    g_autoptr(JsonObject) plan = plan_book("book.ini %s --answers %s", binding, answers);
    bool is_apart = g_str_equal(answers, "separate");
    g_auto(Bound) book = {pages_open("book.pdf"), strstr(binding, "booklet") != NULL};
    g_auto(Bound) key = {pages_open(is_apart ? "book-answers.pdf" : "book.pdf"),
                         book.is_booklet && !is_apart};
    assert_int_equal(count_pages(&book), planned_pages(plan));
    assert_references_hold(&book, g_str_equal(answers, "none") ? NULL : &key, plan,
                           g_str_equal(answers, "end") || g_str_equal(answers, "chapter"));
    assert_contents_hold(&book, g_str_equal(answers, "end"));
    for (uint32_t i = 0; i < planned_count(plan); i++) {
        uint32_t page = planned_number(plan, i, "page");
        if (g_str_equal(answers, "back")) {
            assert_int_equal(page % 2, 1);
            assert_int_equal(planned_number(plan, i, "answer_page"), page + 1);
        } else if (strstr(binding, "one-sided") != NULL) {
            assert_int_equal(page % 2, 1);
            g_autofree char *back = text_of(&book, page + 1);
            assert_string_equal(back, " ");
        }
    }
}

static void numbers_hold_wherever_the_key_is_and_however_it_is_bound(void **state)
{
    static const char *const modes[] = {"end", "chapter", "separate", "none", "back"};
    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++) {
        assert_numbers_hold("", modes[i]);
        assert_numbers_hold("--booklet yes", modes[i]);
        if (!g_str_equal(modes[i], "back")) {
            assert_numbers_hold("--one-sided yes", modes[i]);
        }
    }
}

static void a_booklet_of_eight_pages_has_its_sides_in_folding_order(void **state)
{
    static const uint32_t sides[][2] = {{8, 1}, {2, 7}, {6, 3}, {4, 5}};
    build_book("--booklet yes --count 8 --answers none --size 4x4");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    assert_int_equal(pages_count(pdf), 4);
    for (uint32_t i = 0; i < 8; i++) {
        g_autofree char *half = page_text_in(pdf, i / 2 + 1, (Rect){i % 2 * 396.0, 0, 396, 612});
        assert_int_equal(number_after(half, "Maze "), sides[i / 2][i % 2]);
    }
}

static void every_link_leads_to_the_page_that_it_names(void **state)
{
    write_file("book.ini", BOOK);
    build_book("book.ini");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    uint32_t count = 0;
    for (uint32_t page = 1; page <= pages_count(pdf); page++) {
        g_autoptr(GArray) links = page_links(pdf, page);
        for (guint i = 0; i < links->len; i++, count++) {
            const Jump *link = &g_array_index(links, Jump, i);
            g_autofree char *words = page_text_in(pdf, page, link->area);
            g_autofree char *number = g_strdup_printf(" %u ", link->page);
            assert_contains(words, number);
        }
    }
    assert_int_equal(count, G_N_ELEMENTS(CHAPTERS) + 1 + MAZES + MAZES);
}

static void every_bookmark_leads_to_a_page_with_its_words(void **state)
{
    write_file("book.ini", BOOK);
    build_book("book.ini");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    g_autoptr(GArray) bookmarks = pages_bookmarks(pdf);
    assert_int_equal(bookmarks->len, MAZES + G_N_ELEMENTS(CHAPTERS) + 3);
    for (guint i = 0; i < bookmarks->len; i++) {
        const Jump *bookmark = &g_array_index(bookmarks, Jump, i);
        assert_page_says(pdf, bookmark->page, " %s ", bookmark->title);
        assert_true(i == 0 || bookmark[-1].page <= bookmark->page);
    }
    g_autofree char *title = poppler_document_get_title(pdf);
    assert_string_equal(title, "Numbers");
}

static void long_contents_run_on_and_stay_true(void **state)
{
    enum { CHAPTER_COUNT = 40 };
    g_autoptr(GString) config = g_string_new("title = Many\npaper = a5\nsize = 4x4\n");
    for (int i = 1; i <= CHAPTER_COUNT; i++) {
        g_string_append_printf(config, "[chapter Part%c%c]\n", 'a' + i / 26, 'a' + i % 26);
    }
    write_file("book.ini", config->str);
    build_book("book.ini --answers none");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    uint32_t count = 0;
    for (uint32_t page = CONTENTS_PAGE; count < CHAPTER_COUNT; page++) {
        assert_page_says(pdf, page, " Contents ");
        g_autoptr(GArray) links = page_links(pdf, page);
        for (guint i = 0; i < links->len; i++, count++) {
            const Jump *link = &g_array_index(links, Jump, i);
            g_autofree char *row = page_text_in(pdf, page, link->area);
            assert_contains(row, "Part");
            assert_int_equal(number_after(strstr(row, "Part"), " "), link->page);
            assert_page_says(pdf, link->page, "%.6s", strstr(row, "Part"));
        }
    }
}

static void pages_fills_a_book_to_that_length_with_mazes(void **state)
{
    static const char *const books[] = {
        "",
        "--per-page 6",
        "--title T --answers chapter",
        "--title T --one-sided yes",
        "--answers back",
        "--answers separate --per-page 2",
        "book.ini",
    };
    write_file("book.ini", "title = T\n[chapter A]\ncount = 3\n[chapter B]\n"
                           "[chapter C]\nper-page = 4\n");
    for (size_t i = 0; i < G_N_ELEMENTS(books); i++) {
        for (uint32_t pages = 20; pages <= 41; pages += 7) {
            build_book("%s --size 5x5 --pages %u", books[i], pages);
            g_autoptr(Pdf) pdf = pages_open("book.pdf");
            assert_int_equal(pages_count(pdf), pages);
            g_autofree char *near_end = page_text(pdf, pages - 2);
            assert_null(strstr(near_end, "Draw your own"));
        }
    }
    assert_refused("book.ini --pages 6", "the chapters and their key make at least");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(numbers_hold_wherever_the_key_is_and_however_it_is_bound),
        TEST(a_booklet_of_eight_pages_has_its_sides_in_folding_order),
        TEST(every_link_leads_to_the_page_that_it_names),
        TEST(every_bookmark_leads_to_a_page_with_its_words),
        TEST(long_contents_run_on_and_stay_true),
        TEST(pages_fills_a_book_to_that_length_with_mazes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
