#include "book/book.h"
#include "support/book.h"
#include "support/raster.h"

static const double DPI = 50;

static GBytes *render(MazebookBook *book, MazebookDocument document, unsigned number,
                      MazebookFormat format)
{
    g_autoptr(GError) error = NULL;
    GBytes *bytes = mazebook_book_render_page(book, document, number, format, DPI, NULL, &error);
    assert_no_error(error);
    return bytes;
}

static void make_page(MazebookBook *book, unsigned number)
{
    g_bytes_unref(render(book, MAZEBOOK_DOCUMENT_MAIN, number, MAZEBOOK_FORMAT_SVG));
}

static void make_all(MazebookBook *book)
{
    g_autoptr(GError) error = NULL;
    expect_report(mazebook_book_plan(book, MAZEBOOK_PLAN_JSON, NULL, &error), &error);
}

static void faults_are_data_and_a_change_mends_them(void **state)
{
    MazebookRequest request = {
        .config = "kids.ini", .settings = &(MazebookSetting){"Per_Page", "0"}, .setting_count = 1};
    g_autoptr(MazebookBook) flagged =
        mazebook_book_open_text(&request, "# Mine\ngrid = hexx\ncount = 1 y; z\n");
    g_autoptr(GError) error = NULL;
    assert_false(mazebook_book_check(flagged, NULL, &error));
    g_autoptr(GError) copy = g_error_copy(error);
    size_t count = 0;
    const MazebookFault *faults = mazebook_error_get_faults(copy, &count);
    assert_int_equal(count, 3);
    assert_string_equal(faults[0].file, "kids.ini");
    assert_int_equal(faults[0].line, 2);
    assert_string_equal(faults[0].setting, "grid");
    assert_string_equal(faults[0].cause, "unknown grid \"hexx\"");
    assert_string_equal(faults[0].fix, "did you mean \"hex\"?");
    assert_string_equal(faults[1].cause, "count cannot be \"1 y; z\"");
    assert_null(faults[2].file);
    assert_string_equal(faults[2].setting, "per-page");

    g_autoptr(MazebookBook) book =
        mazebook_book_open_text(NULL, "per-page = 36\ndifficulty = 10\n");
    g_clear_error(&error);
    assert_null(mazebook_book_list_pages(book, NULL, &error));
    assert_string_equal(mazebook_error_get_faults(error, &count)->setting, "difficulty");
    assert_true(mazebook_book_set(book, NULL, "difficulty", "1", NULL));
    assert_true(mazebook_book_check(book, NULL, NULL));
}

static void a_page_makes_only_its_own_mazes(void **state)
{
    g_autoptr(MazebookBook) book = mazebook_book_open_text(NULL, "seed = 1\ncount = 300\n");
    g_array_unref(mazebook_book_list_pages(book, NULL, NULL));
    assert_int_equal(maze_cache_count(book->cache), 0);
    make_page(book, 200);
    assert_int_equal(maze_cache_count(book->cache), 1);
    make_page(book, 375);
    assert_int_equal(maze_cache_count(book->cache), 5);
}

static void a_change_remakes_only_what_it_touches_and_keeps_a_drawn_seed(void **state)
{
    g_autoptr(MazebookBook) book = mazebook_book_open_text(
        NULL, "size = 20x20\n[chapter A]\ncount = 5\nshape = heart\n[chapter B]\ncount = 3\n");
    make_all(book);
    assert_true(mazebook_book_set(book, NULL, "title", "T", NULL) &&
                mazebook_book_set(book, "A", "style", "curves", NULL));
    make_all(book);
    assert_int_equal(maze_cache_count(book->cache), 8);
    assert_true(mazebook_book_set(book, "B", "grid", "hex", NULL));
    make_all(book);
    assert_int_equal(maze_cache_count(book->cache), 11);
}

static void a_picture_that_changed_is_read_again(void **state)
{
    write_file("a.svg",
               "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='9'/></svg>");
    g_autoptr(MazebookBook) book = mazebook_book_open_text(NULL, "seed = 1\nshape = a.svg\n");
    g_autoptr(GBytes) before = render(book, MAZEBOOK_DOCUMENT_MAIN, 1, MAZEBOOK_FORMAT_SVG);
    write_file("b.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle cx='4' "
                        "cy='4' r='4'/></svg>");
    assert_int_equal(rename("b.svg", "a.svg"), 0);
    mazebook_book_set_text(book, mazebook_book_get_text(book));
    g_autoptr(GBytes) after = render(book, MAZEBOOK_DOCUMENT_MAIN, 1, MAZEBOOK_FORMAT_SVG);
    assert_false(g_bytes_equal(before, after));
}

static void a_page_alone_has_the_mazes_that_repeats_left_to_it(void **state)
{
    /* A 3x3 grid has 192 mazes, so most of the late ones are made anew. */
    static const char TEXT[] =
        "seed = 1\nsize = 3x3\nalgorithm = wilson\ncount = 150\nper-page = 6\n";
    g_autoptr(MazebookBook) alone = mazebook_book_open_text(NULL, TEXT);
    g_autoptr(MazebookBook) whole = mazebook_book_open_text(NULL, TEXT);
    make_page(alone, 25);
    make_all(whole);
    uint32_t remade = 0;
    for (uint32_t i = 144; i < 150; i++) {
        assert_int_equal(maze_store_describe(alone->store, i)->seed,
                         maze_store_describe(whole->store, i)->seed);
        remade += maze_store_describe(alone->store, i)->attempt > 0;
    }
    assert_true(remade > 0);
}

static double share_that_differs(const Raster *first, const Raster *second)
{
    uint32_t count = 0;
    for (int y = 0; y + 1 < first->height; y++) {
        for (int x = 0; x + 1 < first->width; x++) {
            Point place = {(x + 0.5) / first->scale, (y + 0.5) / first->scale};
            count += abs(raster_at(first, place).green - raster_at(second, place).green) > 170;
        }
    }
    return (double)count / first->width / first->height;
}

static void every_page_looks_as_it_does_in_the_pdf(void **state)
{
    static const char *const files[] = {"book.pdf", "book-answers.pdf", "book-cover.pdf"};
    write_file("book.ini", "title = T\npaper = a5\ncover = yes\nanswers = separate\nmarkers = "
                           "pictures\n[chapter A]\ncount = 2\n[chapter B]\nweave = 50%\n");
    build_book("book.ini");
    MazebookRequest request = {.config = "book.ini"};
    g_autoptr(MazebookBook) listed = mazebook_book_open(&request, NULL);
    g_autoptr(GArray) pages = mazebook_book_list_pages(listed, NULL, NULL);
    const MazebookPage *cover = &g_array_index(pages, MazebookPage, pages->len - 1);
    assert_string_equal(cover->kind, "cover");
    assert_int_equal(cover[-1].document, MAZEBOOK_DOCUMENT_KEY);
    for (const MazebookPage *page = (const MazebookPage *)pages->data; page <= cover; page++) {
        g_autoptr(MazebookBook) book = mazebook_book_open(&request, NULL);
        g_autoptr(GBytes) png = render(book, page->document, page->number, MAZEBOOK_FORMAT_PNG);
        assert_true(g_file_set_contents("page.png", g_bytes_get_data(png, NULL),
                                        (gssize)g_bytes_get_size(png), NULL));
        g_autoptr(Pdf) pdf = pages_open(files[page->document]);
        g_autoptr(Raster) printed = raster_of_page(pdf, page->number, DPI);
        g_autoptr(Raster) shown = raster_of_png("page.png", DPI);
        assert_float_equal(page_size(pdf, page->number).width, page->width, 0.01);
        assert_true(share_that_differs(printed, shown) < 0.002);
    }
    g_autoptr(GError) error = NULL;
    assert_null(mazebook_book_render_page(listed, MAZEBOOK_DOCUMENT_COVER, 2, MAZEBOOK_FORMAT_SVG,
                                          0, NULL, &error));
    assert_contains(error->message, "no page 2");
}

static void a_saved_config_has_its_comments(void **state)
{
    write_file("book.ini", "# Mine\r\ncount = 2 # few\r\n");
    g_autoptr(MazebookBook) book =
        mazebook_book_open(&(MazebookRequest){.config = "book.ini"}, NULL);
    assert_true(mazebook_book_set(book, NULL, "count", "3", NULL) &&
                mazebook_book_save(book, NULL, NULL));
    assert_holds("book.ini", "# Mine\r\ncount = 3 # few\r\n");
}

static void *cancel_soon(void *cancellable)
{
    g_usleep(G_USEC_PER_SEC / 20);
    g_cancellable_cancel(cancellable);
    return NULL;
}

static void cancelling_stops_a_search_and_leaves_the_book_sound(void **state)
{
    /* Left alone, this would take an hour. */
    g_autoptr(MazebookBook) book =
        mazebook_book_open_text(NULL, "count = 50000\nsize = 40x40\ndifficulty = hardest\n");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    GThread *canceller = g_thread_new("canceller", cancel_soon, cancellable);
    g_autoptr(GError) error = NULL;
    assert_null(mazebook_book_build(book, "book.pdf", cancellable, &error));
    g_thread_join(canceller);
    assert_true(g_error_matches(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_CANCELLED));
    assert_int_equal(count_files("."), 0);
    make_page(book, 1);
}

static bool count_and_stop(double share, void *calls)
{
    ++*(unsigned *)calls;
    return false;
}

static void planning_stops_at_the_first_no(void **state)
{
    g_autoptr(MazebookRequest) request = request_new("--pages 500");
    unsigned calls = 0;
    request->on_progress = count_and_stop;
    request->closure = &calls;
    g_autoptr(MazebookBook) book = mazebook_book_open(request, NULL);
    g_autoptr(GError) error = NULL;
    assert_false(mazebook_book_check(book, NULL, &error));
    assert_true(g_error_matches(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_CANCELLED));
    assert_int_equal(calls, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(faults_are_data_and_a_change_mends_them),
        TEST(a_page_makes_only_its_own_mazes),
        TEST(a_change_remakes_only_what_it_touches_and_keeps_a_drawn_seed),
        TEST(a_picture_that_changed_is_read_again),
        TEST(a_page_alone_has_the_mazes_that_repeats_left_to_it),
        TEST(every_page_looks_as_it_does_in_the_pdf),
        TEST(a_saved_config_has_its_comments),
        TEST(cancelling_stops_a_search_and_leaves_the_book_sound),
        TEST(planning_stops_at_the_first_no),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
