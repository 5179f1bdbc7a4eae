#include "book/book.h"
#include "media/cairo_cleanup.h"
#include "pages/page_layout.h"
#include "support/book.h"
#include "support/maze_reader.h"
#include "support/pdf_marks.h"

static const double DPI = 150;
static const double LABEL_REACH = 30; /* Above a figure's box, in points. */
static const char *const GRIDS[] = {"square", "hex",     "triangle", "circle",
                                    "brick",  "octagon", "pentagon"};
static const char *const STYLES[] = {"lines", "curves", "tubes"};

/* A book on paper, and the opened that says where its cells lie. */
typedef struct {
    MazebookRequest *request;
    MazebookBook *opened;
    Pdf *pdf;
    GPtrArray *rasters, *layouts; /* By page, from 0. */
} Printed;

static Printed print(const char *settings)
{
    g_autofree char *words = g_strconcat(settings, " --solution-color '#ff0000'", NULL);
    build_book("%s", words);
    Printed book = {.request = request_new(words),
                    .pdf = pages_open("book.pdf"),
                    .rasters = g_ptr_array_new_with_free_func((GDestroyNotify)raster_free),
                    .layouts = g_ptr_array_new_with_free_func((GDestroyNotify)page_layout_free)};
    book.opened = open_with_mazes(book.request, NULL);
    for (uint32_t page = 1; page <= pages_count(book.pdf); page++) {
        g_ptr_array_add(book.rasters, raster_of_page(book.pdf, page, DPI));
        g_ptr_array_add(book.layouts, page_layout_new(book.opened->plan, book.opened->store,
                                                      &book.opened->plan->main, page));
    }
    return book;
}

static void printed_clear(Printed *book)
{
    g_ptr_array_unref(book->layouts);
    g_ptr_array_unref(book->rasters);
    g_object_unref(book->pdf);
    mazebook_book_free(book->opened);
    request_free(book->request);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Printed, printed_clear)

/* Goes by the printed label, as a solver does. */
static const Figure *find_figure(const Printed *book, uint32_t page, uint32_t maze)
{
    const PageLayout *layout = book->layouts->pdata[page - 1];
    g_autofree char *label = g_strdup_printf(" Maze %u ", maze + 1);
    for (guint i = 0; i < layout->figures->len; i++) {
        const Figure *figure = layout->figures->pdata[i];
        Rect above = rect_inset(figure->spec.box, (Insets){.top = -LABEL_REACH});
        above.height = figure_bounds(figure).y - above.y;
        g_autofree char *text = page_text_in(book->pdf, page, above);
        if (strstr(text, label) != NULL) {
            return figure;
        }
    }
    fail_msg("no figure on page %u stands under%s", page, label);
    return NULL;
}

static ReadMaze *read_on(const Printed *book, uint32_t page, uint32_t maze)
{
    return read_maze(book->rasters->pdata[page - 1], find_figure(book, page, maze));
}

static const char *fault_of(const Printed *book, uint32_t maze)
{
    const PlannedMaze *planned = &book->opened->plan->mazes[maze];
    g_autoptr(ReadMaze) puzzle = read_on(book, planned->page, maze);
    g_autoptr(ReadMaze) key = read_on(book, planned->answer_page, maze);
    return read_maze_fault(puzzle, key);
}

static void assert_reads_back(const char *settings)
{
    g_auto(Printed) book = print(settings);
    for (uint32_t i = 0; i < book.opened->plan->maze_count; i++) {
        const char *fault = fault_of(&book, i);
        if (*fault != '\0') {
            fail_msg("maze %u of %s has %s", i + 1, settings, fault);
        }
    }
}

static void every_algorithm_grid_and_style_is_perfect_on_paper(void **state)
{
    for (size_t i = 0; i < G_N_ELEMENTS(GRIDS); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(STYLES); j++) {
            g_autofree char *settings = g_strdup_printf(
                "--grid %s --style %s --count 6 --per-page 6 --answers-per-page 6 --size 12x12 "
                "--algorithm backtracker,kruskal,prim,wilson,hunt-and-kill,growing-tree "
                "--ends opposite,longest,random,opposite",
                GRIDS[i], STYLES[j]);
            assert_reads_back(settings);
        }
    }
}

static void small_keys_have_the_walls_of_their_puzzles(void **state)
{
    assert_reads_back("--count 4 --size 40x50");
    assert_reads_back("--count 9 --per-page 2 --answers-per-page 9 --paper a4 --difficulty 1..6");
    assert_reads_back("--count 3 --per-page 2 --answers back --paper 6x9in --markers words");
    assert_reads_back("--count 4 --per-page 4 --size 2x2,2x20,20x2,3x3 --markers dots");
}

static void shapes_and_bridges_are_perfect_on_paper(void **state)
{
    assert_reads_back("--count 4 --per-page 2 --answers-per-page 2 --shape heart,owl,star,cat "
                      "--grid square,square,hex,triangle --corridor 2mm");
    assert_reads_back("--count 2 --per-page 2 --size 14x10 --weave 80% --style lines,tubes");
}

static void so_are_bridges_among_hexagons_and_rings(void **state)
{
    assert_reads_back(
        "--count 4 --answers-per-page 2 --size 12x10 --grid hex --weave 80% --style lines,tubes");
    assert_reads_back(
        "--count 4 --answers-per-page 2 --size 7 --grid circle --weave 80% --style lines,tubes");
}

static void the_key_of_a_maze_with_loops_is_a_shortest_way(void **state)
{
    assert_reads_back("--count 12 --per-page 4 --size 12x12 --braid 40..100% --grid "
                      "square,hex,triangle,circle --style lines,curves,tubes");
    assert_reads_back("--count 2 --size 14x14 --braid 60% --weave 60%");
}

static void a_way_to_the_middle_ends_in_its_clearing_or_at_its_star(void **state)
{
    assert_reads_back(
        "--count 8 --per-page 4 --ends center --size 7x7,7x7,7x7,7x7,16x16,16x16,30x16,16x16 "
        "--grid square,hex,triangle,circle --style lines,curves,tubes");
}

static void paint_door(const Printed *book, uint32_t page, uint32_t door, Color color)
{
    const Figure *figure = find_figure(book, page, 0);
    const Raster *raster = book->rasters->pdata[page - 1];
    Point middle = read_maze_doorway(figure, door).middle;
    g_autoptr(cairo_t) cr = cairo_create(raster->image);
    cairo_scale(cr, raster->scale, raster->scale);
    cairo_set_source_rgb(cr, color.red, color.green, color.blue);
    cairo_arc(cr, middle.x, middle.y, figure_open_width(figure) / 4, 0, 2 * G_PI);
    cairo_fill(cr);
    cairo_surface_flush(raster->image);
}

static void the_reader_notices_one_wrong_mark(void **state)
{
    enum { PUZZLE = 1, KEY = 2 };
    const Color red = {1, 0, 0};
    const struct {
        uint32_t page;
        Door door;
        Color paint;
        const char *fault;
    } cases[] = {
        {PUZZLE, DOOR_SHUT, WHITE, "a loop"},
        {PUZZLE, DOOR_OPEN, BLACK, "a cell out of reach"},
        {PUZZLE, DOOR_ON_WAY, red, "a solution on the puzzle"},
        {KEY, DOOR_SHUT, WHITE, "other walls in the key"},
        {KEY, DOOR_OPEN, red, "a line that is not the solution"},
        {KEY, DOOR_ON_WAY, WHITE, "a line that is not the solution"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Printed) book = print("--size 10x10 --algorithm kruskal --paper a5");
        assert_string_equal(fault_of(&book, 0), "");
        g_autoptr(ReadMaze) key = read_on(&book, KEY, 0);
        uint32_t door = 0;
        while (key->doors[door] != cases[i].door) {
            door++;
        }
        paint_door(&book, cases[i].page, door, cases[i].paint);
        assert_string_equal(fault_of(&book, 0), cases[i].fault);
    }
}

static void the_plan_reports_the_length_of_the_printed_line(void **state)
{
    const char *settings =
        "--count 4 --per-page 4 --grid square,hex,triangle,circle --difficulty 4";
    g_auto(Printed) book = print(settings);
    g_autoptr(JsonObject) plan = plan_book("%s", settings);
    for (uint32_t i = 0; i < planned_count(plan); i++) {
        g_autoptr(ReadMaze) key = read_on(&book, planned_number(plan, i, "answer_page"), i);
        assert_int_equal(read_maze_count(key, DOOR_ON_WAY),
                         planned_number(plan, i, "solution_length") + 1);
    }
}

static Marks marks_of(const char *settings, const char *answers, uint32_t page)
{
    build_book("%s --answers %s", settings, answers);
    g_auto(qpdf_data) pdf = objects_open("book.pdf");
    assert_int_equal(objects_inventory(pdf).images, 0);
    return marks_on_page(pdf, page);
}

static void pages_are_vectors_and_hide_no_solution(void **state)
{
    static const char *const kinds[] = {"--grid square",  "--grid circle --style curves",
                                        "--weave 50%",    "--reveal heart",
                                        "--markers none", "--lesson 'count 1..20'"};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        Marks puzzle = marks_of(kinds[i], "end", 1);
        assert_int_equal(puzzle.hues, 0);
        assert_int_equal(puzzle.segments, marks_of(kinds[i], "none", 1).segments);
        assert_true(marks_of(kinds[i], "end", 2).hues > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_algorithm_grid_and_style_is_perfect_on_paper),
        TEST(small_keys_have_the_walls_of_their_puzzles),
        TEST(shapes_and_bridges_are_perfect_on_paper),
        TEST(so_are_bridges_among_hexagons_and_rings),
        TEST(the_key_of_a_maze_with_loops_is_a_shortest_way),
        TEST(a_way_to_the_middle_ends_in_its_clearing_or_at_its_star),
        TEST(the_reader_notices_one_wrong_mark),
        TEST(the_plan_reports_the_length_of_the_printed_line),
        TEST(pages_are_vectors_and_hide_no_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
