/* What a user types must reach the book unchanged, and nothing else may. */
#include "support/program.h"

#include <json-glib/json-glib.h>

#define ODD_TEXT "<b>%s & \"it's\" ../{n}"

static void assert_prints(const char *line, const char *text)
{
    g_auto(Outcome) outcome = run_shell(line);
    assert_string_equal(outcome.errors, "");
    assert_contains(outcome.output, text);
}

static void a_config_from_a_word_processor_gives_the_book_of_a_clean_one(void **state)
{
    write_file("clean.ini", "seed = 1\ntitle = Maze #1: Cats & Dogs\npaper = 8.5x11in\n"
                            "ink = gray\nsolution-color = black\none-sided = yes\n"
                            "running-heads = yes\n"
                            "[chapter A]\ncount = 3\nper-page = 2\ndifficulty = 2..4\n"
                            "[chapter B]\nsize = 20x30, 10x12\ncount = 2\nends = center\n");
    write_file("typed.ini", "\ufeff[Book]\r\nSeed: 1 ; any\r\nTITLE = “Maze #1: Cats & Dogs”\r\n"
                            "\tPaper\u00a0=\u00a08,5 x 11\"\r\nInk: Grey\r\n"
                            "solution colour = 'BLACK'\r\none_sided = On\r\n"
                            "Running heads = true\r\n\r\n"
                            "  [CHAPTER A]\r\n  count = 3 # few\r\n  per page = \"2\"\r\n"
                            "  difficulty = 2-4\r\n"
                            "[Chapter B]\r\nsize = 20 x 30, 10×12\r\ncount: 2\r\nends = Centre");
    assert_succeeds("mazebook build clean.ini && mazebook build typed.ini &&"
                    "cmp clean.pdf typed.pdf");
}

static void a_long_blurb_is_printed_whole_in_its_paragraphs(void **state)
{
    g_autoptr(GString) text = g_string_new("title = A\nprinter = kdp\ncount = 24\nsize = 5x5\n"
                                           "cover = yes\nblurb = ");
    for (unsigned i = 0; i < 400; i++) {
        g_string_append(text, "maze ");
    }
    write_file("a.ini", g_string_append(text, "\\nThe end.")->str);
    assert_succeeds("mazebook build a.ini && pdftotext -raw a-cover.pdf cover.txt");
    assert_prints("grep -ow maze cover.txt | wc -l", "400\n");
    assert_succeeds("grep -x 'The end.' cover.txt");
}

static void odd_text_stays_text_on_pages_and_in_bookmarks(void **state)
{
    write_file("a.ini", "title = " ODD_TEXT "\n[chapter 2 " ODD_TEXT "]\n[chapter B]\n");
    assert_succeeds("mazebook build a.ini");
    assert_prints("pdftotext -l 1 a.pdf - | tr '\\n' ' '", ODD_TEXT);
    assert_prints("pdfinfo a.pdf", ODD_TEXT);
    assert_prints("qpdf --json --json-key=outlines a.pdf | tr -d '\\\\'", "2 " ODD_TEXT);
}

static void a_pupils_odd_name_stays_text_on_sheets_and_in_json(void **state)
{
    write_file("class.csv", "name\n" ODD_TEXT "\n");
    assert_succeeds("mazebook build --roster class.csv --label 'For {name} {n}'");
    assert_prints("pdftotext class.pdf -", "For " ODD_TEXT " 1");
    assert_prints("pdftotext class-answers.pdf -", "<b>%s");

    g_auto(Outcome) plan = run_shell("mazebook plan --roster class.csv --json");
    g_autoptr(JsonNode) root = json_from_string(plan.output, NULL);
    assert_non_null(root);
    JsonArray *mazes = json_object_get_array_member(json_node_get_object(root), "mazes");
    JsonObject *first = json_array_get_object_element(mazes, 0);
    assert_string_equal(json_object_get_string_member(first, "pupil"), ODD_TEXT);
}

static void odd_text_spoils_no_exported_file_and_no_file_name(void **state)
{
    write_file("class.csv", "name\n../" ODD_TEXT "\n");
    write_file("a.ini", "roster = class.csv\nmarkers = words\n[phrases]\nstart = <b>&\n");
    assert_succeeds("mazebook export a.ini --format svg -o '%s {n}'");
    assert_int_equal(count_files("."), 3);
    assert_int_equal(count_files("%s {n}"), 2);
    /* A picture is read by a strict XML parser. */
    assert_succeeds("mazebook build --start-image '%s {n}/maze-001.svg' -o '%n&.pdf' &&"
                    "test -s '%n&.pdf'");
}

static void locale_time_zone_folder_and_installed_fonts_change_no_byte(void **state)
{
    assert_succeeds("mkdir home");
    write_file("home/a.ini", "title = Año 2½\nshape = text:Ж\nstart-image = dot.svg\n");
    write_file("home/dot.svg", "<svg viewBox='0 0 2 2'><circle cx='1' cy='1' r='1'/></svg>");
    write_file("no-fonts.conf", "<fontconfig/>");
    assert_succeeds("LC_ALL=C.UTF-8 TZ=UTC0 mazebook build home/a.ini && cd home &&"
                    "LC_ALL=C LANGUAGE=tr TZ=JST-9 FONTCONFIG_FILE=$OLDPWD/no-fonts.conf "
                    "mazebook build a.ini && cmp a.pdf ../a.pdf");
    assert_prints("pdftotext a.pdf -", "Año");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_config_from_a_word_processor_gives_the_book_of_a_clean_one),
        TEST(a_long_blurb_is_printed_whole_in_its_paragraphs),
        TEST(odd_text_stays_text_on_pages_and_in_bookmarks),
        TEST(a_pupils_odd_name_stays_text_on_sheets_and_in_json),
        TEST(odd_text_spoils_no_exported_file_and_no_file_name),
        TEST(locale_time_zone_folder_and_installed_fonts_change_no_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
