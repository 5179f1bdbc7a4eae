#include "support/test.h"

#include "base/choice.h"
#include "base/error.h"
#include "base/fill_in.h"
#include "base/scan.h"
#include "base/text_file.h"

#include <string.h>

static void assert_gives(char *found, const char *wanted)
{
    assert_non_null(found);
    assert_string_equal(found, wanted);
    g_free(found);
}

static const Choice *paper_choice(unsigned index)
{
    static const Choice papers[] = {{"letter", ""}, {"legal", ""}, {"a4", ""}};
    return index < G_N_ELEMENTS(papers) ? &papers[index] : NULL;
}

static void a_slip_gets_a_guess_and_nonsense_the_list(void **state)
{
    g_autoptr(GPtrArray) names = choice_names(paper_choice);
    assert_gives(suggest_name("lettre", names), "did you mean \"letter\"?");
    assert_gives(suggest_name("legal-size", names), "did you mean \"legal\"?");
    assert_gives(suggest_name("x", names), "choose from letter, legal, a4");
    g_autofree char *endless = g_strnfill(5000, 'z');
    assert_null(closest_name(endless, names));
}

static void blanks_are_filled_once(void **state)
{
    const Blank blanks[] = {{"name", "{n}"}, {"n", "7"}, {0}};
    assert_gives(fill_in("{Name}: {n} {} {x} {n", blanks), "{n}: 7 {} {x} {n");
    assert_gives(find_unknown_blank("{n} {} {nam}", blanks), "{nam}");
    assert_null(find_unknown_blank("{n} {2}", blanks));
}

static void numbers_are_scanned_without_overflow_or_locale(void **state)
{
    const char *text = " 99999999999999999999999 .. 1,25 .5 -1";
    uint32_t whole = 0;
    double decimal = 0;
    assert_true(scan_whole(&text, &whole) && whole == UINT32_MAX);
    assert_true(scan_ramp_mark(&text));
    assert_true(scan_decimal(&text, &decimal) && decimal == 1.25);
    assert_true(scan_decimal(&text, &decimal) && decimal == 0.5);
    assert_false(scan_decimal(&text, &decimal));
    assert_string_equal(text, " -1");
}

static void text_is_cleaned_and_bad_bytes_are_placed(void **state)
{
    const char *saved = "\ufeffJose\u0301\u00a0B\r\nAna\rBo\n";
    assert_gives(text_clean(saved, strlen(saved)), "José B\nAna\nBo\n");
    assert_int_equal(text_find_bad_line(saved, strlen(saved)), 0);
    assert_int_equal(text_find_bad_line("a\r\nb\rJos\xe9\n", 10), 3);
}

static void problems_are_listed_once_each(void **state)
{
    GError *problems = NULL;
    g_autoptr(GError) error = NULL;
    assert_true(faults_report(&problems, &error));
    faults_add(&problems, &(Place){.file = "a.ini", .line = 1}, "%d%%", 5);
    faults_add(&problems, NULL, "no place");
    faults_add(&problems, &(Place){.file = "a.ini", .line = 1}, "%d%%", 5);
    assert_false(faults_report(&problems, &error));
    assert_string_equal(error->message, "a.ini:1: 5%\nno place");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_slip_gets_a_guess_and_nonsense_the_list),
        TEST(blanks_are_filled_once),
        TEST(numbers_are_scanned_without_overflow_or_locale),
        TEST(text_is_cleaned_and_bad_bytes_are_placed),
        TEST(problems_are_listed_once_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
