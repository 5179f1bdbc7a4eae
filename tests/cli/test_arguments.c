#include "support/program.h"

static void a_mistake_on_the_command_line_is_named_and_writes_nothing(void **state)
{
    static const char *const cases[][2] = {
        {"biuld", "unknown command \"biuld\"; did you mean \"build\"?"},
        {"kids.ini", "try: mazebook build kids.ini"},
        {"--count 3", "the command comes first"},
        {"build --algoritm prim", "unknown flag \"--algoritm\"; did you mean \"--algorithm\"?"},
        {"build --algoritm=prim", "did you mean \"--algorithm\"?"},
        {"build -orientation landscape", "did you mean \"--orientation\"?"},
        {"build --zzzzzz", "see mazebook build --help"},
        {"build -x", "unknown flag \"-x\""},
        {"build -obook.pdf", "unknown flag \"-obook.pdf\""},
        {"build --watch=no", "--watch takes no value"},
        {"build --json", "build does not take --json"},
        {"plan -o plan.txt", "plan does not take -o"},
        {"steps --count 3 -o steps.pdf", "steps does not take --count"},
        {"build --count", "--count needs a value"},
        {"build -o", "-o needs a value"},
        {"build -o ''", "--output is empty"},
        {"build -o a.pdf -o b.pdf", "--output is given twice"},
        {"build --count 2 --count 3", "count is given twice"},
        {"build --threads 0", "a whole number from 1 to"},
        {"build --threads 99999999999999999999999", "a whole number from 1 to"},
        {"export --dpi -300 -o out", "a whole number from 30 to"},
        {"build --title My Little Book", "put quotes around a value"},
        {"build --algorithm kruskall", "did you mean \"kruskal\"?"},
        {"build --booklet maybe", "maybe"},
        {"build missing.ini", "missing.ini"},
        {"build --watch", "--watch needs a file to watch"},
        {"build a.ini --watch -o -", "--watch cannot write to standard output"},
        {"preview", "preview needs -o"},
        {"maze -o maze.pdf", "maze needs an ID"},
        {"maze AC\xe2L -o maze.pdf", "\"AC\ufffdL\" is not a maze ID"},
        {"build \xe2.ini", "cannot read the config \"\ufffd.ini\""},
        {"new", "new needs a template"},
        {"list grid", "did you mean \"grids\"?"},
        {"help nonsense", "no command or setting is called \"nonsense\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *line = g_strconcat("mazebook ", cases[i][0], NULL);
        assert_ends(line, 2, cases[i][1]);
        assert_int_equal(count_files("."), 0);
    }
}

static void every_spelling_of_a_flag_gives_the_same_book(void **state)
{
    assert_succeeds("mazebook build --seed 1 --per-page 4 --solution-color blue -o a.pdf &&"
                    "mazebook build -o b.pdf --seed=1 --per_page=4 --Solution-Colour blue &&"
                    "cmp a.pdf b.pdf");
}

static void a_yes_or_no_flag_needs_no_value_and_leaves_the_config_alone(void **state)
{
    write_file("kids.ini", "count = 4\n");
    assert_succeeds("mazebook plan kids.ini --booklet yes >yes &&"
                    "mazebook plan --booklet kids.ini | cmp - yes &&"
                    "mazebook plan kids.ini --booklet | cmp - yes &&"
                    "mazebook plan kids.ini >no && ! cmp -s yes no &&"
                    "mazebook plan --booklet no kids.ini | cmp - no");
}

static void a_flag_beats_the_config_in_its_chapters_too(void **state)
{
    write_file("kids.ini", "[chapter One]\nalgorithm = prim\n");
    g_auto(Outcome) plan = run_shell("mazebook plan kids.ini --algorithm wilson --json");
    assert_contains(plan.output, "\"wilson\"");
    assert_null(strstr(plan.output, "\"prim\""));
}

static void a_value_or_a_config_may_start_with_a_dash(void **state)
{
    write_file("-odd.ini", "count = 1\n");
    assert_succeeds("mazebook build --title '--- Go ---' --author -size -o book.pdf -- -odd.ini &&"
                    "pdftotext book.pdf - | grep -e '--- Go ---'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_mistake_on_the_command_line_is_named_and_writes_nothing),
        TEST(every_spelling_of_a_flag_gives_the_same_book),
        TEST(a_yes_or_no_flag_needs_no_value_and_leaves_the_config_alone),
        TEST(a_flag_beats_the_config_in_its_chapters_too),
        TEST(a_value_or_a_config_may_start_with_a_dash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
