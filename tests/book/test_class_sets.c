#include "support/book.h"
#include "support/pdf_marks.h"
#include "support/program.h"
#include "support/raster.h"

#include <string.h>

static const char LONG_NAME[] = "María de los Ángeles Fernández-Castellanos y Villaseñor de Todos";
static const char ARABIC_NAME[] = "ليلى حسن";
static const char *const NAMES[] = {
    "Zoë Müller", LONG_NAME,  "Sam Lee",   ARABIC_NAME,   "Sam Lee",   "Nguyễn Văn An",
    "Ada Stone",  "Bo Reed",  "Cy Marsh",  "Di O'Connor", "Ed Brook",  "Flo Field",
    "Gus Hill",   "Hal Dale", "Ida Wood",  "Jo Lake",     "Kit Moor",  "Lou Vale",
    "Max Glen",   "Ned Ford", "Oz Heath",  "Pia Shore",   "Quin Bay",  "Rex Cliff",
    "Sia Grove",  "Tom Park", "Uma Banks", "Vic Rivers",  "Wes Downs", "Łukasz Żak",
};

static void write_class(void)
{
    g_autoptr(GString) roster = g_string_new("Student ID,Name,Notes\n");
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_string_append_printf(roster, "98765%02zu,%s,Confidential\n", i, NAMES[i]);
    }
    write_file("class.csv", roster->str);
}

static void thirty_pupils_get_equally_hard_mazes_of_their_own_and_a_key_by_name(void **state)
{
    write_class();
    g_autoptr(MazebookRequest) request = request_new("--roster class.csv --difficulty 3");
    g_autoptr(GError) error = NULL;
    g_autoptr(MazebookReport) report = mazebook_build(request, NULL, &error);
    assert_no_error(error);
    assert_contains(report->text, "30 pupils, from Zoë Müller to Łukasz Żak. Print one-sided.");
    assert_contains(report->text, "font lacks come from");
    g_autoptr(JsonObject) plan = plan_book("--roster class.csv --difficulty 3");
    g_autoptr(Pdf) sheets = pages_open("class.pdf");
    g_autoptr(Pdf) key = pages_open("class-answers.pdf");
    assert_int_equal(pages_count(sheets), 30);
    assert_in_range(pages_count(key), 1, 3);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    uint32_t score = planned_number(plan, 0, "score");
    for (uint32_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        const char *id = planned_text(plan, i, "id");
        uint32_t answer = planned_number(plan, i, "answer_page");
        assert_string_equal(planned_text(plan, i, "pupil"), NAMES[i]);
        assert_true(g_hash_table_add(ids, (char *)id));
        assert_float_equal(planned_number(plan, i, "score"), score, 0.03 * score);
        assert_page_says(sheets, i + 1, "%s", id);
        assert_page_says(key, answer, "%s", id);
        /* Poppler may turn Arabic round, and a long name wraps. */
        const char *start = NAMES[i] == ARABIC_NAME ? "س" : NAMES[i];
        assert_page_says(sheets, i + 1, "%.20s", start);
        assert_page_says(key, answer, "%.20s", start);
    }
    assert_page_says(sheets, 2, " Todos ");
}

static void nothing_of_the_roster_but_the_names_reaches_the_files(void **state)
{
    write_class();
    g_autoptr(GString) bare = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_string_append_printf(bare, "%s\n", NAMES[i]);
    }
    write_file("names.txt", bare->str);
    build_book("--roster names.txt --size 5x5");
    assert_succeeds("mv book.pdf bare.pdf && mv book-answers.pdf bare-answers.pdf");
    build_book("--roster class.csv --size 5x5");
    assert_true(files_are_equal("book.pdf", "bare.pdf"));
    assert_true(files_are_equal("book-answers.pdf", "bare-answers.pdf"));
}

static uint32_t count_white_marks(const char *settings)
{
    build_book("%s --difficulty 3", settings);
    g_auto(qpdf_data) objects = objects_open("book.pdf");
    return marks_on_page(objects, 1).whites;
}

static void a_level_of_ones_own_shows_in_the_key_alone(void **state)
{
    write_file("class.csv", "name,level\nAda,\nBo,6\nCy,1\n");
    static const uint32_t levels[] = {3, 6, 1};
    const char *settings = "--roster class.csv --difficulty 3 --ids no";
    build_book("%s", settings);
    g_autoptr(JsonObject) plan = plan_book("%s", settings);
    g_autoptr(Pdf) sheets = pages_open("book.pdf");
    g_autoptr(Pdf) key = pages_open("book-answers.pdf");
    for (uint32_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        assert_int_equal(planned_number(plan, i, "level"), levels[i]);
        assert_page_says(key, 1, " Level %u ", levels[i]);
        g_autofree char *text = page_text(sheets, i + 1);
        assert_null(strpbrk(text, "0123456789"));
    }
    /* Nor is it drawn as dots, whose hollows are the only white ink on such a sheet. */
    assert_int_equal(count_white_marks("--roster class.csv --count 2"), 0);
    assert_true(count_white_marks("--worksheet yes --count 2") > 0);
    assert_int_equal(count_white_marks("--worksheet yes --count 2 --level-dots no"), 0);
}

static void the_summary_says_when_a_lesson_leaves_the_levels_unused(void **state)
{
    write_file("class.csv", "name,level\nAda,\nBo,2\n");
    g_autofree char *counting = build_summary("--roster class.csv --lesson 'count 1..20'");
    g_autofree char *adding = build_summary("--roster class.csv --lesson 'add 20'");
    assert_contains(counting, "level column is not used");
    assert_null(strstr(adding, "level column"));
}

static const char *id_of(JsonObject *plan, const char *pupil, uint32_t number)
{
    for (uint32_t i = 0; i < planned_count(plan); i++) {
        if (g_str_equal(planned_text(plan, i, "pupil"), pupil) &&
            planned_number(plan, i, "number") == number) {
            return planned_text(plan, i, "id");
        }
    }
    return "";
}

static void changing_the_list_leaves_the_other_pupils_their_mazes(void **state)
{
    static const char *const books[] = {"--difficulty 2..4", "--shape heart,star,cat",
                                        "--lesson 'add 20' --difficulty 2"};
    static const char *const stayers[] = {"Ada", "Cy", "Di"};
    for (size_t i = 0; i < G_N_ELEMENTS(books); i++) {
        write_file("class.csv", "name\nAda\nBo\nCy\nDi\n");
        g_autoptr(JsonObject) before = plan_book("--roster class.csv --count 2 %s", books[i]);
        write_file("class.csv", "name\nEd\nDi\nFlo\nAda\nCy\nAda\n");
        g_autoptr(JsonObject) after = plan_book("--roster class.csv --count 2 %s", books[i]);
        for (uint32_t j = 0; j < 2 * G_N_ELEMENTS(stayers); j++) {
            const char *id = id_of(before, stayers[j / 2], j % 2 + 1);
            assert_string_not_equal(id, "");
            assert_string_equal(id_of(after, stayers[j / 2], j % 2 + 1), id);
        }
    }
}

static void on_both_sides_no_sheet_is_shared_by_two_pupils_or_with_the_key(void **state)
{
    static const char *const pupils[] = {"Ada", "Bo", "Cy"};
    write_file("class.csv", "name\nAda\nBo\nCy\n");
    build_book("--roster class.csv --count 3 --size 5x5 --duplex yes --answers end");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    for (uint32_t page = 1; page <= 12; page++) {
        if (page % 4 == 0) {
            g_autoptr(Raster) back = raster_of_page(pdf, page, 20);
            assert_true(raster_ink_box(back).width == 0);
        } else {
            assert_page_says(pdf, page, " %s ", pupils[page / 4]);
        }
    }
    assert_page_says(pdf, 13, " Answers ");
    build_book("--roster class.csv --size 5x5 --answers end");
    g_autoptr(Pdf) single = pages_open("book.pdf");
    assert_page_says(single, 3, " Cy ");
    assert_page_says(single, 5, " Answers ");
}

static void versions_are_numbered_and_more_of_them_keep_the_first(void **state)
{
    build_book("--versions 3 --difficulty 3");
    g_autoptr(JsonObject) more = plan_book("--versions 5 --difficulty 3");
    g_autoptr(Pdf) sheets = pages_open("book.pdf");
    g_autoptr(Pdf) key = pages_open("book-answers.pdf");
    assert_int_equal(pages_count(sheets), 3);
    for (uint32_t i = 0; i < 3; i++) {
        assert_page_says(sheets, i + 1, " Version %u ", i + 1);
        assert_page_says(sheets, i + 1, " Name ");
        assert_page_says(sheets, i + 1, "%s", planned_text(more, i, "id"));
        assert_page_says(key, 1, " Version %u ", i + 1);
        assert_string_not_equal(planned_text(more, i, "id"), planned_text(more, i + 1, "id"));
    }
}

/* An ID holds a digest of the walls, so it takes only the text that its maze was made from. */
static void assert_made_from(const char *id, const char *picture, const char *other_picture)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MazebookRequest) right = request_as_typed(picture);
    g_autoptr(MazebookRequest) wrong = request_as_typed(other_picture);
    expect_report(mazebook_maze(right, id, false, "maze.svg", &error), &error);
    expect_refusal(mazebook_maze(wrong, id, false, "maze.svg", &error), &error,
                   "not the picture or text");
}

static void a_maze_takes_the_shape_of_its_pupils_name(void **state)
{
    write_file("class.csv", "name\nIvy Stone\nBob Reed\n");
    g_autoptr(JsonObject) plan = plan_book("--roster class.csv --shape text:{first}");
    assert_made_from(planned_text(plan, 0, "id"), "--shape text:Ivy", "--shape text:Bob");
    assert_made_from(planned_text(plan, 1, "id"), "--shape text:Bob", "--shape text:Ivy");
}

static bool is_shaded_near(const Raster *raster, Rect box, Point shares)
{
    uint32_t shaded = 0;
    for (int i = -10; i <= 10; i++) {
        Pixel pixel = raster_at(raster, (Point){box.x + shares.x * box.width + i,
                                                box.y + shares.y * box.height + i * 0.7});
        shaded += pixel.red - pixel.blue > 30;
    }
    return shaded > 10;
}

static void a_solution_draws_its_pupils_initial(void **state)
{
    write_file("class.csv", "name\nolga\nXena\n");
    build_book("--roster class.csv --reveal text:{initial} --answers-per-page 1 --markers none");
    g_autoptr(Pdf) key = pages_open("book-answers.pdf");
    for (uint32_t page = 1; page <= 2; page++) {
        g_autoptr(Raster) raster = raster_of_page(key, page, 72);
        assert_int_equal(is_shaded_near(raster, raster_ink_box(raster), (Point){0.5, 0.53}),
                         page == 2);
    }
    g_autoptr(JsonObject) plan = plan_book("--roster class.csv --reveal text:{initial}");
    assert_made_from(planned_text(plan, 0, "id"), "--reveal text:O", "--reveal text:o");
}

static void a_level_that_one_name_misses_is_refused_once_with_those_that_suit_all(void **state)
{
    write_file("class.csv", "name\nJo\nAnnabel\nMax\nWilhelm\n");
    g_autofree char *refusal =
        refusal_of("--roster class.csv --shape text:{name} --orientation landscape --difficulty 1");
    assert_null(strchr(refusal, '\n'));
    assert_contains(refusal, "for every pupil");
    const char *levels = strpbrk(strstr(refusal, "choose level"), "0123456789");
    json_object_unref(
        plan_book("--roster class.csv --shape text:{name} --orientation landscape --difficulty %u",
                  number_after(levels, "")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(thirty_pupils_get_equally_hard_mazes_of_their_own_and_a_key_by_name),
        TEST(nothing_of_the_roster_but_the_names_reaches_the_files),
        TEST(a_level_of_ones_own_shows_in_the_key_alone),
        TEST(the_summary_says_when_a_lesson_leaves_the_levels_unused),
        TEST(changing_the_list_leaves_the_other_pupils_their_mazes),
        TEST(on_both_sides_no_sheet_is_shared_by_two_pupils_or_with_the_key),
        TEST(versions_are_numbered_and_more_of_them_keep_the_first),
        TEST(a_maze_takes_the_shape_of_its_pupils_name),
        TEST(a_solution_draws_its_pupils_initial),
        TEST(a_level_that_one_name_misses_is_refused_once_with_those_that_suit_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
