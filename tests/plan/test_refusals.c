/* Each refusal is checked for its cause, and then its advice is taken, to see that it works. */
#include "support/book.h"
#include "support/pdf_marks.h"

static void a_shop_says_how_many_mazes_are_missing(void **state)
{
    static const char *const books[] = {"--printer kdp", "--printer lulu --per-page 4",
                                        "--printer ingram --title T --answers back"};
    for (size_t i = 0; i < G_N_ELEMENTS(books); i++) {
        g_autofree char *words = g_strdup_printf("%s --size 5x5 --count 3", books[i]);
        g_autofree char *refusal = refusal_of(words);
        uint32_t count = 3 + number_after(refusal, "; add ");
        g_autoptr(JsonObject) plan = plan_book("%s --size 5x5 --count %u", books[i], count);
        assert_true(planned_pages(plan) >= number_after(refusal, " needs "));
        g_autofree char *fewer = g_strdup_printf("%s --size 5x5 --count %u", books[i], count - 1);
        assert_refused(fewer, "add 1 maze");
    }
}

static void what_a_shop_would_turn_down_is_refused_with_its_fix(void **state)
{
    static const struct {
        const char *settings, *message, *mended;
    } cases[] = {
        {"kdp --pages 22", "set pages = 24", "kdp --pages 24"},
        {"kdp --pages 25", "set pages = 26", "kdp --pages 26"},
        {"kdp --pages 592", "at most 590 pages", "kdp --pages 590"},
        {"kdp --pages 552 --stock cream", "at most 550", "kdp --pages 552 --paper 6x9in"},
        {"kdp --pages 24 --margin 0.2in", "margin = 0.25in", "kdp --pages 24 --margin 0.25in"},
        {"kdp --pages 24 --margin 0.25in --bleed yes", "with bleed; set margin = 0.375in",
         "kdp --pages 24 --margin 0.375in --bleed yes"},
        {"lulu --pages 32 --margin 0.4in", "margin = 0.5in", "lulu --pages 32 --margin 0.5in"},
        {"kdp --pages 24 --paper legal", "such as 8.5x11in", "kdp --pages 24 --paper a4"},
        {"kdp --pages 24 --wall 0.5pt", "set wall = 0.75pt", "kdp --pages 24 --wall 0.75pt"},
        {"ingram --pages 18 --title T --cover yes", "as in spine = 0.27in",
         "ingram --pages 18 --title T --cover yes --spine 0.27in"},
        {"kdp --pages 24 --ink color", "72 pages in standard color", "kdp --pages 72 --ink color"},
        {"kdp --pages 602 --ink color", "at most 600", "kdp --pages 600 --ink color"},
        {"kdp --pages 72 --ink color --paper a4", "set stock = premium",
         "kdp --pages 24 --stock premium --paper a4"},
        {"kdp --pages 592 --stock premium --paper a4", "at most 590", "kdp --pages 592 --paper a4"},
        {"lulu --pages 32 --paper 8x10in", "paper = 7.44x9.68in",
         "lulu --pages 32 --paper 7.44x9.68in"},
        {"lulu --pages 252 --paper 9x7in", "at most 250", "lulu --pages 252 --paper a5"},
        {"ingram --pages 902 --stock premium", "at most 900", "ingram --pages 902"},
        {"home --title T --copyright 2027 --isbn 4006381333931", "978 or 979",
         "home --title T --copyright 2027 --isbn 9780306406157"},
        {"home --theme 'farm, ocean'", "takes one value", "home --theme farm"},
        {"home --booklet yes --pages 10", "set pages = 12", "home --booklet yes --pages 12"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *words = g_strdup_printf("--size 5x5 --printer %s", cases[i].settings);
        assert_refused(words, cases[i].message);
        json_object_unref(plan_book("--size 5x5 --printer %s", cases[i].mended));
    }
}

static void a_size_too_fine_is_refused_with_the_most_that_fits(void **state)
{
    g_autofree char *refusal = refusal_of("--size 90x120 --per-page 6");
    assert_contains(refusal, "--size: size 90x120 leaves corridors of 0.");
    uint32_t columns = number_after(refusal, "a page; ");
    uint32_t rows = number_after(strstr(refusal, "a page; "), "x");
    json_object_unref(plan_book("--size %ux%u --per-page 6", columns, rows));
    g_autofree char *more = g_strdup_printf("--size %ux%u --per-page 6", columns + 1, rows + 1);
    assert_refused(more, "is the most that fits");
}

static void a_key_that_would_blot_is_refused_with_a_count_that_does_not(void **state)
{
    g_autofree char *refusal = refusal_of("--size 120x150 --count 4 --answers-per-page 36");
    json_object_unref(plan_book("--size 120x150 --count 4 --answers-per-page %u",
                                number_after(refusal, "set answers-per-page = ")));
}

static void a_level_out_of_reach_is_refused_with_those_in_reach(void **state)
{
    g_autofree char *refusal = refusal_of("--per-page 9 --difficulty 10");
    assert_contains(refusal, "--difficulty: level 10 is out of reach with 9 mazes a page");
    uint32_t highest = number_after(refusal, "choose levels 1 to ");
    for (uint32_t level = 1; level <= highest; level++) {
        g_autoptr(JsonObject) plan = plan_book("--per-page 9 --count 1 --difficulty %u", level);
        assert_int_equal(planned_number(plan, 0, "level"), level);
    }
    g_autofree char *next = g_strdup_printf("--per-page 9 --difficulty %u", highest + 1);
    assert_refused(next, "out of reach");
    assert_refused("--size 5x5 --difficulty 8", "leave size out");
}

static double printed_wall(void)
{
    g_auto(qpdf_data) pdf = objects_open("book.pdf");
    return marks_on_page(pdf, 1).thinnest_black;
}

static void a_wall_is_printed_as_thick_as_it_is_set_or_else_refused(void **state)
{
    static const char *const mazes[] = {"--size 40x50", "--size 30x30 --grid hex",
                                        "--size 50x30 --grid triangle", "--size 18 --grid circle",
                                        "--size 2x2 --per-page 36"};
    for (size_t i = 0; i < G_N_ELEMENTS(mazes); i++) {
        g_autofree char *words = g_strdup_printf("%s --count 1 --wall 1in", mazes[i]);
        g_autofree char *refusal = refusal_of(words);
        assert_contains(refusal, "--wall: walls of 72 pt are too thick");
        double most = g_ascii_strtod(strstr(refusal, "set wall = ") + strlen("set wall = "), NULL);
        build_book("%s --count 1 --wall %gpt --markers none", mazes[i], most);
        assert_float_equal(printed_wall(), most, 0.01);
        g_autofree char *thicker =
            g_strdup_printf("%s --count 1 --wall %gpt", mazes[i], most + 0.2);
        assert_refused(thicker, "too thick");
    }
    assert_refused("--wall 0.2pt", "set wall = 0.45pt");
}

static void text_that_cannot_fit_is_refused_by_plan_too(void **state)
{
    static const char *const places[] = {"--title", "--worksheet yes --instructions",
                                         "--title T --copyright",
                                         "--printer kdp --pages 24 --title T --cover yes --blurb"};
    g_autoptr(GString) text = g_string_new(NULL);
    while (text->len < 9000) {
        g_string_append(text, "Wide words. ");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *words = g_strdup_printf("--paper 4x6in %s '%s'", places[i], text->str);
        assert_refused(words, "does not fit its place");
    }
}

static void too_few_different_mazes_are_refused(void **state)
{
    g_autoptr(JsonObject) plan = plan_book("--size 2x2 --algorithm kruskal --count 4");
    assert_int_equal(planned_count(plan), 4);
    assert_refused("--size 2x2 --algorithm kruskal --count 5", "maze 5 would repeat");
    assert_refused("--size 3x3 --algorithm wilson --count 100000", "too few different mazes");
}

static void a_book_past_a_limit_is_refused_by_that_limit(void **state)
{
    assert_refused("--count 1000 --versions 101 --size 9x9", "limit of 100,000");
    assert_refused("--count 200 --size 2000x2000 --paper 100x100in", "limit of 500 million");
    assert_refused("--size 2001x2000 --paper 100x100in", "limit of 4,000,000");
}

static void faults_of_spelling_and_of_fit_come_in_one_run(void **state)
{
    write_file("kids.ini", "algorithm = kruskall\nper-page = 6\nsize = 190x220\n");
    g_autofree char *refusal = refusal_of("kids.ini");
    assert_contains(refusal, "kids.ini:1: unknown algorithm");
    assert_contains(refusal, "kids.ini:3: size 190x220 leaves corridors");
}

static void the_limit_on_cells_holds_for_the_hardest_too(void **state)
{
    assert_refused("--count 1 --paper 40x40in --size 450x450 --corridor 1mm --difficulty hardest",
                   "200,000 cells");
}

static void walls_that_would_run_into_a_lesson_are_refused_with_ones_that_do_not(void **state)
{
    static const char sheet[] = "--worksheet yes --lesson 'add 20' --grid hex";
    g_autofree char *words = g_strdup_printf("%s --wall 14pt", sheet);
    g_autofree char *refusal = refusal_of(words);
    assert_contains(refusal, "run into");
    json_object_unref(plan_book("%s --wall %upt", sheet, number_after(refusal, "set wall = ")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_limit_on_cells_holds_for_the_hardest_too),
        TEST(walls_that_would_run_into_a_lesson_are_refused_with_ones_that_do_not),
        TEST(faults_of_spelling_and_of_fit_come_in_one_run),
        TEST(a_shop_says_how_many_mazes_are_missing),
        TEST(what_a_shop_would_turn_down_is_refused_with_its_fix),
        TEST(a_size_too_fine_is_refused_with_the_most_that_fits),
        TEST(a_key_that_would_blot_is_refused_with_a_count_that_does_not),
        TEST(a_level_out_of_reach_is_refused_with_those_in_reach),
        TEST(a_wall_is_printed_as_thick_as_it_is_set_or_else_refused),
        TEST(text_that_cannot_fit_is_refused_by_plan_too),
        TEST(too_few_different_mazes_are_refused),
        TEST(a_book_past_a_limit_is_refused_by_that_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
