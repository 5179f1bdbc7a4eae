#include "support/book.h"
#include "support/program.h"
#include "support/raster.h"

#include <string.h>

static uint32_t count_problems(void)
{
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    g_autofree char *text = page_text(pdf, 1);
    g_auto(GStrv) parts = g_strsplit(text, "+", -1);
    return g_strv_length(parts) - 1;
}

static void a_sheet_of_sums_has_three_problems_or_is_refused(void **state)
{
    for (int seed = 1; seed <= 12; seed++) {
        build_book("--worksheet yes --lesson 'add 20' --size 3x3 --seed %d", seed);
        assert_in_range(count_problems(), 3, 9);
    }
    assert_refused("--worksheet yes --lesson 'add 20' --size 2x3", "too few for three problems");
}

static void answers_are_at_least_10_points_on_every_grid(void **state)
{
    const char *const grids[] = {"hex", "triangle", "circle", "square"};
    for (size_t i = 0; i < G_N_ELEMENTS(grids); i++) {
        build_book("--worksheet yes --lesson 'add 20' --grid %s --ids no --page-numbers no",
                   grids[i]);
        g_autoptr(Pdf) pdf = pages_open("book.pdf");
        g_autoptr(PdfPage) page = pages_get(pdf, 1);
        g_autofree char *text = poppler_page_get_text(page);
        GList *runs = poppler_page_get_text_attributes(page);
        for (const GList *run = runs; run != NULL; run = run->next) {
            const PopplerTextAttributes *type = run->data;
            assert_true(type->font_size >= 9.99 ||
                        !g_ascii_isdigit(*g_utf8_offset_to_pointer(text, type->start_index)));
        }
        poppler_page_free_text_attributes(runs);
    }
}

static void a_spelling_keeps_its_spaces_in_the_rule(void **state)
{
    build_book("--worksheet yes --lesson 'spell ice cream'");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    g_autofree char *text = page_text(pdf, 1);
    assert_contains(text, "ice cream");
}

static void two_doors_side_by_side_keep_a_wall_between_them(void **state)
{
    assert_succeeds("mazebook export --seed 25 --count 1 --size 2x2 --ends random --format png "
                    "--dpi 72 -o out");
    g_autoptr(Raster) maze = raster_of_png("out/maze-001.png", 72);
    Rect box = raster_ink_box(maze);
    Rect left_side = {box.x, rect_center(box).y - 10, box.width / 4, 20};
    assert_false(raster_is_even(maze, left_side));
}

static void the_words_for_start_and_finish_never_collide(void **state)
{
    build_book("--count 36 --per-page 36 --size 4x4 --markers words --ends random --answers none");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    g_autoptr(PdfPage) page = pages_get(pdf, 1);
    GList *words = g_list_concat(poppler_page_find_text(page, "start"),
                                 poppler_page_find_text(page, "finish"));
    assert_in_range(g_list_length(words), 54, 72);
    words = g_list_concat(words, poppler_page_find_text(page, "maze"));
    for (const GList *one = words; one != NULL; one = one->next) {
        for (const GList *other = one->next; other != NULL; other = other->next) {
            const PopplerRectangle *a = one->data;
            const PopplerRectangle *b = other->data;
            assert_true(a->x2 < b->x1 || b->x2 < a->x1 || a->y2 < b->y1 || b->y2 < a->y1);
        }
    }
    g_list_free_full(words, (GDestroyNotify)poppler_rectangle_free);
}

static void a_maze_past_the_last_level_says_so(void **state)
{
    build_book("--count 1 --difficulty hardest --ids no");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    g_autoptr(Raster) hardest = raster_of_page(pdf, 1, 72);
    build_book("--count 1 --difficulty 10 --ids no");
    g_autoptr(Pdf) other = pages_open("book.pdf");
    g_autoptr(Raster) tenth = raster_of_page(other, 1, 72);
    uint32_t differences = 0;
    for (int x = 450; x < 570; x++) {
        for (int y = 36; y < 60; y++) {
            differences += (raster_at(hardest, (Point){x, y}).red < 128) !=
                           (raster_at(tenth, (Point){x, y}).red < 128);
        }
    }
    assert_true(differences > 100);
}

static void the_plan_calls_no_empty_page_a_maze(void **state)
{
    assert_succeeds(
        "mazebook plan --count 3 --one-sided | grep '1-6  mazes, each page with an empty back'");
    assert_succeeds("mazebook plan --count 3 --versions 1 | grep ' 1-3  mazes$'");
}

static void a_lulu_cover_has_the_barcode_of_its_isbn(void **state)
{
    const char *const numbers[] = {"978-0-306-40615-7", "0-306-40615-2"};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        build_book("--printer lulu --pages 32 --paper 6x9in --title T --cover yes --isbn %s",
                   numbers[i]);
        assert_succeeds("pdftoppm -r 200 -gray -singlefile book-cover.pdf cover && "
                        "zbarimg -q --nodbus --raw cover.pgm | grep -x 9780306406157");
    }
    build_book("--printer lulu --pages 32 --paper 6x9in --title T --cover yes");
    g_autoptr(Pdf) pdf = pages_open("book-cover.pdf");
    g_autoptr(Raster) cover = raster_of_page(pdf, 1, 36);
    assert_in_range(raster_at(cover, (Point){350, 600}).red, 0, 100);
}

static void a_pdf_names_its_language_and_claims_no_tags(void **state)
{
    assert_succeeds("mazebook build --count 1 --language de -o a.pdf && mazebook steps --language "
                    "de -o b.pdf && "
                    "for pdf in a.pdf b.pdf; do pdfinfo $pdf | grep 'Tagged: *no' && qpdf --json "
                    "$pdf | grep '/Lang.*de\"' || exit 1; done");
}

static void too_many_pixels_are_refused_before_the_mazes_are_made(void **state)
{
    assert_ends(
        "ulimit -t 5; mazebook export --format png --dpi 2400 --count 90000 --difficulty 6 -o out",
        2, "100 megapixels");
}

static void a_font_may_be_named_with_its_style(void **state)
{
    assert_succeeds(
        "mazebook build --count 1 --font 'DejaVu Sans Bold' -o a.pdf && pdffonts a.pdf > fonts && "
        "grep DejaVuSans-Bold fonts && ! grep 'DejaVuSans ' fonts");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_sheet_of_sums_has_three_problems_or_is_refused),
        TEST(answers_are_at_least_10_points_on_every_grid),
        TEST(a_spelling_keeps_its_spaces_in_the_rule),
        TEST(two_doors_side_by_side_keep_a_wall_between_them),
        TEST(the_words_for_start_and_finish_never_collide),
        TEST(a_maze_past_the_last_level_says_so),
        TEST(the_plan_calls_no_empty_page_a_maze),
        TEST(a_lulu_cover_has_the_barcode_of_its_isbn),
        TEST(a_pdf_names_its_language_and_claims_no_tags),
        TEST(too_many_pixels_are_refused_before_the_mazes_are_made),
        TEST(a_font_may_be_named_with_its_style),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
