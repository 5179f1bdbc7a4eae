#include "support/program.h"

#include <mazebook/mazebook.h>

static const char *const commands[] = {"build",  "plan", "new",   "preview",
                                       "export", "maze", "steps", "list"};

static char *ask(const char *command, const char *flag)
{
    g_autofree char *line = g_strdup_printf("mazebook %s %s", command, flag);
    g_auto(Outcome) outcome = run_shell(line);
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.errors, "");
    return g_steal_pointer(&outcome.output);
}

static void the_name_alone_gives_three_commands_that_work(void **state)
{
    assert_succeeds(
        "mazebook | sed -nE 's/^  (mazebook( [^ ]+)+).*/\\1/p' >steps &&"
        "test $(wc -l <steps) = 3 && bash -e steps && test -s mazes.pdf -a -s my-book.pdf");
}

static void every_command_has_help_and_a_version(void **state)
{
    g_autofree char *overview = ask("", "--help");
    g_autofree char *version = ask("", "--version");
    assert_contains(version, mazebook_version());
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        assert_contains(overview, commands[i]);
        g_autofree char *help = ask(commands[i], "--help");
        assert_contains(help, "Examples:\n");
        assert_false(g_regex_match_simple(".{81}", help, 0, 0));
        g_autofree char *same_help = ask("help", commands[i]);
        assert_string_equal(help, same_help);
        g_autofree char *same_version = ask(commands[i], "--version");
        assert_string_equal(version, same_version);
    }
}

static void every_example_in_the_help_works(void **state)
{
    write_file("kids.ini", "count = 4\ndifficulty = 2\n");
    write_file("class.csv", "name\nAna\nBen\n");
    assert_succeeds("mazebook plan kids.ini --json | grep -oP '\"id\" ?: ?\"\\K[^\"]+' >ids");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *line = g_strdup_printf(
            "mazebook %s --help | grep '^  mazebook' | sed \"s/ ID / $(head -1 ids) /; "
            "s/ --watch//\" | bash -ex",
            commands[i]);
        assert_succeeds(line);
    }
}

static void the_help_has_every_setting(void **state)
{
    g_autofree char *help = ask("build", "--help");
    MazebookSettingInfo setting;
    for (unsigned i = 0; mazebook_setting_info(i, &setting); i++) {
        g_autofree char *flag = g_strdup_printf("  --%s ", setting.name);
        assert_contains(help, flag);
    }
    g_autofree char *one = ask("help", "paper");
    assert_contains(one, "letter");
}

static void a_list_has_a_name_and_a_description_on_each_line(void **state)
{
    static const char *const topics[] = {"algorithms", "grids",     "shapes",    "styles",
                                         "papers",     "templates", "languages", "settings"};
    for (size_t i = 0; i < G_N_ELEMENTS(topics); i++) {
        g_autofree char *list = ask("list", topics[i]);
        assert_true(g_regex_match_simple("^([a-z0-9.-]+ \\S.*\n){3,}$", list, 0, 0));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_name_alone_gives_three_commands_that_work),
        TEST(every_command_has_help_and_a_version),
        TEST(every_example_in_the_help_works),
        TEST(the_help_has_every_setting),
        TEST(a_list_has_a_name_and_a_description_on_each_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
