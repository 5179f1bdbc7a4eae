#include "config/loading.h"

#include "config/config_loader.h"
#include "config/value.h"

#include <glib/gstdio.h>

static void papers_are_named_or_measured(void **state)
{
    static const struct {
        const char *text;
        Size size;
    } cases[] = {
        {"", {612, 792}},
        {"paper = A4", {595.276, 841.890}},
        {"paper = 210 x 297 mm", {595.276, 841.890}},
        {"paper = 21cm×29,7cm", {595.276, 841.890}},
        {"paper = 8,5x11in", {612, 792}},
        {"paper = 6x9\"", {432, 648}},
        {"paper = \"6x9\"\"", {432, 648}},
        {"paper = 6” x 9” # trade", {432, 648}},
        {"paper = US Letter\norientation = landscape", {792, 612}},
        {"paper = 11x8.5in", {792, 612}},
        {"paper = 11x8.5in\norientation = portrait", {612, 792}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Config) config = load(cases[i].text, NULL);
        assert_near(config->book.paper.value.width, cases[i].size.width);
        assert_near(config->book.paper.value.height, cases[i].size.height);
    }
}

static void numbers_and_keywords_are_read_as_people_write_them(void **state)
{
    g_autoptr(Config) config = load("size = 20 x 30, 12-16, Auto, 4×5..8×9,\n"
                                    "difficulty = 2–7\nper-page = 2X3\nweave = 10% to 30%\n"
                                    "algorithm = Hunt and Kill, recursive backtracker\n"
                                    "ends = centre\nink = Grey\nids = OFF\nmargin = 0\n"
                                    "solution colour = Dark Grey\nwall = .5 pt",
                                    NULL);
    const Settings *book = &config->book;
    const SizeRamp sizes[] = {
        {{20, 30}, {20, 30}}, {{12, 0}, {16, 0}}, {{0, 0}, {0, 0}}, {{4, 5}, {8, 9}}};
    assert_int_equal(book->size.value.count, 4);
    assert_memory_equal(book->size.value.items, sizes, sizeof sizes);
    assert_int_equal(book->difficulty.value.levels.to, 7);
    assert_int_equal(book->per_page.value.count, 6);
    assert_int_equal(book->per_page.value.rows, 3);
    assert_int_equal(book->weave.value.to, 30);
    assert_int_equal(TURN(book->algorithm, 0), ALGORITHM_HUNT_AND_KILL);
    assert_int_equal(TURN(book->algorithm, 1), ALGORITHM_BACKTRACKER);
    assert_int_equal(TURN(book->ends, 0), ENDS_CENTER);
    assert_int_equal(book->ink.value, INK_GRAY);
    assert_false(book->ids.value);
    assert_near(book->margin.value, 0);
    assert_near(book->solution_color.value.red, 0xa9 / 255.0);
    assert_near(book->wall.value, 0.5);
}

static void no_number_is_zero_negative_overflowing_or_infinite(void **state)
{
    static const char *const settings[][2] = {
        {"count", ""},      {"pages", ""},      {"versions", ""},    {"per-page", ""},
        {"size", ""},       {"size", "x9"},     {"difficulty", ""},  {"wall", "pt"},
        {"spine", "in"},    {"corridor", "mm"}, {"text-size", "pt"}, {"paper", "x9in"},
        {"per-page", "x4"},
    };
    static const char *const numbers[] = {"0",   "-3",  "4294967298", "99999999999999999999999",
                                          "inf", "nan", "1e999"};
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(numbers); j++) {
            g_autofree char *flag =
                g_strconcat(settings[i][0], "=", numbers[j], settings[i][1], NULL);
            assert_refused(NULL, flag, settings[i][0]);
        }
    }
}

static void bad_values_are_refused_with_the_way_out(void **state)
{
    static const char *const cases[][2] = {
        {"margin=12", "--margin: margin 12 has no unit; add mm, cm, in or pt"},
        {"paper=6x9", "has no unit"},
        {"paper=201x9in", "200 in"},
        {"paper=leter", "did you mean \"letter\"?"},
        {"count=100001", "100,000"},
        {"count=1,000", "a whole number"},
        {"size=2001x2000", "4,000,000 cells"},
        {"size=10..20x30", "differ in form"},
        {"corridor=0.9mm", "1 mm"},
        {"per-page=6x7", "1 to 36"},
        {"difficulty=easy", "1 to 10"},
        {"braid=101%", "0% to 100%"},
        {"booklet=maybe", "yes or no"},
        {"markers=arrows, dots", "arrows, words, dots, pictures or none"},
        {"grid=,", "one or more of square, hex, triangle, circle,"},
        {"solution-color=#12", "#rrggbb"},
        {"solution-color=white", "would not show"},
        {"label=No. {number}", "nothing fills in {number}"},
        {"lesson=count 1..20 by 2", "never lands"},
        {"shape=hart", "did you mean \"heart\"?"},
        {"shape=gone.png", "cannot find the shape \"gone.png\""},
        {"shape=.", "has no SVG, PNG, JPEG or WebP"},
        {"reveal=text:", "nothing to draw"},
        {"font=./", "is a folder"},
        {"seed=-1", "a whole number, a word or random"},
        {"front-matter=title, none", "keep one"},
        {"count=1|count=2", "given twice"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_refused(NULL, cases[i][0], cases[i][1]);
    }
}

static void an_isbn_is_checked_by_its_last_digit(void **state)
{
    g_autoptr(Config) config = load("title = A\nisbn = ISBN: 978-0-306-40615-7", NULL);
    assert_string_equal(config->book.isbn.value, "978-0-306-40615-7");
    assert_loads("title = A", "isbn=0 8044 2957 x");
    assert_refused("title = A", "isbn=978-0-306-40615-8", "would be 7");
    assert_refused("title = A", "isbn=978-0-306", "13 or 10 digits");
}

static void assert_seed(const char *text, const char *flags, const char *seed)
{
    g_autoptr(Config) config = load(text, flags);
    assert_int_equal(config->has_random_seed, seed == NULL);
    assert_true(seed ? g_str_equal(config->book.seed.value, seed)
                     : strspn(config->book.seed.value, "0123456789") == 9);
    assert_string_equal(config->chapters[0].settings.seed.value, config->book.seed.value);
}

static void the_seed_is_given_or_the_files_name_or_random(void **state)
{
    assert_seed("seed = 007", NULL, "7");
    assert_seed("seed = 1", "seed=Dragon", "dragon");
    assert_seed("", NULL, "kids");
    assert_seed("seed = Random", NULL, NULL);
    assert_seed(NULL, NULL, NULL);
}

static void note_input(const char *path, void *seen)
{
    g_string_append_printf(seen, "%s ", path);
}

static void paths_start_from_the_configs_folder(void **state)
{
    assert_int_equal(g_mkdir_with_parents("a/pics", 0777), 0);
    write_file("a/pics/10.svg", "");
    write_file("a/pics/2, b.png", "");
    write_file("art.png", "");
    write_file("a/b.ini", "shape = pics, Cat, none, Text: \"A, B\"\nframe = pics\\10.svg");
    g_autoptr(GString) seen = g_string_new(NULL);
    MazebookRequest request = {.config = "a/b.ini",
                               .settings = &(MazebookSetting){"start-image", "art.png"},
                               .setting_count = 1,
                               .on_input = note_input,
                               .closure = seen};
    g_autoptr(Config) config = config_load((ConfigSource){.request = &request}, NULL);
    assert_string_equal(seen->str, "a/b.ini a/pics a/pics/2, b.png a/pics/10.svg art.png ");
    assert_null(config->inputs->pdata[5]);
    assert_string_equal(TURN(config->book.shape, 1), "a/pics/10.svg");
    assert_string_equal(TURN(config->book.shape, 2), "cat");
    assert_null(TURN(config->book.shape, 3));
    assert_string_equal(TURN(config->book.shape, 4), "text:A, B");
    assert_string_equal(config->book.frame.value.items[0], "a/pics/10.svg");
    assert_loads(NULL, "shape=a/pics/2, b.png");

    assert_int_equal(g_remove("art.png"), 0);
    g_string_truncate(seen, 0);
    assert_null(config_load((ConfigSource){.request = &request}, NULL));
    assert_contains(seen->str, "art.png");
}

static void every_row_of_the_table_is_whole(void **state)
{
    g_autoptr(GPtrArray) arena = g_ptr_array_new_with_free_func(g_free);
    MazebookSettingInfo info;
    for (unsigned i = 0; mazebook_setting_info(i, &info); i++) {
        assert_int_equal(mazebook_setting_find(info.name), i);
        assert_true(*info.description && *info.values && *info.fallback);
        const Setting *setting = setting_at(i);
        assert_true(setting->value_size <= sizeof(Value));
        Reading reading = {.setting = setting, .arena = arena};
        Value value;
        assert_true(!setting->initial || value_read(&reading, setting->initial, &value, NULL));
        g_auto(GStrv) keywords = mazebook_setting_keywords(i);
        /* A lesson's keywords only begin a value. */
        for (size_t j = 0; keywords[j] != NULL && !g_str_equal(info.name, "lesson"); j++) {
            assert_true(value_read(&reading, keywords[j], &value, NULL));
        }
    }
    assert_int_equal(mazebook_setting_find("flavor"), -1);
    g_autofree char *advice = mazebook_suggest("Biuld", (const char *[]){"plan", "build", NULL});
    assert_string_equal(advice, "did you mean \"build\"?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(papers_are_named_or_measured),
        TEST(numbers_and_keywords_are_read_as_people_write_them),
        TEST(no_number_is_zero_negative_overflowing_or_infinite),
        TEST(bad_values_are_refused_with_the_way_out),
        TEST(an_isbn_is_checked_by_its_last_digit),
        TEST(the_seed_is_given_or_the_files_name_or_random),
        TEST(paths_start_from_the_configs_folder),
        TEST(every_row_of_the_table_is_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
