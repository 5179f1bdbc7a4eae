/* Every mix of settings gives a sound PDF or a clear refusal. SEEDS=FIRST..LAST tries others. */
#include "base/random.h"
#include "book/book.h"
#include "support/book.h"
#include "support/pdf_objects.h"
#include "support/shop_rules.h"

#include <glib/gstdio.h>
#include <string.h>

enum { USUAL_SEEDS = 120, PAGES_LOOKED_AT = 3 };

/* A choice may bring the settings that it needs. */
static const struct {
    uint32_t percent;
    const char *name, *choices;
} SETTINGS[] = {
    {50, "paper", "a4|a5|6x9in|4x6in|8.5x8.5in|8.25x6in|3x3in|12x4in"},
    {8, "orientation", "landscape"},
    {25, "margin", "0.1in|0.25in|0.375in|0.75in|1.4in"},
    {30, "printer",
     "kdp --pages 24|kdp --pages 26 --bleed yes|kdp --pages 24 --stock premium|lulu --pages 32|"
     "lulu --pages 32 --bleed yes|ingram --pages 20|ingram --pages 18 --bleed yes|kdp"},
    {45, "title",
     "T|'Jiffy Mazes' --author 'A. Writer' --cover yes|'Ωμέγα متاهة' --copyright 2027|"
     "'A Long Title That Goes On and On, Well Past the End of Any Line' --subtitle 'And more'|"
     "Supercalifragilisticexpialidocious --cover yes"},
    {15, "text-size", "7pt|9pt|18pt|36pt"},
    {30, "answers", "chapter|back|separate|none"},
    {15, "answers-per-page", "1|2|9|36|1x5"},
    {15, "language", "de|fr|pt|nl"},
    {8, "ink", "gray"},
    {8, "ids", "no"},
    {8, "page-numbers", "no"},
    {6, "one-sided", "yes"},
    {8, "booklet", "yes"},
    {12, "worksheet",
     "yes|yes --versions 2|yes --roster class.csv|yes --roster class.csv --duplex yes"},
    {10, "instructions",
     "Go.|'Find the way, and take care never to cross a line on your way there.'"},
    {10, "label", "none|'Puzzle number {n}, which is of level {level} and no higher'"},
    {45, "per-page", "2|3|4|6|9|12|36|1x3|5x1"},
    {40, "algorithm", "kruskal|prim|wilson|hunt-and-kill|growing-tree|prim,backtracker"},
    {50, "grid", "hex|triangle|circle|square,hex,triangle,circle"},
    {35, "size", "2x2|2|3x3|2x20|25x2|6|9x12|20x20|3x3..12x12"},
    {30, "difficulty", "1|2|3|5|1..4|any"},
    {12, "corridor", "1mm|2mm|6mm|0.5in"},
    {12, "wall", "0.5pt|1pt|2pt|5pt"},
    {45, "markers", "words|dots|pictures|none"},
    {30, "ends", "longest|center|random"},
    {15, "shape", "heart|owl|text:Hi|text:i|bone,moon"},
    {6, "reveal", "heart|text:A"},
    {35, "style", "curves|tubes|lines,curves,tubes"},
    {12, "weave", "30%|100%"},
    {12, "braid", "30%|100%"},
    {12, "lesson", "'count 1..12'|'letters A..Z'|'spell CAT'|'multiples 3'|'add 20'|'times 2..9'"},
    {8, "frame", "frame.svg"},
};

static char *choose_settings(Random *random)
{
    GString *words = g_string_new(NULL);
    g_string_append_printf(words, "--seed %u", random_below(random, 1000));
    for (size_t i = 0; i < G_N_ELEMENTS(SETTINGS); i++) {
        g_auto(GStrv) choices = g_strsplit(SETTINGS[i].choices, "|", -1);
        const char *choice = choices[random_below(random, g_strv_length(choices))];
        if (random_chance(random, SETTINGS[i].percent)) {
            g_string_append_printf(words, " --%s %s", SETTINGS[i].name, choice);
        }
    }
    if (strstr(words->str, "--pages") == NULL) {
        g_string_append_printf(words, " --count %u", 1 + random_below(random, 5));
    }
    return g_string_free(words, false);
}

static char *fault_in_home_margins(const Settings *book, Pdf *pdf, uint32_t page)
{
    static const double DPI = 72, PIXEL = 1;
    g_autoptr(Raster) raster = raster_of_page(pdf, page, DPI);
    Size size = page_size(pdf, page);
    Rect ink = raster_ink_box(raster);
    double overrun =
        rect_overrun(ink, rect_shrink((Rect){0, 0, size.width, size.height}, book->margin.value));
    return ink.width == 0 || overrun <= PIXEL
               ? NULL
               : g_strdup_printf("page %u has ink %g pt into a margin", page, overrun);
}

static char *fault_in_book(const Plan *plan, Random *random)
{
    static const char *const printers[] = {"home", "kdp", "lulu", "ingram"};
    const Settings *book = plan->book;
    ShopOrder order = {printers[book->printer.value], book->paper.value, book->bleed.value,
                       book->ink.value == INK_GRAY};
    bool is_for_shop = book->printer.value != PRINTER_HOME;
    g_auto(qpdf_data) objects = objects_open("book.pdf");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    Inventory found = objects_inventory(objects);
    if (found.embedded_fonts != found.fonts ||
        pages_count(pdf) * (book->booklet.value ? 2 : 1) != plan->main.pages->len) {
        return g_strdup("a font or a page is missing");
    }
    char *fault = is_for_shop ? shop_fault_in_marks("book.pdf", order.is_gray) : NULL;
    fault = fault || !is_for_shop ? fault : shop_fault_in_boxes(&order, "book.pdf");
    if (fault == NULL && is_for_shop && book->cover.value) {
        fault = shop_fault_in_marks("book-cover.pdf", false);
    }
    bool bleeds = book->bleed.value && book->frame.value.count > 0;
    for (int i = 0; fault == NULL && !bleeds && i < PAGES_LOOKED_AT; i++) {
        uint32_t page = 1 + random_below(random, pages_count(pdf));
        fault = is_for_shop ? shop_fault_in_margins(&order, pdf, page)
                            : fault_in_home_margins(book, pdf, page);
    }
    return fault;
}

/* Every line has a cause and, after a semicolon, a way out, and none has a senseless number. */
static char *fault_in_refusal(const GError *error)
{
    bool is_clear = g_error_matches(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_INPUT) &&
                    !g_regex_match_simple("^[^;\\n]*$|\\bnan\\b|\\binf\\b|\\(null\\)| -\\d|\\d{9}",
                                          error->message, G_REGEX_MULTILINE, 0);
    return is_clear && !g_file_test("book.pdf", G_FILE_TEST_EXISTS) ? NULL
                                                                    : g_strdup(error->message);
}

static char *try_settings(const char *words, Random *random, uint32_t *built)
{
    g_autoptr(MazebookRequest) request = request_new(words);
    g_autoptr(GError) error = NULL;
    g_autoptr(GError) plan_error = NULL;
    g_unlink("book.pdf");
    g_autoptr(MazebookReport) report = mazebook_build(request, "book.pdf", &error);
    g_autoptr(MazebookReport) listing = mazebook_plan(request, MAZEBOOK_PLAN_TEXT, &plan_error);
    if ((report == NULL) != (listing == NULL)) {
        return g_strconcat("plan and build disagree: ", (error ? error : plan_error)->message,
                           NULL);
    }
    if (report == NULL) {
        return fault_in_refusal(error);
    }
    *built += 1;
    g_autoptr(MazebookBook) opened = open_with_mazes(request, NULL);
    return fault_in_book(opened->plan, random);
}

static void any_settings_give_a_sound_book_or_a_clear_refusal(void **state)
{
    write_file("class.csv", "name,level\nAl,\nMaximiliana Wolkenstein-Oberhausen,2\n");
    write_file("frame.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 60 90'>"
                            "<path fill-rule='evenodd' d='M0 0h60v90H0zM5 5h50v80H5z'/></svg>");
    const char *range = g_getenv("SEEDS");
    uint32_t first = range ? number_after(range, "") : 1;
    uint32_t last = range ? number_after(range, "..") : USUAL_SEEDS;
    uint32_t built = 0;
    uint32_t faults = 0;
    for (uint32_t seed = first; seed <= last; seed++) {
        Random random = {seed};
        g_autofree char *words = choose_settings(&random);
        g_autofree char *fault = try_settings(words, &random, &built);
        if (fault != NULL) {
            print_error("%u: %s\n    %s\n", seed, words, fault);
            faults++;
        }
    }
    assert_int_equal(faults, 0);
    /* Refusing everything would be no way to pass. */
    assert_true(3 * built > last - first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(any_settings_give_a_sound_book_or_a_clear_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
