#include "base/random.h"
#include "config/config_text.h"
#include "support/test.h"

static void assert_set(const char *before, const char *chapter, const char *name, const char *value,
                       const char *after)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = config_text_set(before, chapter, name, value, &error);
    assert_no_error(error);
    assert_string_equal(text, after);
}

static void a_change_keeps_comments_order_and_spelling(void **state)
{
    assert_set("# Top\nPer_Page :  4   # a lot\ngrid = hex\n", NULL, "per-page", "2",
               "# Top\nPer_Page :  2   # a lot\ngrid = hex\n");
    assert_set("title = \"A\" # mine\n", NULL, "title", "B", "title = \"B\" # mine\n");
    assert_set("count = 1\n[Chapter: \"Été\"]\ncount = 2\n[chapter B]\ncount = 3", "été", "count",
               "9", "count = 1\n[Chapter: \"Été\"]\ncount = 9\n[chapter B]\ncount = 3");
    assert_set("[phrases]\nlabel = x\n[book]\nlabel = y\n", NULL, "label", "z",
               "[phrases]\nlabel = x\n[book]\nlabel = z\n");
}

static void a_new_line_ends_its_section_in_the_file_s_own_line_endings(void **state)
{
    assert_set("", NULL, "grid", "hex", "grid = hex\n");
    assert_set("# Top", NULL, "grid", "hex", "# Top\ngrid = hex\n");
    assert_set("# Top\n\n# On A\n[chapter A]\n", NULL, "grid", "hex",
               "# Top\ngrid = hex\n\n# On A\n[chapter A]\n");
    assert_set("\xef\xbb\xbf[chapter A]\r\n\r\n# On B\r\n[chapter B]", "A", "grid", "hex",
               "\xef\xbb\xbf[chapter A]\r\ngrid = hex\r\n\r\n# On B\r\n[chapter B]");
    assert_set("\xef\xbb\xbf[chapter A]\r\n", NULL, "grid", "hex",
               "\xef\xbb\xbfgrid = hex\r\n[chapter A]\r\n");
}

static void a_removed_setting_leaves_its_comment(void **state)
{
    assert_set("a = 1\ngrid = hex\nb = 2\n", NULL, "grid", NULL, "a = 1\nb = 2\n");
    assert_set("grid = hex  # bees\n", NULL, "grid", NULL, "# bees\n");
    assert_set("a = 1\n", NULL, "grid", NULL, "a = 1\n");
}

static void what_does_not_exist_is_refused(void **state)
{
    static const char *const cases[][4] = {{NULL, "gird", "hex", "did you mean \"grid\""},
                                           {"B", "grid", "hex", "no chapter \"B\""},
                                           {"A", "paper", "a4", "whole book"},
                                           {NULL, "grid", "hex\ncount = 9", "one line"},
                                           {NULL, "title", "\xff", "UTF-8"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(
            config_text_set("[chapter A]\n", cases[i][0], cases[i][1], cases[i][2], &error));
        assert_contains(error->message, cases[i][3]);
    }
}

static void any_text_reads_back_as_it_was_given(void **state)
{
    static const char *const pieces[] = {"a",  "é", " # ", " ; ", "\"", "'",
                                         "\\", "n", "\n",  "[x]", "=",  " "};
    Random random = {1};
    for (int i = 0; i < 3000; i++) {
        g_autoptr(GString) value = g_string_new(NULL);
        for (uint32_t left = random_below(&random, 6); left > 0; left--) {
            g_string_append(value, pieces[random_below(&random, G_N_ELEMENTS(pieces))]);
        }
        g_autofree char *text =
            config_text_set(i % 2 ? "title = 'x' # c\ncount = 1\n" : "count = 1\n", NULL, "title",
                            value->str, NULL);
        if (text == NULL) {
            fail_msg("<%s> is refused", value->str);
        }
        g_autofree char *title = config_text_get(text, NULL, "title");
        assert_string_equal(title, g_strstrip(value->str));
        assert_contains(text, i % 2 ? " # c\ncount = 1\n" : "count = 1\n");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_change_keeps_comments_order_and_spelling),
        TEST(a_new_line_ends_its_section_in_the_file_s_own_line_endings),
        TEST(a_removed_setting_leaves_its_comment),
        TEST(what_does_not_exist_is_refused),
        TEST(any_text_reads_back_as_it_was_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
