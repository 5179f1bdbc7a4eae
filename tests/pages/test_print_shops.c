#include "base/units.h"
#include "media/cairo_cleanup.h"
#include "support/book.h"
#include "support/pdf_marks.h"
#include "support/shop_rules.h"

#include <fontconfig/fontconfig.h>

static const Size TRIM = {6 * INCH, 9 * INCH};
static const char *const PRINTERS[] = {"kdp", "lulu", "ingram"};

/* An italic f or j reaches far out of its box, on both sides. */
static const char BOOK[] =
    "title = fjords of fluff, jiffy jaffas of Jeff and a far too long tale of a giraffe on a "
    "cliff\n"
    "subtitle = just enough stuff to fill half of a shelf\nauthor = Jeff Wolff\n"
    "copyright = 2027 Jeff Wolff\npaper = 6x9in\nanswers-per-page = 9\nmarkers = words\n"
    "[chapter jiffy jumps off a cliff, for half of a layout of fluff and a whiff of a sniff]\n"
    "intro = f\ncount = 8\nper-page = 4\nsize = 8\ngrid = square, hex, triangle, circle\n"
    "style = lines, curves, tubes\nends = random\n"
    "[chapter Filling]\nsize = 5x4\n";

static char *find_italic_font(void)
{
    FcPattern *wanted = FcNameParse((const FcChar8 *)"Noto Serif:style=Italic");
    FcObjectSet *parts = FcObjectSetBuild(FC_FILE, NULL);
    FcFontSet *fonts = FcFontList(NULL, wanted, parts);
    FcChar8 *file = NULL;
    assert_true(fonts->nfont > 0);
    FcPatternGetString(fonts->fonts[0], FC_FILE, 0, &file);
    char *path = g_strdup((const char *)file);
    FcFontSetDestroy(fonts);
    FcObjectSetDestroy(parts);
    FcPatternDestroy(wanted);
    return path;
}

/* The first pages and the last hold every kind of page, and those of mazes on both hands. */
static void assert_fit_for_shop(const ShopOrder *order, uint32_t first_pages, uint32_t last_pages)
{
    assert_no_fault(shop_fault_in_marks("book.pdf", order->is_gray));
    assert_no_fault(shop_fault_in_boxes(order, "book.pdf"));
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    for (uint32_t page = 1; page <= pages_count(pdf); page++) {
        if (page <= first_pages || page + last_pages > pages_count(pdf)) {
            assert_no_fault(shop_fault_in_margins(order, pdf, page));
        }
    }
}

static void each_shop_keeps_its_least_margins_on_both_sides_of_a_gutter_step(void **state)
{
    g_autofree char *font = find_italic_font();
    write_file("book.ini", BOOK);
    for (size_t i = 0; i < 4 * G_N_ELEMENTS(PRINTERS); i++) {
        ShopOrder order = {PRINTERS[i / 4], TRIM, .has_bleed = i % 2 == 1, .is_gray = true};
        uint32_t pages = i % 4 < 2 ? 150 : 152;
        build_book("book.ini --printer %s --bleed %s --pages %u --margin %gpt --font '%s'",
                   order.printer, order.has_bleed ? "yes" : "no", pages, shop_least_margin(&order),
                   font);
        g_autoptr(Pdf) pdf = pages_open("book.pdf");
        assert_int_equal(pages_count(pdf), pages);
        assert_fit_for_shop(&order, 11, 4);
    }
}

static void write_see_through_picture(const char *path)
{
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 40, 40);
    g_autoptr(cairo_t) cr = cairo_create(image);
    cairo_set_source_rgba(cr, 0.9, 0.2, 0.1, 0.6);
    cairo_arc(cr, 20, 20, 18, 0, 2 * G_PI);
    cairo_fill(cr);
    assert_int_equal(cairo_surface_write_to_png(image, path), CAIRO_STATUS_SUCCESS);
}

static void every_kind_of_maze_and_picture_keeps_the_rules(void **state)
{
    write_see_through_picture("ball.png");
    write_file("book.ini",
               "title = Kinds\nprinter = kdp\npaper = 6x9in\nmargin = 0.25in\npages = 26\n"
               "front-matter = title, how-to-play\nper-page = 2\n"
               "[chapter A]\ncount = 2\nweave = 60%\ngrid = square, hex\nmarkers = dots\n"
               "[chapter B]\ncount = 2\nshape = owl, text:AB\ncorridor = 2mm\nstyle = lines\n"
               "[chapter C]\ncount = 2\nreveal = heart\ncorridor = 2mm\n"
               "[chapter D]\ncount = 2\nper-page = 1\nlesson = count 1..12\n"
               "[chapter E]\ncount = 2\nstart-image = ball.png\nends = center\ngrid = circle\n"
               "[chapter F]\ncount = 2\nmarkers = none\nbraid = 50%\nsize = 50x30\n"
               "[chapter G]\nper-page = 12\nsize = 4x4\n");
    build_book("book.ini");
    assert_fit_for_shop(&(ShopOrder){"kdp", TRIM, .is_gray = true}, 26, 0);
    build_book("book.ini --stock premium");
    assert_fit_for_shop(&(ShopOrder){"kdp", TRIM, .is_gray = false}, 0, 0);
    g_autofree char *fault = shop_fault_in_marks("book.pdf", true);
    assert_contains(fault, "RGB");
}

static void markers_at_the_corners_of_a_wide_maze_stay_out_of_the_margins(void **state)
{
    static const char *const books[] = {"--grid hex --size 30x8",
                                        "--grid hex --size 20x8 --markers dots",
                                        "--size 70x8 --text-size 18pt"};
    for (size_t i = 0; i < G_N_ELEMENTS(books); i++) {
        build_book("--printer kdp --paper 6x9in --margin 0.25in --pages 24 %s", books[i]);
        assert_fit_for_shop(&(ShopOrder){"kdp", TRIM, .is_gray = true}, 2, 3);
    }
}

/* The measure itself: a book for home breaks these rules, and is seen to. */
static void the_checks_turn_down_a_book_made_for_home(void **state)
{
    build_book("--paper 6x9in --margin 0.2in --size 30x45 --count 4 --answers-per-page 4");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    g_autofree char *margins = shop_fault_in_margins(&(ShopOrder){.printer = "kdp", TRIM}, pdf, 1);
    assert_contains(margins, "into a margin");
    g_autofree char *lines = shop_fault_in_marks("book.pdf", false);
    assert_contains(lines, "page 5 of book.pdf has lines of 0.");
    g_auto(qpdf_data) objects = objects_open("book.pdf");
    assert_in_range(marks_on_page(objects, 1).smallest_type, 5, 8);
    assert_true(marks_on_page(objects, 5).rgb_colors > 0);
    Inventory found = objects_inventory(objects);
    assert_true(found.fonts > 0 && found.extras > 0);

    write_file("haze.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                           "<circle r='9' opacity='0.5'/></svg>");
    build_book("--start-image haze.svg");
    g_auto(qpdf_data) hazy = objects_open("book.pdf");
    assert_true(objects_inventory(hazy).transparencies > 0);
}

static void a_frame_bleeds_off_the_page_but_leaves_ingram_a_bare_spine(void **state)
{
    write_file("frame.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 60 90'>"
                            "<path fill='teal' fill-rule='evenodd' d='M0 0h60v90H0zM7 7h46v76H7z'/>"
                            "</svg>");
    for (size_t i = 0; i < G_N_ELEMENTS(PRINTERS); i++) {
        build_book("--printer %s --paper 6x9in --bleed yes --frame frame.svg --pages 32 --size 4x4",
                   PRINTERS[i]);
        assert_no_fault(shop_fault_in_marks("book.pdf", true));
        g_autoptr(Pdf) pdf = pages_open("book.pdf");
        double bare = g_str_equal(PRINTERS[i], "ingram") ? 0.125 * INCH : 0;
        for (uint32_t page = 1; page <= 2; page++) {
            g_autoptr(Raster) raster = raster_of_page(pdf, page, 72);
            Rect ink = raster_ink_box(raster);
            Size sheet = page_size(pdf, page);
            double gaps[] = {sheet.width - rect_right(ink), ink.x};
            assert_float_equal(ink.height, sheet.height, 0.01);
            assert_float_equal(gaps[1 - page % 2], 0, 0.01);
            assert_in_range(gaps[page % 2], bare, bare * 1.2);
        }
    }
}

static void a_cover_has_the_size_that_its_pages_and_stock_give(void **state)
{
    const struct {
        const char *settings;
        double spine;
        bool has_spine_text;
    } covers[] = {
        {"--printer kdp --pages 78", 78 * 0.002252, false},
        {"--printer kdp --pages 150 --stock cream", 150 * 0.0025, true},
        {"--printer kdp --pages 152 --stock premium", 152 * 0.002347, true},
        {"--printer lulu --pages 80", 80 / 444.0 + 0.06, false},
        {"--printer ingram --pages 48 --spine 0.31in", 0.31, true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(covers); i++) {
        g_autofree char *words = g_strconcat(covers[i].settings,
                                             " --paper 6x9in --size 4x4 --cover yes --title Fjords "
                                             "--author Jeff --blurb 'Words for the back.'",
                                             NULL);
        g_autofree char *summary = build_summary(words);
        assert_int_equal(strstr(summary, "left plain") == NULL, covers[i].has_spine_text);
        assert_no_fault(shop_fault_in_marks("book-cover.pdf", false));
        g_autoptr(Pdf) pdf = pages_open("book-cover.pdf");
        assert_int_equal(pages_count(pdf), 1);
        Rect spine = {6.125 * INCH, 0, covers[i].spine * INCH, 9.25 * INCH};
        assert_float_equal(page_size(pdf, 1).width, 2 * spine.x + spine.width, 0.01);
        assert_float_equal(page_size(pdf, 1).height, spine.height, 0.01);
        g_autofree char *on_spine = page_text_in(pdf, 1, spine);
        assert_int_equal(strlen(on_spine) > 1, covers[i].has_spine_text);
        g_autofree char *on_back = page_text_in(pdf, 1, (Rect){0, 0, spine.x, spine.height});
        assert_contains(on_back, "Words for the back.");
        Rect barcode = {spine.x - 2.25 * INCH, 7.675 * INCH, 2 * INCH, 1.2 * INCH};
        g_autoptr(Raster) raster = raster_of_page(pdf, 1, 36);
        assert_true(raster_colored_area(raster) > 6 * 9 * INCH * INCH / 2);
        assert_int_equal(raster_is_even(raster, rect_shrink(barcode, 3)),
                         strstr(words, "lulu") == NULL);
    }
}

static void empty_pages_come_two_in_a_row_at_most_and_ingram_ends_on_one(void **state)
{
    static const char *const books[] = {"--pages 24", "--count 15 --one-sided yes --answers none",
                                        "--count 20 --answers none", "--count 9 --answers back"};
    for (size_t i = 0; i < G_N_ELEMENTS(books); i++) {
        build_book("--printer ingram --paper 6x9in --size 4x4 --title T %s", books[i]);
        g_auto(qpdf_data) pdf = objects_open("book.pdf");
        uint32_t run = 0;
        for (uint32_t page = 1; page <= (uint32_t)qpdf_get_num_pages(pdf); page++) {
            Marks marks = marks_on_page(pdf, page);
            run = isinf(marks.smallest_type) && marks.segments == 0 ? run + 1 : 0;
            assert_in_range(run, 0, 2);
        }
        assert_in_range(run, 1, 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_shop_keeps_its_least_margins_on_both_sides_of_a_gutter_step),
        TEST(every_kind_of_maze_and_picture_keeps_the_rules),
        TEST(markers_at_the_corners_of_a_wide_maze_stay_out_of_the_margins),
        TEST(the_checks_turn_down_a_book_made_for_home),
        TEST(a_frame_bleeds_off_the_page_but_leaves_ingram_a_bare_spine),
        TEST(a_cover_has_the_size_that_its_pages_and_stock_give),
        TEST(empty_pages_come_two_in_a_row_at_most_and_ingram_ends_on_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
