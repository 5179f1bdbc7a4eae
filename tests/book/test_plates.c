/* Mazes as files of their own: `export`, and `maze ID`. */
#include "support/book.h"
#include "support/raster.h"

#include <librsvg/rsvg.h>
#include <png.h>

static void export(const char *settings, const char *format, unsigned dpi)
{
    g_autoptr(MazebookRequest) request = request_new(settings);
    g_autoptr(GError) error = NULL;
    expect_report(mazebook_export(request, format, dpi, "out", &error), &error);
}

static uint32_t recorded_dpi(const char *path)
{
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_read_info(png, info);
    uint32_t dpi = png_get_pixels_per_inch(png, info);
    png_destroy_read_struct(&png, &info, NULL);
    assert_int_equal(fclose(file), 0);
    return dpi;
}

static Size svg_size(const char *path)
{
    RsvgHandle *svg = rsvg_handle_new_from_file(path, NULL);
    assert_non_null(svg);
    rsvg_handle_set_dpi(svg, 72);
    Size size;
    assert_true(rsvg_handle_get_intrinsic_size_in_pixels(svg, &size.width, &size.height));
    g_object_unref(svg);
    return size;
}

static void every_format_gives_a_puzzle_and_a_solution_of_one_size(void **state)
{
    const char *settings = "--count 2 --per-page 4 --size 8x8 --grid square,circle";
    export(settings, "pdf", 0);
    export(settings, "svg", 0);
    export(settings, "png", 144);
    assert_int_equal(count_files("out"), 12);
    for (uint32_t i = 0; i < 4; i++) {
        g_autofree char *stem =
            g_strdup_printf("out/maze-00%u%s.", i / 2 + 1, i % 2 == 1 ? "-solution" : "");
        g_autofree char *pdf_path = g_strconcat(stem, "pdf", NULL);
        g_autofree char *svg_path = g_strconcat(stem, "svg", NULL);
        g_autofree char *png_path = g_strconcat(stem, "png", NULL);
        g_autoptr(Pdf) pdf = pages_open(pdf_path);
        g_autoptr(Raster) page = raster_of_page(pdf, 1, 144);
        g_autoptr(Raster) png = raster_of_png(png_path, 144);
        Size size = page_size(pdf, 1);
        assert_int_equal(recorded_dpi(png_path), 144);
        assert_float_equal(png->width, 2 * size.width, 1);
        assert_float_equal(svg_size(svg_path).width, size.width, 1);
        assert_float_equal(svg_size(svg_path).height, size.height, 1);
        assert_int_equal(raster_colored_area(png) > 0, i % 2 == 1);
        assert_float_equal(raster_colored_area(png), raster_colored_area(page),
                           0.05 * raster_colored_area(page));
        Rect ink = raster_ink_box(png);
        assert_in_range(-rect_overrun(ink, (Rect){0, 0, size.width, size.height}), 1, 3);
    }
}

static void a_png_has_300_dpi_unless_told_and_bad_options_write_nothing(void **state)
{
    g_autoptr(MazebookRequest) request = request_new("--size 4x4 --paper 3x3in");
    g_autoptr(GError) error = NULL;
    expect_refusal(mazebook_export(request, "gif", 0, "out", &error), &error, "png, svg or pdf");
    expect_refusal(mazebook_export(request, "svg", 300, "out", &error), &error, "has no pixels");
    expect_refusal(mazebook_export(request, "png", 9999, "out", &error), &error, "30 to 2400");
    expect_refusal(mazebook_export(request, "png", 0, NULL, &error), &error, "name the folder");
    assert_int_equal(count_files("."), 0);
    expect_report(mazebook_export(request, "png", 0, "out", &error), &error);
    assert_int_equal(recorded_dpi("out/maze-001.png"), 300);
}

static MazebookReport *reprint(const char *id, const char *settings, const char *path,
                               GError **error)
{
    g_autoptr(MazebookRequest) request = request_as_typed(settings);
    return mazebook_maze(request, id, true, path, error);
}

/* The share of places at which two drawings differ, once their ink is brought to one size. */
static double difference(const Raster *one, const Raster *other)
{
    enum { SIDE = 211 };
    const Raster *rasters[] = {one, other};
    const Rect boxes[] = {raster_ink_box(one), raster_ink_box(other)};
    uint32_t count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        div_t place = div(i, SIDE);
        bool is_dark[2];
        for (int j = 0; j < 2; j++) {
            Point at = {boxes[j].x + boxes[j].width * (place.rem + 0.5) / SIDE,
                        boxes[j].y + boxes[j].height * (place.quot + 0.5) / SIDE};
            is_dark[j] = raster_at(rasters[j], at).blue < 200;
        }
        count += is_dark[0] != is_dark[1];
    }
    return (double)count / (SIDE * SIDE);
}

static void a_printed_id_gives_its_maze_and_key_again(void **state)
{
    static const char *const kinds[] = {"--size 14x14",
                                        "--size 7 --grid circle --style curves --ends center",
                                        "--size 14x14 --grid hex --algorithm prim --braid 30%",
                                        "--size 14x14 --weave 50%",
                                        "--difficulty 4 --algorithm wilson",
                                        "--shape heart"};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autofree char *settings =
            g_strdup_printf("%s --count 2 --paper 4x4in --markers none", kinds[i]);
        export(settings, "png", 0);
        g_autoptr(JsonObject) plan = plan_book("%s", settings);
        g_autofree char *id = g_ascii_strdown(planned_text(plan, 0, "id"), -1);
        g_autoptr(GError) error = NULL;
        expect_report(reprint(id, "--paper 4x4in --markers none", "again.png", &error), &error);
        g_autoptr(Raster) again = raster_of_png("again.png", 300);
        g_autoptr(Raster) same = raster_of_png("out/maze-001-solution.png", 300);
        g_autoptr(Raster) other = raster_of_png("out/maze-002-solution.png", 300);
        assert_true(4 * difference(again, same) < difference(again, other));
    }
}

static void a_reprint_bears_its_id_and_refuses_what_it_cannot_honor(void **state)
{
    g_autoptr(JsonObject) plan = plan_book("--lesson 'count 1..20'");
    g_autofree char *id = g_strdup(planned_text(plan, 0, "id"));
    g_autoptr(GError) error = NULL;
    const char *const cases[][2] = {
        {"", "give it again"},
        {"--lesson 'count 1..21'", "another lesson"},
        {"--shape cat", "this maze has none"},
        {"--lesson 'count 1..20' --wall 1in", "too thick"},
        {"--lesson 'count 1..20' --count 3", "count"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        expect_refusal(reprint(id, cases[i][0], "again.pdf", &error), &error, cases[i][1]);
    }
    assert_int_equal(count_files("."), 0);
    expect_report(reprint(id, "--lesson 'count 1..20' --paper a4", "again.pdf", &error), &error);
    g_autoptr(Pdf) pdf = pages_open("again.pdf");
    assert_float_equal(page_size(pdf, 1).width, 595.276, 0.001);
    assert_page_says(pdf, 1, "%s", id);
    assert_page_says(pdf, 1, " 19 ");
    assert_page_says(pdf, 1, "Count from 1 to 20");
    id[2] = id[2] == '2' ? '3' : '2';
    expect_refusal(reprint(id, "--lesson 'count 1..20'", "typo.pdf", &error), &error, "ID");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_format_gives_a_puzzle_and_a_solution_of_one_size),
        TEST(a_png_has_300_dpi_unless_told_and_bad_options_write_nothing),
        TEST(a_printed_id_gives_its_maze_and_key_again),
        TEST(a_reprint_bears_its_id_and_refuses_what_it_cannot_honor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
