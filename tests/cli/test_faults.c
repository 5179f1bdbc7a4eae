#include "support/program.h"

#include <signal.h>

static void assert_only_the_earlier_book_is_left(void)
{
    assert_int_equal(count_files("."), 1);
    assert_succeeds("test \"$(cat book.pdf)\" = earlier");
}

static void a_signal_stops_a_build_and_leaves_the_earlier_book(void **state)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    write_file("book.pdf", "earlier");
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        g_autoptr(GSubprocess) build =
            program_start("build --count 20000 --size 40x50 -o book.pdf");
        /* The work has begun once its temporary file is there. */
        while (count_files(".") == 1 && g_subprocess_get_identifier(build) != NULL) {
            g_usleep(G_TIME_SPAN_MILLISECOND);
        }
        g_autofree char *errors = program_stop(build, signals[i]);
        assert_contains(errors, "stopped");
        assert_only_the_earlier_book_is_left();
    }
}

static void a_failed_write_leaves_the_earlier_book(void **state)
{
    write_file("book.pdf", "earlier");
    assert_ends("ulimit -f 2; mazebook build --count 10 -o book.pdf", 1, "cannot write");
    assert_only_the_earlier_book_is_left();
}

static void a_full_disk_or_a_missing_folder_is_reported(void **state)
{
    assert_ends("mazebook build -o - >/dev/full", 1, "the disk is full");
    assert_ends("mazebook plan >/dev/full", 1, "cannot write to standard output");
    assert_ends("mazebook --help >/dev/full", 1, "cannot write to standard output");
    assert_ends("mazebook build -o missing/book.pdf", 1, "folder does not exist");
}

static void a_closed_pipe_is_reported(void **state)
{
    assert_ends("mazebook build --count 100 --size 40x50 -o - | true", 1, "closed the pipe");
    assert_ends("mazebook plan --count 1000 --size 9x9 --json | true", 1, "closed the pipe");
}

static void an_output_never_overwrites_an_input(void **state)
{
    write_file("book.pdf", "count = 1\n");
    write_file("class-answers.pdf", "Ana\n");
    assert_ends("mazebook build book.pdf -o book.pdf", 2, "one of the inputs");
    assert_ends("mazebook build --roster class-answers.pdf -o ./class.pdf", 2, "one of the inputs");
    assert_ends("mazebook new book book.pdf", 2, "exists already");
    assert_succeeds("test \"$(cat book.pdf)\" = 'count = 1'");
}

static void a_symbolic_link_is_written_through(void **state)
{
    assert_succeeds("ln -s real.pdf link.pdf && mazebook build -o link.pdf &&"
                    "test -L link.pdf && qpdf --check real.pdf");
}

static void the_null_device_takes_a_book_and_its_companions(void **state)
{
    assert_ends("mazebook build --title A --cover --answers separate -o /dev/null &&"
                "test -c /dev/null && test ! -e /dev/null-answers.pdf",
                0, "Wrote");
    assert_int_equal(count_files("."), 0);
}

static void two_builds_to_one_name_leave_one_whole_file(void **state)
{
    assert_succeeds(
        "mazebook build --seed 1 --count 20 -o book.pdf & first=$!;"
        "mazebook build --seed 2 --count 20 -o book.pdf && wait $first && qpdf --check book.pdf");
    assert_int_equal(count_files("."), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_signal_stops_a_build_and_leaves_the_earlier_book),
        TEST(a_failed_write_leaves_the_earlier_book),
        TEST(a_full_disk_or_a_missing_folder_is_reported),
        TEST(a_closed_pipe_is_reported),
        TEST(an_output_never_overwrites_an_input),
        TEST(a_symbolic_link_is_written_through),
        TEST(the_null_device_takes_a_book_and_its_companions),
        TEST(two_builds_to_one_name_leave_one_whole_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
