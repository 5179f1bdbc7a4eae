#include "media/cairo_cleanup.h"
#include "output/print_finish.h"
#include "output/print_finish_content.h"
#include "support/test.h"

#include <cairo-pdf.h>
#include <mazebook/error.h>
#include <poppler.h>
#include <string.h>

enum { WIDTH = 200, HEIGHT = 300, SWATCH = 20 };

static const PrintFinish GRAY = {.gray = true};
static const PrintFinish SHOP = {
    .shop = true,
    .odd_trim = {0, 9, 191, 280},
    .even_trim = {9.5, 9, 190.5, 280},
};

static cairo_status_t append_bytes(void *array, const unsigned char *bytes, unsigned int length)
{
    g_byte_array_append(array, bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static void fill_swatch(cairo_t *cr, int place)
{
    cairo_rectangle(cr, place * SWATCH, 0, SWATCH, SWATCH);
    cairo_fill(cr);
}

/* Takes over the source. */
static cairo_surface_t *wrap_in_form(cairo_surface_t *source)
{
    cairo_surface_t *form = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, WIDTH, HEIGHT});
    g_autoptr(cairo_t) cr = cairo_create(form);
    if (source != NULL) {
        cairo_set_source_surface(cr, source, 0, 0);
        cairo_paint(cr);
        cairo_surface_destroy(source);
    }
    return form;
}

static void draw_green_in_a_nested_form(cairo_t *cr, int place)
{
    cairo_surface_t *inner = wrap_in_form(NULL);
    g_autoptr(cairo_t) inner_cr = cairo_create(inner);
    cairo_set_source_rgb(inner_cr, 0, 1, 0);
    cairo_set_line_width(inner_cr, SWATCH);
    cairo_move_to(inner_cr, (place + 0.5) * SWATCH, 0);
    cairo_rel_line_to(inner_cr, 0, SWATCH);
    cairo_stroke(inner_cr);
    g_autoptr(cairo_surface_t) outer = wrap_in_form(inner);
    cairo_set_source_surface(cr, outer, 0, 0);
    cairo_paint(cr);
}

static void draw_blue_image(cairo_t *cr, int place)
{
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, SWATCH, SWATCH);
    g_autoptr(cairo_t) image_cr = cairo_create(image);
    cairo_set_source_rgb(image_cr, 0, 0, 1);
    cairo_paint(image_cr);
    cairo_set_source_surface(cr, image, place * SWATCH, 0);
    cairo_paint(cr);
}

static void draw_yellow_gradient(cairo_t *cr, int place)
{
    cairo_pattern_t *gradient = cairo_pattern_create_linear(0, 0, 0, HEIGHT);
    cairo_pattern_add_color_stop_rgb(gradient, 0, 1, 1, 0);
    cairo_pattern_add_color_stop_rgb(gradient, 0.5, 1, 1, 0);
    cairo_pattern_add_color_stop_rgb(gradient, 1, 1, 0, 0);
    cairo_set_source(cr, gradient);
    cairo_pattern_destroy(gradient);
    fill_swatch(cr, place);
}

/* A row of swatches: black, red, green, blue and yellow, each colored in another way. */
static void draw_page(cairo_t *cr)
{
    cairo_tag_begin(cr, "Figure", NULL);
    cairo_tag_begin(cr, CAIRO_TAG_LINK, "page=1");
    cairo_set_source_rgb(cr, 0, 0, 0);
    fill_swatch(cr, 0);
    cairo_tag_end(cr, CAIRO_TAG_LINK);
    cairo_tag_end(cr, "Figure");
    cairo_set_source_rgb(cr, 1, 0, 0);
    fill_swatch(cr, 1);
    draw_green_in_a_nested_form(cr, 2);
    draw_blue_image(cr, 3);
    draw_yellow_gradient(cr, 4);
    cairo_show_page(cr);
}

static GBytes *make_book(int page_count)
{
    GByteArray *bytes = g_byte_array_new();
    g_autoptr(cairo_surface_t) pdf =
        cairo_pdf_surface_create_for_stream(append_bytes, bytes, WIDTH, HEIGHT);
    g_autoptr(cairo_t) cr = cairo_create(pdf);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, "Private title");
    cairo_pdf_surface_set_page_label(pdf, "iv");
    cairo_pdf_surface_add_outline(pdf, CAIRO_PDF_OUTLINE_ROOT, "Chapter", "page=1", 0);
    for (int page = 0; page < page_count; page++) {
        draw_page(cr);
    }
    cairo_surface_finish(pdf);
    return g_byte_array_free_to_bytes(bytes);
}

static GBytes *apply(PrintFinish finish, GBytes *book)
{
    g_autoptr(GError) error = NULL;
    GBytes *finished = print_finish_apply(&finish, book, &error);
    assert_no_error(error);
    return finished;
}

static void run(const char *command)
{
    g_autofree char *output = NULL;
    int status = -1;
    assert_true(g_spawn_command_line_sync(command, &output, NULL, &status, NULL));
    assert_int_equal(status, 0);
}

/* Checks a finished book of two pages, and returns it as one line, with its streams unpacked. */
static char *finish_as_text(PrintFinish finish)
{
    g_autoptr(GBytes) book = make_book(2);
    g_autoptr(GBytes) finished = apply(finish, book);
    assert_true(g_file_set_contents("book.pdf", g_bytes_get_data(finished, NULL),
                                    (gssize)g_bytes_get_size(finished), NULL));
    run("qpdf --check book.pdf");
    run("qpdf --stream-data=uncompress book.pdf plain.pdf");
    g_autoptr(GBytes) plain = read_file("plain.pdf");
    char *text = g_utf8_make_valid(g_bytes_get_data(plain, NULL), (gssize)g_bytes_get_size(plain));
    return g_strdelimit(text, "\n", ' ');
}

static void assert_rewritten(const char *before, const char *after)
{
    g_autoptr(GBytes) content = g_bytes_new(before, strlen(before));
    g_autoptr(GBytes) gray = content_to_gray(content);
    g_autofree char *text = gray ? g_strndup(g_bytes_get_data(gray, NULL), g_bytes_get_size(gray))
                                 : g_strdup("unchanged");
    assert_string_equal(text, after);
}

static void fills_and_strokes_take_the_luminance_of_their_color(void **state)
{
    assert_rewritten("0 0 0 rg 1 1 1 RG", "0 g 1 G");
    assert_rewritten("q\n1 0 0 rg /a0 gs\n0.5 0.5 0.5 RG\nQ", "q\n0.3 g /a0 gs\n0.5 G\nQ");
    assert_rewritten("0 0 0.0001 rg", "0 g");
}

static void text_that_looks_like_a_color_is_left_alone(void **state)
{
    assert_rewritten("(1 0 0 rg )Tj /rg gs", "unchanged");
    assert_rewritten("(\\) 1 0 0 rg (nested) 0 1 0 RG \\\\)Tj 0 0 1 rg",
                     "(\\) 1 0 0 rg (nested) 0 1 0 RG \\\\)Tj 0.11 g");
}

static void a_gray_book_has_no_rgb_left(void **state)
{
    g_autofree char *text = finish_as_text(GRAY);

    assert_null(strstr(text, "DeviceRGB"));
    assert_null(strstr(text, " rg "));
    assert_null(strstr(text, " RG "));
    assert_contains(text, " 0 g ");
    assert_contains(text, " 0.59 G ");
    assert_contains(text, "Private title");
}

static void a_gray_book_shows_each_color_as_its_luminance(void **state)
{
    g_autoptr(GBytes) book = make_book(1);
    g_autoptr(GBytes) finished = apply(GRAY, book);
    PopplerDocument *document = poppler_document_new_from_bytes(finished, NULL, NULL);
    PopplerPage *page = poppler_document_get_page(document, 0);
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    g_autoptr(cairo_t) cr = cairo_create(image);
    poppler_page_render_for_printing(page, cr);
    g_object_unref(page);
    g_object_unref(document);

    const uint32_t levels[] = {0, 76, 150, 28, 227};
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    for (size_t place = 0; place < G_N_ELEMENTS(levels); place++) {
        uint32_t color = pixels[(WIDTH + 1) * SWATCH / 2 + place * SWATCH] & 0xffffff;
        assert_int_equal(color, (color & 0xff) * 0x010101);
        assert_in_range((color & 0xff) + 1, levels[place], levels[place] + 2);
    }
}

static void odd_and_even_pages_get_their_own_trim(void **state)
{
    g_autofree char *text = finish_as_text(SHOP);
    g_auto(GStrv) pages = g_strsplit(text, "/BleedBox [ 0 0 200 300 ]", -1);

    assert_int_equal(g_strv_length(pages), 3);
    assert_contains(pages[1], "/TrimBox [ 0 11 191 291 ]");
    assert_contains(pages[2], "/TrimBox [ 9.5 11 200 291 ]");
}

static void a_shop_gets_the_colors_but_no_groups_links_or_metadata(void **state)
{
    const char *const extras[] = {"/Group",  "/Info",   "Private title", "/Outlines",
                                  "Chapter", "/Annots", "/PageLabels",   "/StructTreeRoot"};
    g_autofree char *untouched = finish_as_text((PrintFinish){0});
    g_autofree char *text = finish_as_text(SHOP);

    for (size_t i = 0; i < G_N_ELEMENTS(extras); i++) {
        assert_contains(untouched, extras[i]);
        assert_null(strstr(text, extras[i]));
    }
    assert_contains(text, "1 0 0 rg");
}

static void the_bytes_do_not_depend_on_the_run_or_the_threads(void **state)
{
    g_autoptr(GBytes) book = make_book(40);
    PrintFinish finish = SHOP;
    finish.gray = true;
    g_autoptr(GBytes) alone = apply(finish, book);
    finish.threads = 4;
    g_autoptr(GBytes) together = apply(finish, book);

    assert_true(g_bytes_equal(alone, together));
}

static void a_pdf_that_is_cut_short_is_a_failure(void **state)
{
    g_autoptr(GBytes) book = make_book(1);
    g_autoptr(GBytes) half = g_bytes_new_from_bytes(book, 0, g_bytes_get_size(book) / 2);
    g_autoptr(GError) error = NULL;

    assert_null(print_finish_apply(&GRAY, half, &error));
    assert_true(g_error_matches(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_FAILED));
}

static void a_damaged_page_is_a_failure_and_not_left_in_color(void **state)
{
    g_autoptr(GByteArray) bytes = g_bytes_unref_to_array(make_book(40));
    char *stream = memmem(bytes->data, bytes->len, "stream\n", strlen("stream\n"));
    stream[strlen("stream\n")] = '?';
    g_autoptr(GBytes) damaged = g_bytes_new(bytes->data, bytes->len);
    g_autoptr(GError) error = NULL;

    assert_null(print_finish_apply(&(PrintFinish){.gray = true, .threads = 2}, damaged, &error));
    assert_contains(error->message, "damaged");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(fills_and_strokes_take_the_luminance_of_their_color),
        TEST(text_that_looks_like_a_color_is_left_alone),
        TEST(a_gray_book_has_no_rgb_left),
        TEST(a_gray_book_shows_each_color_as_its_luminance),
        TEST(odd_and_even_pages_get_their_own_trim),
        TEST(a_shop_gets_the_colors_but_no_groups_links_or_metadata),
        TEST(the_bytes_do_not_depend_on_the_run_or_the_threads),
        TEST(a_pdf_that_is_cut_short_is_a_failure),
        TEST(a_damaged_page_is_a_failure_and_not_left_in_color),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
