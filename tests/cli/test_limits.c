#include "support/program.h"

/* AddressSanitizer reserves terabytes of addresses, so there the cap is on memory in use. */
#ifdef __SANITIZE_ADDRESS__
#define CAP "export ASAN_OPTIONS=hard_rss_limit_mb=1000:quarantine_size_mb=8; "
#else
#define CAP "ulimit -v 500000; "
#endif

#define HUGE_PICTURE "'" SOURCE_DIR "/tests/media/data/claims-400-megapixels.png'"

/* The output's folder is missing, which would be the fault if the work had begun. */
static void assert_refused(const char *arguments, const char *limit)
{
    g_autofree char *line = g_strconcat(CAP "mazebook build -o missing/book.pdf ", arguments, NULL);
    assert_ends(line, 2, limit);
}

static void a_book_has_100000_mazes_at_most(void **state)
{
    assert_succeeds("seq -f 'Pupil %g' 10000 >class.csv; seq -f '[chapter %g]' 3000 >long.ini");
    assert_refused("--count 100001", "limit of 100,000");
    assert_refused("--count 100000 --versions 10000", "limit of 100,000");
    assert_refused("--count 11 --roster class.csv", "limit of 100,000");
    assert_refused("long.ini --per-page 36", "limit of 100,000");
    assert_refused("--pages 100000 --per-page 36", "100000 pages would pass the limit of 100,000");
}

static void a_book_has_500_million_cells_at_most(void **state)
{
    assert_refused("--count 126 --size 2000x2000 --paper 200x200in", "500 million cells");
    assert_refused("--count 100000 --size 71x71", "500 million cells");
    assert_refused("--pages 60000 --size 100x100 --answers none", "500 million cells");
}

static void a_maze_has_4_million_cells_at_most(void **state)
{
    assert_refused("--size 2001x2000 --paper 200x200in", "4,000,000 cells");
    assert_refused("--size 4000 --paper 200x200in", "4,000,000 cells");
    assert_refused("--size 2000 --grid circle --paper 200x200in", "4,000,000 cells");
}

static void corridors_and_paper_have_limits(void **state)
{
    assert_refused("--corridor 0.9mm", "limit of 1 mm");
    assert_refused("--size 300x300", "corridors of 0.6 mm");
    assert_refused("--paper 201x9in", "200 in");
}

static void a_file_that_is_too_long_or_endless_is_not_read(void **state)
{
    assert_succeeds("seq -f 'Pupil %g' 10001 >class.csv");
    assert_refused("/dev/zero", "1 MB at most");
    assert_refused("--roster /dev/zero", "10 MB at most");
    assert_refused("--roster class.csv", "10,000 pupils at most");
}

static void a_class_list_of_millions_of_cells_fits_in_memory(void **state)
{
    g_autofree char *commas = g_strnfill(490, ',');
    g_autoptr(GString) sheet = g_string_new("name\n");
    for (unsigned row = 0; row < 20000; row++) {
        g_string_append_printf(sheet, "Ana%s\n", commas);
    }
    write_file("class.csv", sheet->str);
    assert_refused("--roster class.csv", "10,000 pupils at most");
}

static void a_picture_has_100_megapixels_at_most_in_any_use(void **state)
{
    assert_refused("--shape " HUGE_PICTURE, "100 megapixels");
    assert_refused("--reveal " HUGE_PICTURE, "100 megapixels");
    assert_refused("--frame " HUGE_PICTURE, "100 megapixels");
    assert_ends(CAP "mazebook build --start-image " HUGE_PICTURE, 2, "100 megapixels");
    assert_ends(CAP "mazebook build --title A --cover-image " HUGE_PICTURE, 2, "100 megapixels");
    assert_int_equal(count_files("."), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_book_has_100000_mazes_at_most),
        TEST(a_book_has_500_million_cells_at_most),
        TEST(a_maze_has_4_million_cells_at_most),
        TEST(corridors_and_paper_have_limits),
        TEST(a_file_that_is_too_long_or_endless_is_not_read),
        TEST(a_class_list_of_millions_of_cells_fits_in_memory),
        TEST(a_picture_has_100_megapixels_at_most_in_any_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
