#include "config/config_loader.h"
#include "config/loading.h"

static void a_flag_beats_a_chapter_which_beats_the_book(void **state)
{
    g_autoptr(Config) config =
        load("per-page = 2\ngrid = hex\n[chapter A]\nper-page = 4\ngrid = circle\n[chapter B]",
             "grid=square");
    const Settings *first = &config->chapters[0].settings;
    const Settings *second = &config->chapters[1].settings;
    assert_int_equal(first->per_page.value.count, 4);
    assert_int_equal(first->per_page.origin.place->line, 4);
    assert_int_equal(second->per_page.value.count, 2);
    assert_int_equal(second->per_page.origin.source, FROM_BOOK);
    assert_int_equal(TURN(first->grid, 0), GRID_SQUARE);
    assert_string_equal(first->grid.origin.place->flag, "grid");
    assert_false(IS_GIVEN(first->style));
    assert_int_equal(config->chapters[1].place->line, 6);
}

static void a_flag_for_count_or_pages_clears_the_other(void **state)
{
    g_autoptr(Config) counted = load("pages = 40", "count=5");
    assert_int_equal(counted->book.pages.value, 0);
    g_autoptr(Config) paged = load("count = 9\n[chapter A]\ncount = 2\n[chapter B]", "pages=40");
    assert_int_equal(paged->book.count.value, 0);
    assert_int_equal(paged->chapters[0].settings.count.value, 2);
    g_autoptr(Config) full = load("[chapter A]\ncount = 2", "pages=40");
    assert_false(IS_GIVEN(full->chapters[0].settings.count));
    assert_refused("pages = 40\ncount = 9\n[chapter A]\ncount = 2\n[chapter B]", NULL,
                   "kids.ini:2");
}

static void defaults_follow_from_the_kind_of_book(void **state)
{
    write_file("a.png", "");
    g_autoptr(Config) plain = load(NULL, NULL);
    assert_null(plain->chapters[0].name);
    assert_near(plain->book.margin.value, 36);
    assert_near(plain->book.text_size.value, 12);
    assert_true(plain->book.page_numbers.value && plain->book.ink.value == INK_COLOR);
    g_autoptr(Config) sets = load(NULL, "versions=3");
    assert_true(sets->book.worksheet.value);
    assert_int_equal(sets->book.answers.value, ANSWERS_SEPARATE);
    assert_false(sets->book.page_numbers.value || sets->book.running_heads.value);
    g_autoptr(Config) shop = load(NULL, "printer=kdp|title=A|cover-image=a.png");
    assert_true(shop->book.cover.value && shop->book.ink.value == INK_GRAY);
    g_autoptr(Config) premium = load(NULL, "printer=kdp|stock=premium");
    assert_int_equal(premium->book.ink.value, INK_COLOR);
}

static void an_image_brings_picture_markers(void **state)
{
    g_autoptr(Config) config =
        load("markers = dots\n[chapter A]\nstart-image = dog\n[chapter B]", NULL);
    const Settings *first = &config->chapters[0].settings;
    assert_int_equal(first->markers.value, MARKERS_PICTURES);
    assert_contains(first->start_image.value.items[0], "/dog.svg");
    assert_contains(first->finish_image.value.items[0], "/carrot.svg");
    assert_true(g_file_test(first->finish_image.value.items[0], G_FILE_TEST_EXISTS));
    assert_int_equal(config->chapters[1].settings.markers.value, MARKERS_DOTS);
}

static void front_matter_is_what_has_something_to_say(void **state)
{
    static const struct {
        const char *text;
        FrontMatter parts;
    } cases[] = {
        {"[chapter A]\n[chapter B]", {{0}}},
        {"title = T", {{1, 0, 1, 0, 0}}},
        {"title = T\ncopyright = 2027\n[chapter A]\n[chapter B]", {{1, 1, 1, 1, 1}}},
        {"title = T\npage-numbers = no\n[chapter A]\n[chapter B]", {{1, 0, 1, 0, 1}}},
        {"title = T\nfront-matter = copyright, How to play", {{0, 0, 1, 0, 0}}},
        {"title = T\nfront-matter = none", {{0}}},
        {"title = T\nworksheet = yes", {{0}}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Config) config = load(cases[i].text, NULL);
        assert_memory_equal(&config->book.front_matter.value, &cases[i].parts, sizeof(FrontMatter));
    }
}

static void no_setting_is_accepted_and_then_ignored(void **state)
{
    static const char *const cases[] = {
        "subtitle=A",
        "author=A",
        "copyright=A|title=A|worksheet",
        "isbn=9780306406157|title=A|front-matter=title",
        "intro=A",
        "front-matter=title",
        "running-heads",
        "answers-per-page=4|answers=back",
        "solution-color=blue|answers=none",
        "bleed",
        "stock=cream",
        "spine=1cm",
        "cover",
        "cover-image=a.png",
        "cover-image=a.png|title=A|cover=no",
        "cover-color=red",
        "blurb=A|title=A|cover",
        "duplex",
        "name-column=A",
        "encoding=latin1",
        "start-image=cat|markers=dots",
        "finish-image=cat|markers=none",
        "difficulty=3|lesson=spell CAT",
        "label={name}",
        "shape=text:{Initial}",
        "reveal=text:{chapter}",
    };
    write_file("a.png", "");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        int length = (int)strcspn(cases[i], "=");
        g_autofree char *part =
            g_strdup_printf("--%.*s: %.*s needs", length, cases[i], length, cases[i]);
        assert_refused(NULL, cases[i], part);
    }
}

static void a_setting_may_be_off_or_idled_by_a_flag_or_used_by_one_chapter(void **state)
{
    assert_loads("bleed = no\nduplex = no\nfront-matter = none\nauthor =", NULL);
    assert_loads("title = A\nprinter = kdp\ncover = yes\nblurb = B\nbleed = yes", "printer=home");
    assert_loads("start-image = cat", "markers=arrows");
    assert_loads("difficulty = 3\n[chapter A]\nlesson = count 1..20\n[chapter B]", NULL);
    assert_refused("bleed = yes", "count=3", "kids.ini:1: bleed needs printer");
    assert_refused("printer = kdp", "printer=home|bleed", "--bleed: bleed needs printer");
}

static void settings_that_cannot_work_together_are_refused_by_name(void **state)
{
    static const char *const cases[][2] = {
        {"weave = 0..9%", "grid=hex, triangle"},
        {"reveal = cat", "grid=hex"},
        {"reveal = cat", "shape=cat"},
        {"reveal = cat", "braid=9%"},
        {"reveal = cat", "ends=longest"},
        {"lesson = add 20", "shape=cat"},
        {"lesson = add 20", "reveal=cat"},
        {"lesson = add 20", "weave=9%"},
        {"lesson = add 20", "braid=9%"},
        {"lesson = add 20", "markers=none"},
        {"answers = back", "roster=class.csv"},
        {"answers = back", "versions=2"},
        {"answers = back", "one-sided"},
        {"answers = chapter", "roster=class.csv"},
        {"answers = chapter", "versions=2"},
        {"versions = 2", "roster=class.csv"},
        {"roster = class.csv", "worksheet=no"},
        {"pages = 9", "roster=class.csv"},
        {"pages = 9", "versions=2"},
        {"booklet = yes", "printer=lulu"},
        {"booklet = yes", "one-sided"},
        {"booklet = yes", "roster=class.csv"},
        {"booklet = yes", "orientation=landscape"},
        {"printer = kdp", "roster=class.csv"},
        {"stock = cream\nprinter = kdp", "ink=color"},
    };
    write_file("class.csv", "Ana");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_loads(cases[i][0], NULL);
        assert_refused(cases[i][0], cases[i][1], "(kids.ini:1); ");
    }
}

static void a_command_may_take_only_some_settings(void **state)
{
    g_autoptr(GError) error = NULL;
    MazebookRequest request = {.settings = (MazebookSetting[]){{"Paper", "a4"}, {"count", "2"}},
                               .setting_count = 2};
    assert_null(config_load(
        (ConfigSource){&request, .only = (const char *[]){"paper", "grid", NULL}}, &error));
    assert_string_equal(error->message, "--count: count has no effect on this command; leave it "
                                        "out, or choose from paper, grid");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_flag_beats_a_chapter_which_beats_the_book),
        TEST(a_flag_for_count_or_pages_clears_the_other),
        TEST(defaults_follow_from_the_kind_of_book),
        TEST(an_image_brings_picture_markers),
        TEST(front_matter_is_what_has_something_to_say),
        TEST(no_setting_is_accepted_and_then_ignored),
        TEST(a_setting_may_be_off_or_idled_by_a_flag_or_used_by_one_chapter),
        TEST(settings_that_cannot_work_together_are_refused_by_name),
        TEST(a_command_may_take_only_some_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
