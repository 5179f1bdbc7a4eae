#include "support/book.h"
#include "support/raster.h"

#define SVG(body) "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>" body "</svg>"
#define RED_DISC "<circle cx='50' cy='50' r='30' fill='red'/>"

static Raster *look_at(const char *path)
{
    g_autoptr(Pdf) pdf = pages_open(path);
    return raster_of_page(pdf, 1, 72);
}

/* The box round all that is pure red. */
static Rect find_red(const Raster *raster)
{
    Rect box = {0};
    for (int y = 0; y < raster->height; y++) {
        for (int x = 0; x < raster->width; x++) {
            Pixel pixel = raster_at(raster, (Point){x + 0.5, y + 0.5});
            if (pixel.red > 240 && pixel.green < 20) {
                box = box.width > 0 ? rect_union(box, (Rect){x, y, 1, 1}) : (Rect){x, y, 1, 1};
            }
        }
    }
    return box;
}

static void a_clear_cover_picture_lies_on_the_cover_at_a_shop_too(void **state)
{
    write_file("disc.svg", SVG(RED_DISC));
    build_book("--count 30 --title T --printer kdp --cover yes --cover-image disc.svg");
    g_autoptr(Raster) cover = look_at("book-cover.pdf");
    Rect disc = find_red(cover);
    assert_true(disc.width > 100);
    assert_in_range(raster_at(cover, (Point){disc.x, disc.y}).red, 0, 100);
}

static void a_frame_keeps_its_proportions_and_may_have_a_cream_middle(void **state)
{
    write_file("frame.svg",
               SVG("<rect x='4' y='4' width='92' height='92' fill='#fdf3d8' stroke='teal'/>"
                   "<circle cx='7' cy='7' r='6' fill='red'/>"));
    build_book("--count 1 --frame frame.svg");
    g_autoptr(Raster) page = look_at("book.pdf");
    Rect circle = find_red(page);
    assert_true(circle.width > 30);
    assert_float_equal(circle.width, circle.height, 2);
}

static void a_coarse_picture_inside_an_svg_is_noted(void **state)
{
    g_autoptr(GBytes) png = read_file(SOURCE_DIR "/tests/media/data/palette.png");
    assert_true(g_file_set_contents("a.png", g_bytes_get_data(png, NULL),
                                    (gssize)g_bytes_get_size(png), NULL));
    write_file("cover.svg", SVG("<image href='a.png' width='100' height='100'/>"));
    g_autofree char *summary =
        build_summary("--count 1 --title T --cover yes --cover-image cover.svg");
    assert_contains(summary, "cover.svg is under 300 dpi");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_clear_cover_picture_lies_on_the_cover_at_a_shop_too),
        TEST(a_frame_keeps_its_proportions_and_may_have_a_cream_middle),
        TEST(a_coarse_picture_inside_an_svg_is_noted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
