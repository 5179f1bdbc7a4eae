#include "support/program.h"

/* script(1) gives the program a terminal, and copies what appears on it to standard output. */
#define ON_TERMINAL(line) "TERM=xterm SHELL=/bin/sh script -qec '" line "' /dev/null"

static void a_build_ends_with_a_summary_on_standard_error(void **state)
{
    write_file("kids.ini", "count = 3\n");
    g_auto(Outcome) build = run_shell("mazebook build kids.ini");
    assert_int_equal(build.status, 0);
    assert_string_equal(build.output, "");
    assert_contains(build.errors, "kids.pdf");
    assert_contains(build.errors, "3 mazes");
    assert_contains(build.errors, "seed kids");
}

static void quiet_leaves_only_errors(void **state)
{
    g_auto(Outcome) build = run_shell("mazebook build --quiet 2>&1 && test -s mazes.pdf");
    assert_int_equal(build.status, 0);
    assert_string_equal(build.output, "");
    assert_ends("mazebook build -q --grid hexx", 2, "did you mean \"hex\"?");
}

static void all_errors_of_a_config_come_in_one_run_each_after_its_place(void **state)
{
    write_file("kids.ini", "algorithm = kruskall\n\ngrid = hexx\n");
    g_auto(Outcome) build = run_shell("mazebook build kids.ini");
    assert_int_equal(build.status, 2);
    assert_true(g_regex_match_simple("^kids.ini:1: .*\nkids.ini:3: .*\n$", build.errors, 0, 0));
}

static void standard_output_and_any_number_of_threads_give_the_same_bytes(void **state)
{
    write_file("kids.ini", "count = 9\ndifficulty = 1..4\n");
    assert_succeeds("mazebook build kids.ini --threads 1 &&"
                    "mazebook build kids.ini --threads 5 -o - | cmp - kids.pdf");
    assert_int_equal(count_files("."), 2);
}

static void standard_output_is_refused_for_two_files_or_a_terminal(void **state)
{
    assert_ends("mazebook build --answers separate -o -", 2, "mazebook: ");
    assert_ends(ON_TERMINAL("mazebook build -o -") " >&2", 2, "onto the screen");
}

static void errors_are_colored_only_on_a_terminal_that_allows_it(void **state)
{
    assert_ends("unset NO_COLOR;" ON_TERMINAL("mazebook biuld") " >&2", 2, "\033[1;31mmazebook:");
    assert_ends(ON_TERMINAL("NO_COLOR=1 mazebook biuld") " >&2", 2, "mazebook: unknown");
    assert_ends("unset NO_COLOR; TERM=xterm mazebook biuld", 2, "mazebook: unknown");
}

static void slow_work_shows_a_progress_bar_only_on_a_terminal(void **state)
{
    /* A config that arrives late makes the work slow on any machine. */
    write_file("slow", "(sleep 1; echo count = 2) | mazebook build /dev/stdin -o book.pdf $1\n");
    g_auto(Outcome) shown = run_shell(ON_TERMINAL("sh slow"));
    assert_contains(shown.output, "\r[");
    assert_contains(shown.output, "\r\033[KWrote");
    g_auto(Outcome) quiet = run_shell(ON_TERMINAL("sh slow --quiet"));
    assert_string_equal(quiet.output, "");
    g_auto(Outcome) piped = run_shell("TERM=xterm sh slow");
    assert_true(g_str_has_prefix(piped.errors, "Wrote"));
}

static void a_signal_ends_a_run_whose_output_nobody_reads(void **state)
{
    assert_succeeds(
        "mkfifo pipe; exec 3<>pipe; mazebook plan --seed 1 --count 3000 --size 6x6 >&3 2>&3 & "
        "read -r -N 1 <&3; sleep 0.2; kill $!; wait $!; test $? = 143");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_signal_ends_a_run_whose_output_nobody_reads),
        TEST(a_build_ends_with_a_summary_on_standard_error),
        TEST(quiet_leaves_only_errors),
        TEST(all_errors_of_a_config_come_in_one_run_each_after_its_place),
        TEST(standard_output_and_any_number_of_threads_give_the_same_bytes),
        TEST(standard_output_is_refused_for_two_files_or_a_terminal),
        TEST(errors_are_colored_only_on_a_terminal_that_allows_it),
        TEST(slow_work_shows_a_progress_bar_only_on_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
