#include "support/program.h"

#include <signal.h>
#include <stdio.h>

#define SQUARE "<svg viewBox='0 0 9 9'><path d='M1 1h7v7h-7z'/></svg>"

/* Reads past builds that say something else: a slow save can set off two. */
static void await_build(GSubprocess *watch, const char *text)
{
    g_free(program_read_until(watch, text));
    g_free(program_read_until(watch, "Watching"));
}

static void replace_file(const char *path, const char *text)
{
    write_file(".saving", text);
    assert_int_equal(rename(".saving", path), 0);
}

static void each_save_builds_again_and_an_error_does_not_end_it(void **state)
{
    write_file("kids.ini", "count = 2\n");
    g_autoptr(GSubprocess) watch = program_start("build kids.ini --watch");
    await_build(watch, "2 mazes");
    write_file("kids.ini", "count = 3\n");
    await_build(watch, "3 mazes");
    replace_file("kids.ini", "count = many\n");
    await_build(watch, "kids.ini:1:");
    replace_file("kids.ini", "count = 4\n");
    await_build(watch, "4 mazes");
    g_free(program_stop(watch, SIGINT));
    assert_int_equal(count_files("."), 2);
}

static void a_file_that_the_config_names_is_watched_before_it_exists(void **state)
{
    write_file("kids.ini", "roster = class.csv\n");
    g_autoptr(GSubprocess) watch = program_start("build kids.ini --watch");
    await_build(watch, "class.csv");
    replace_file("class.csv", "name\nAna\nBen\n");
    await_build(watch, "Ben");
    g_free(program_stop(watch, SIGTERM));
}

static void a_book_written_into_a_watched_folder_does_not_set_off_a_build(void **state)
{
    assert_succeeds("mkdir art");
    write_file("art/a.svg", SQUARE);
    g_autoptr(GSubprocess) watch = program_start("build --shape art --watch -o art/book.pdf");
    await_build(watch, "Wrote");
    g_usleep(500 * G_TIME_SPAN_MILLISECOND);
    g_autofree char *rest = program_stop(watch, SIGINT);
    assert_null(strstr(rest, "Wrote"));
}

static void a_random_seed_is_kept_until_the_config_gives_one(void **state)
{
    write_file("kids.ini", "seed = random\n");
    g_autoptr(GSubprocess) watch = program_start("build kids.ini --watch");
    await_build(watch, "Wrote");
    assert_int_equal(rename("kids.pdf", "first.pdf"), 0);
    replace_file("kids.ini", "# The same.\nseed = random\n");
    await_build(watch, "Wrote");
    assert_succeeds("cmp kids.pdf first.pdf");
    replace_file("kids.ini", "seed = chosen\n");
    await_build(watch, "seed chosen");
    g_free(program_stop(watch, SIGINT));
    assert_succeeds("cmp kids-earlier.pdf first.pdf");
    assert_int_equal(count_files("."), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_save_builds_again_and_an_error_does_not_end_it),
        TEST(a_file_that_the_config_names_is_watched_before_it_exists),
        TEST(a_book_written_into_a_watched_folder_does_not_set_off_a_build),
        TEST(a_random_seed_is_kept_until_the_config_gives_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
