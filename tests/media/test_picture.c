/* Every test picture is twice as wide as high, with a red top left quarter. The rest is blue, or
 * clear in the SVGs and in transparent.png. */
#include "media/cairo_cleanup.h"
#include "media/picture.h"
#include "output/file_set.h"
#include "output/pdf_writer.h"
#include "support/test.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <lcms2.h>
#include <libdeflate.h>
#include <mazebook/error.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define DATA(name) SOURCE_DIR "/tests/media/data/" name
#define SVG(attributes, body)                                                                      \
    "<svg xmlns='http://www.w3.org/2000/svg' " attributes ">" body "</svg>"
#define VIEW_BOX "viewBox='0 0 32 16'"
#define RED_QUARTER "<rect width='16' height='8' fill='red'/>"

static const uint32_t RED = 0xffff0000, BLUE = 0xff0000ff, WHITE_PIXEL = 0xffffffff, CLEAR = 0;

typedef enum { TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT } Quarter;

static Picture *load(const char *path, PictureTreatment treatment)
{
    g_autoptr(GError) error = NULL;
    Picture *picture = picture_load(path, treatment, &error);
    assert_no_error(error);
    return picture;
}

static void assert_refused(const char *path, const char *cause)
{
    g_autoptr(GError) error = NULL;
    assert_null(picture_load(path, PICTURE_AS_IS, &error));
    assert_true(g_error_matches(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_INPUT));
    assert_contains(error->message, path);
    assert_contains(error->message, cause);
}

/* Allows for JPEG's losses. */
static void assert_color(cairo_surface_t *image, Quarter quarter, uint32_t expected)
{
    int width = cairo_image_surface_get_width(image);
    int x = width * (quarter % 2 ? 3 : 1) / 4;
    int y = cairo_image_surface_get_height(image) * (quarter / 2 ? 3 : 1) / 4;
    uint32_t pixel = ((const uint32_t *)cairo_image_surface_get_data(image))[y * width + x];
    for (int shift = 0; shift < 32; shift += 8) {
        assert_in_range(ABS((int)(pixel >> shift & 0xff) - (int)(expected >> shift & 0xff)), 0, 4);
    }
}

static cairo_surface_t *draw_to_image(const char *path, PictureTreatment treatment)
{
    g_autoptr(Picture) picture = load(path, treatment);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 64, 64);
    g_autoptr(cairo_t) cr = cairo_create(image);
    picture_draw(picture, cr, (Rect){0, 0, 64, 64}, WHITE);
    return image;
}

static void assert_looks_right(const char *path, uint32_t background)
{
    g_autoptr(Picture) picture = load(path, PICTURE_GRAY);
    g_autoptr(cairo_surface_t) untreated = picture_rasterize(picture, 64);
    assert_int_equal(cairo_image_surface_get_width(untreated), 64);
    assert_int_equal(cairo_image_surface_get_height(untreated), 32);
    assert_color(untreated, TOP_LEFT, RED);
    assert_color(untreated, BOTTOM_RIGHT, background);
    g_autoptr(cairo_surface_t) drawn = draw_to_image(path, PICTURE_AS_IS);
    assert_color(drawn, TOP_LEFT, RED);
    assert_color(drawn, BOTTOM_RIGHT, background);
}

static char *run(const char *command)
{
    char *output = NULL;
    int status = -1;
    assert_true(g_spawn_command_line_sync(command, &output, NULL, &status, NULL));
    assert_int_equal(status, 0);
    return output;
}

/* Draws the picture twice on each of three pages, and returns qpdf's listing of the objects. */
static char *draw_to_pdf(const char *path, PictureTreatment treatment, double inches)
{
    g_autoptr(Assets) assets = assets_new((FontRequest){.language = "en"}, NULL);
    g_autoptr(FileSet) set = file_set_new(NULL, NULL);
    StagedFile *file = file_set_add(set, "book.pdf", NULL);
    g_autoptr(PdfWriter) pdf =
        pdf_writer_new((PdfOptions){.page_count = 3}, assets, staged_file_write, file);
    double width = inches * INCH;
    for (int page = 0; page < 3; page++) {
        g_autoptr(Scene) scene = scene_new((Palette){0});
        scene->area = (Rect){0, 0, 792, 792};
        scene_add(scene, (SceneItem){ITEM_PICTURE, .picture = {path,
                                                               treatment,
                                                               {7 * page, 20, width, width / 2},
                                                               .ground = WHITE}});
        scene_add(scene, (SceneItem){ITEM_PICTURE, .picture = {path,
                                                               treatment,
                                                               {72, 500, width / 3, width / 6},
                                                               .ground = WHITE}});
        assert_true(pdf_writer_add_page(pdf, &scene, 1, scene->area, NULL));
    }
    assert_true(pdf_writer_finish(pdf, NULL, NULL) && staged_file_close(file, NULL) &&
                file_set_commit(set, NULL));
    g_free(run("qpdf --check book.pdf"));
    return run("qpdf --json book.pdf");
}

static unsigned count(const char *text, const char *part)
{
    g_auto(GStrv) pieces = g_strsplit(text, part, -1);
    return g_strv_length(pieces) - 1;
}

static unsigned count_images(const char *listing)
{
    return count(listing, "\"/Subtype\": \"/Image\"");
}

/* Cairo 1.18 also says where there is none. */
static unsigned count_masks(const char *listing)
{
    return count(listing, "\"/SMask\"") - count(listing, "\"/SMask\": \"/None\"");
}

static guint64 image_width(const char *listing)
{
    const char *key = "\"/Width\": ";
    g_auto(GStrv) pieces = g_strsplit(listing, key, 2);
    return g_ascii_strtoull(pieces[1], NULL, 10);
}

static GString *read_string(const char *path)
{
    g_autoptr(GBytes) bytes = read_file(path);
    return g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}

static void write_and_free(const char *path, GString *contents)
{
    assert_true(g_file_set_contents_full(path, contents->str, (gssize)contents->len,
                                         G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL));
    g_string_free(contents, true);
}

/* As a phone writes it: with EXIF, a comment, and more data after the picture's end. */
static void write_photo(const char *path, const char *plain, char orientation)
{
    char metadata[] =
        "\xff\xe1\0\x28"
        "Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0secret"
        "\xff\xfe\0\x08secret";
    *(char *)memchr(metadata, '?', sizeof metadata) = orientation;
    GString *photo = read_string(plain);
    g_string_insert_len(photo, 2, metadata, sizeof metadata - 1);
    write_and_free(path, g_string_append(photo, "secret"));
}

static void every_kind_of_png_and_jpeg_keeps_its_colors(void **state)
{
    assert_looks_right(DATA("palette.png"), BLUE);
    assert_looks_right(DATA("16-bit.png"), BLUE);
    assert_looks_right(DATA("transparent.png"), CLEAR);
    assert_looks_right(DATA("progressive.jpg"), BLUE);
    assert_looks_right(DATA("cmyk.jpg"), BLUE);
}

static void an_svg_is_sized_by_its_size_or_its_view_box_or_its_ink(void **state)
{
    write_file("sized.svg", SVG("width='32' height='16'", RED_QUARTER));
    write_file("metric.svg", SVG("width='20cm' height='10cm' " VIEW_BOX, RED_QUARTER));
    write_file("boxed.svg", SVG(VIEW_BOX, RED_QUARTER));
    write_file("bare.svg", SVG("", RED_QUARTER "<rect x='31' y='15' width='1' height='1'/>"));

    assert_looks_right("sized.svg", CLEAR);
    assert_looks_right("metric.svg", CLEAR);
    assert_looks_right("boxed.svg", CLEAR);
    assert_looks_right("bare.svg", CLEAR);
}

static void the_extension_does_not_matter(void **state)
{
    write_and_free("really-a-jpeg.PNG", read_string(DATA("progressive.jpg")));
    write_file("really-an-svg.jpg", SVG(VIEW_BOX, RED_QUARTER));

    assert_looks_right("really-a-jpeg.PNG", BLUE);
    assert_looks_right("really-an-svg.jpg", CLEAR);
}

static void a_photo_stands_upright_in_all_eight_orientations(void **state)
{
    const Quarter red_quarters[] = {TOP_LEFT, TOP_RIGHT, BOTTOM_RIGHT, BOTTOM_LEFT};
    for (char orientation = 1; orientation <= 8; orientation++) {
        write_photo("photo.jpg", DATA("progressive.jpg"), orientation);
        g_autoptr(Picture) picture = load("photo.jpg", PICTURE_AS_IS);
        g_autoptr(cairo_surface_t) image = draw_to_image("photo.jpg", PICTURE_AS_IS);

        assert_int_equal(picture_get_size(picture).width, orientation <= 4 ? 32 : 16);
        assert_color(image, red_quarters[(orientation - 1) % 4], RED);
    }
}

static void a_photo_is_embedded_as_it_is_but_for_its_metadata(void **state)
{
    write_photo("photo.jpg", DATA("progressive.jpg"), 6);
    g_autofree char *listing = draw_to_pdf("photo.jpg", PICTURE_OPAQUE, 2);
    g_free(run("pdfimages -j -l 1 book.pdf embedded"));

    g_autoptr(GBytes) embedded = read_file("embedded-000.jpg");
    g_autoptr(GBytes) without_metadata = read_file(DATA("progressive.jpg"));
    assert_true(g_bytes_equal(embedded, without_metadata));
    assert_int_equal(count_images(listing), 1);
}

static void a_gray_jpeg_is_embedded_in_a_gray_book(void **state)
{
    g_autofree char *listing = draw_to_pdf(DATA("gray.jpg"), PICTURE_GRAY, 2);
    assert_contains(listing, "/DCTDecode");
    assert_contains(listing, "/DeviceGray");
}

static void a_file_that_is_no_picture_is_refused_by_name(void **state)
{
    write_file("empty.png", "");
    write_file("animation.png", "GIF89a");
    write_file("broken.svg", "<svg><path");
    write_file("flat.svg", SVG("width='0' height='9'", ""));
    assert_int_equal(mkfifo("pipe.png", 0666), 0);

    assert_refused("missing.png", "cannot read");
    assert_refused("pipe.png", "not a file");
    assert_refused("empty.png", "not an SVG, PNG, JPEG or WebP");
    assert_refused("animation.png", "not an SVG, PNG, JPEG or WebP");
    assert_refused("broken.svg", "damaged");
    assert_refused("flat.svg", "no size");
}

static void a_picture_cut_short_anywhere_is_refused(void **state)
{
    const char *const paths[] = {DATA("palette.png"), DATA("gray.jpg"), DATA("progressive.jpg")};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(GBytes) whole = read_file(paths[i]);
        for (size_t length = 4; length < g_bytes_get_size(whole); length++) {
            write_and_free("cut", g_string_new_len(g_bytes_get_data(whole, NULL), (gssize)length));
            assert_refused("cut", "damaged");
        }
    }
}

static void a_huge_picture_is_refused_on_its_header_alone(void **state)
{
    GString *jpeg = read_string(DATA("progressive.jpg"));
    const char *frame = memmem(jpeg->str, jpeg->len, "\xff\xc2", 2);
    g_string_overwrite(jpeg, (gsize)(frame - jpeg->str) + 5, "\x27\x10\x27\x11");
    write_and_free("huge.jpg", jpeg);

    assert_refused("huge.jpg", "10001 by 10000 pixels");
    assert_refused(DATA("claims-400-megapixels.png"), "20000 by 20000 pixels");
}

static void a_large_photo_is_held_at_16_megapixels_and_embedded_whole(void **state)
{
    g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, false, 8, 6000, 3000);
    g_autoptr(GdkPixbuf) corner = gdk_pixbuf_new_subpixbuf(pixels, 0, 0, 3000, 1500);
    gdk_pixbuf_fill(pixels, 0x0000ffff);
    gdk_pixbuf_fill(corner, 0xff0000ff);
    assert_true(gdk_pixbuf_save(pixels, "large.jpg", "jpeg", NULL, NULL));
    write_photo("photo.jpg", "large.jpg", 6);

    g_autoptr(Picture) picture = load("photo.jpg", PICTURE_AS_IS);
    assert_int_equal(picture_get_size(picture).width, 2828);
    assert_int_equal(picture_get_size(picture).height, 5657);
    g_autofree char *listing = draw_to_pdf("large.jpg", PICTURE_AS_IS, 11);
    assert_int_equal(image_width(listing), 6000);
    g_free(run("pdftoppm -png -singlefile -r 10 -x 0 -y 3 -W 110 -H 55 book.pdf page"));
    assert_looks_right("page.png", BLUE);
}

/* Each way in which an SVG can bring in another file, which would turn all of it blue. */
static const struct {
    const char *before, *file, *after;
    bool is_picture;
} REFERENCES[] = {
    {"<image width='32' height='16' xlink:href='", "blue.png", "'/>", true},
    {"<use xlink:href='", "blue.svg", "#blue'/>", true},
    {"<xi:include href='", "blue.svg", "'><xi:fallback/></xi:include>", false},
    {"<rect width='32' height='16' fill='none'/><style>@import url(", "blue.css", ");</style>",
     false},
};

static void write_blue_files(const char *folder)
{
    assert_int_equal(mkdir(folder, 0777), 0);
    g_autofree char *png = g_build_filename(folder, "blue.png", NULL);
    g_autofree char *svg = g_build_filename(folder, "blue.svg", NULL);
    g_autofree char *css = g_build_filename(folder, "blue.css", NULL);
    write_and_free(png, read_string(DATA("palette.png")));
    write_file(svg, SVG(VIEW_BOX, "<rect id='blue' width='32' height='16' fill='blue'/>"));
    write_file(css, "rect { fill: blue }");
}

static void assert_references_give(const char *folder, uint32_t color)
{
    for (size_t i = 0; i < G_N_ELEMENTS(REFERENCES); i++) {
        g_autofree char *text =
            g_strdup_printf(SVG(VIEW_BOX " xmlns:xlink='http://www.w3.org/1999/xlink'"
                                         " xmlns:xi='http://www.w3.org/2001/XInclude'",
                                "%s%s/%s%s"),
                            REFERENCES[i].before, folder, REFERENCES[i].file, REFERENCES[i].after);
        write_file("art/collage.svg", text);
        if (color == CLEAR && REFERENCES[i].is_picture) {
            assert_refused("art/collage.svg", REFERENCES[i].file);
            continue;
        }
        g_autoptr(cairo_surface_t) image = draw_to_image("art/collage.svg", PICTURE_AS_IS);
        assert_color(image, BOTTOM_RIGHT, color);
    }
}

static void an_svg_sees_files_in_its_own_folder_only(void **state)
{
    write_blue_files("art");
    write_blue_files("art-private");
    assert_int_equal(symlink("../art-private", "art/link"), 0);
    g_autofree char *absolute = g_canonicalize_filename("art-private", NULL);
    g_autofree char *address = g_filename_to_uri(absolute, NULL, NULL);

    assert_references_give(".", BLUE);
    assert_references_give("../art-private", CLEAR);
    assert_references_give("link", CLEAR);
    assert_references_give("missing", CLEAR);
    assert_references_give(absolute, CLEAR);
    assert_references_give(address, CLEAR);
}

static void an_svg_calls_no_server(void **state)
{
    g_autoptr(GSocket) server =
        g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
    g_autoptr(GSocketAddress) any_port = g_inet_socket_address_new_from_string("127.0.0.1", 0);
    assert_true(g_socket_bind(server, any_port, false, NULL) && g_socket_listen(server, NULL));
    g_autoptr(GSocketAddress) bound = g_socket_get_local_address(server, NULL);
    g_autofree char *address = g_strdup_printf(
        "http://127.0.0.1:%u", g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound)));
    write_blue_files("art");

    assert_references_give(address, CLEAR);
    assert_int_equal(g_socket_condition_check(server, G_IO_IN), 0);
}

static void an_untreated_svg_is_one_form_of_vectors(void **state)
{
    write_file("flag.svg", SVG(VIEW_BOX, RED_QUARTER));
    g_autofree char *listing = draw_to_pdf("flag.svg", PICTURE_AS_IS, 2);

    assert_int_equal(count(listing, "\"/Subtype\": \"/Form\""), 1);
    assert_int_equal(count_images(listing), 0);
}

static void treated_pictures_lie_on_white(void **state)
{
    g_autoptr(cairo_surface_t) opaque = draw_to_image(DATA("transparent.png"), PICTURE_OPAQUE);
    assert_color(opaque, TOP_LEFT, RED);
    assert_color(opaque, BOTTOM_RIGHT, WHITE_PIXEL);
    g_autoptr(cairo_surface_t) gray = draw_to_image(DATA("transparent.png"), PICTURE_GRAY);
    assert_color(gray, TOP_LEFT, 0xff4c4c4c);
    assert_color(gray, BOTTOM_RIGHT, WHITE_PIXEL);
}

static void a_treated_picture_is_one_image_with_no_transparency(void **state)
{
    write_file("haze.svg", SVG(VIEW_BOX, "<circle r='9' fill='teal' opacity='0.5'/>"));
    const char *const paths[] = {"haze.svg", DATA("transparent.png"), DATA("cmyk.jpg"),
                                 DATA("progressive.jpg")};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *opaque = draw_to_pdf(paths[i], PICTURE_OPAQUE, 0.5);
        g_autofree char *gray = draw_to_pdf(paths[i], PICTURE_GRAY, 0.5);

        assert_int_equal(count_images(opaque), 1);
        assert_int_equal(count_images(gray), 1);
        assert_int_equal(count_masks(opaque) + count_masks(gray), 0);
        assert_contains(opaque, "\"/ColorSpace\": \"/DeviceRGB\"");
        assert_contains(gray, "\"/ColorSpace\": \"/DeviceGray\"");
    }
}

static void a_flattened_svg_has_600_dpi_when_small_and_300_when_large(void **state)
{
    write_file("flag.svg", SVG(VIEW_BOX, RED_QUARTER));
    g_autofree char *small = draw_to_pdf("flag.svg", PICTURE_OPAQUE, 1);
    g_autofree char *large = draw_to_pdf("flag.svg", PICTURE_OPAQUE, 10);

    assert_in_range(image_width(small), 600, 750);
    assert_in_range(image_width(large), 3000, 3150);
}

static void only_an_svg_of_plain_black_stays_vectors_when_treated(void **state)
{
    write_file("black.svg", SVG(VIEW_BOX, "<title>A dot</title><circle r='9' fill='#000'/>"));
    g_autofree char *black = draw_to_pdf("black.svg", PICTURE_GRAY, 0.5);
    assert_int_equal(count_images(black), 0);

    const char *const others[] = {
        SVG(VIEW_BOX, "<circle r='9' opacity='0.5'/>"),
        SVG(VIEW_BOX, "<style>* { fill: red }</style><circle r='9'/>"),
        "<!DOCTYPE svg [<!ATTLIST circle fill CDATA 'red'>]>" SVG(VIEW_BOX, "<circle r='9'/>"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        write_file("other.svg", others[i]);
        g_autofree char *other = draw_to_pdf("other.svg", PICTURE_GRAY, 0.5);
        assert_int_equal(count_images(other), 1);
    }
}

static void write_flat(const char *path, const char *type, uint32_t rgba, const char *option,
                       const char *value)
{
    g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, false, 8, 32, 16);
    gdk_pixbuf_fill(pixels, rgba);
    g_autoptr(GError) error = NULL;
    gdk_pixbuf_save(pixels, path, type, &error, option, value, NULL);
    assert_no_error(error);
}

static void write_png_with(const char *path, const char *plain, const char *chunk, uint32_t length)
{
    enum { END_OF_HEADER = 33 };
    GString *png = read_string(plain);
    uint32_t size = GUINT32_TO_BE(length - 4);
    uint32_t check = GUINT32_TO_BE(libdeflate_crc32(0, chunk, length));
    g_string_insert_len(png, END_OF_HEADER, (const char *)&check, 4);
    g_string_insert_len(png, END_OF_HEADER, chunk, length);
    write_and_free(path, g_string_insert_len(png, END_OF_HEADER, (const char *)&size, 4));
}

static GBytes *make_adobe_rgb(void)
{
    cmsCIExyYTRIPLE primaries = {{0.64, 0.33, 1}, {0.21, 0.71, 1}, {0.15, 0.06, 1}};
    cmsToneCurve *gamma = cmsBuildGamma(NULL, 2.2);
    cmsHPROFILE profile = cmsCreateRGBProfile(&(cmsCIExyY){0.3127, 0.329, 1}, &primaries,
                                              (cmsToneCurve *[]){gamma, gamma, gamma});
    guchar bytes[2000];
    cmsUInt32Number length = 0;
    assert_true(cmsSaveProfileToMem(profile, NULL, &length) && length <= sizeof bytes);
    assert_true(cmsSaveProfileToMem(profile, bytes, &length));
    cmsCloseProfile(profile);
    cmsFreeToneCurve(gamma);
    return g_bytes_new(bytes, length);
}

static void a_picture_is_converted_by_its_profile(void **state)
{
    g_autoptr(GBytes) profile = make_adobe_rgb();
    size_t length = 0;
    const guchar *bytes = g_bytes_get_data(profile, &length);
    g_autofree char *encoded = g_base64_encode(bytes, length);
    write_flat("wide.jpg", "jpeg", 0xac2d2dff, "icc-profile", encoded);

    enum { CHUNK_HEAD = 7 };
    char chunk[2000] = "iCCPa";
    struct libdeflate_compressor *zlib = libdeflate_alloc_compressor(0);
    length = libdeflate_zlib_compress(zlib, bytes, length, chunk + CHUNK_HEAD,
                                      sizeof chunk - CHUNK_HEAD);
    libdeflate_free_compressor(zlib);
    write_flat("plain.png", "png", 0xac2d2dff, NULL, NULL);
    write_png_with("wide.png", "plain.png", chunk, (uint32_t)length + CHUNK_HEAD);

    const char *const paths[] = {"wide.png", "wide.jpg"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(cairo_surface_t) image = draw_to_image(paths[i], PICTURE_AS_IS);
        assert_color(image, TOP_LEFT, 0xffc82828);
        g_free(draw_to_pdf(paths[i], PICTURE_AS_IS, 11));
        g_free(run("pdftoppm -png -singlefile -r 10 -x 0 -y 3 -W 110 -H 55 book.pdf page"));
        g_autoptr(cairo_surface_t) printed = draw_to_image("page.png", PICTURE_AS_IS);
        assert_color(printed, TOP_LEFT, 0xffc82828);
    }
}

static void a_png_follows_its_gamma_and_its_rotation(void **state)
{
    const char linear[] = "gAMA\0\x01\x86\xa0";
    write_flat("gray.png", "png", 0x808080ff, NULL, NULL);
    write_png_with("linear.png", "gray.png", linear, sizeof linear - 1);
    g_autoptr(cairo_surface_t) gray = draw_to_image("linear.png", PICTURE_AS_IS);
    assert_color(gray, TOP_LEFT, 0xffbcbcbc);

    const char turn[] = "eXIfMM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    write_png_with("turned.png", DATA("palette.png"), turn, sizeof turn - 1);
    g_autoptr(cairo_surface_t) turned = draw_to_image("turned.png", PICTURE_AS_IS);
    assert_color(turned, TOP_RIGHT, RED);
}

static void webp_is_read(void **state)
{
    assert_looks_right(DATA("lossless.webp"), BLUE);
}

static void write_svg_round(const char *path, GString *png)
{
    g_autofree char *data = g_base64_encode((const guchar *)png->str, png->len);
    g_string_printf(
        png, SVG(VIEW_BOX, "<image width='32' height='16' href='data:image/png;base64,%s'/>"),
        data);
    write_and_free(path, png);
}

static void a_picture_inside_an_svg_has_the_limits_of_one_outside(void **state)
{
    enum { PADDING = 11000000 };
    GString *png = read_string(DATA("palette.png"));
    g_autofree char *padding = g_malloc0(PADDING);
    write_svg_round("long.svg", g_string_append_len(png, padding, PADDING));
    assert_looks_right("long.svg", BLUE);

    write_svg_round("huge.svg", read_string(DATA("claims-400-megapixels.png")));
    assert_refused("huge.svg", "20000 by 20000 pixels");
}

static void a_picture_outlasts_its_file_being_overwritten(void **state)
{
    write_and_free("photo.jpg", read_string(DATA("progressive.jpg")));
    g_autoptr(Picture) picture = load("photo.jpg", PICTURE_AS_IS);
    assert_int_equal(truncate("photo.jpg", 0), 0);
    g_autoptr(cairo_surface_t) image = picture_rasterize(picture, 64);
    assert_color(image, TOP_LEFT, RED);
}

static void a_blurred_svg_is_drawn_once(void **state)
{
    write_file("blur.svg",
               SVG(VIEW_BOX, "<filter id='b'><feGaussianBlur stdDeviation='1'/></filter>"
                             "<circle r='5' filter='url(#b)'/><circle cx='9' r='5' "
                             "filter='url(#b)'/><circle cx='19' r='5' filter='url(#b)'/>"));
    g_autofree char *listing = draw_to_pdf("blur.svg", PICTURE_AS_IS, 1);
    assert_in_range(count_images(listing), 1, 2); /* The second is its mask. */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_picture_is_converted_by_its_profile),
        TEST(a_png_follows_its_gamma_and_its_rotation),
        TEST(webp_is_read),
        TEST(a_picture_inside_an_svg_has_the_limits_of_one_outside),
        TEST(a_picture_outlasts_its_file_being_overwritten),
        TEST(a_blurred_svg_is_drawn_once),
        TEST(every_kind_of_png_and_jpeg_keeps_its_colors),
        TEST(an_svg_is_sized_by_its_size_or_its_view_box_or_its_ink),
        TEST(the_extension_does_not_matter),
        TEST(a_photo_stands_upright_in_all_eight_orientations),
        TEST(a_photo_is_embedded_as_it_is_but_for_its_metadata),
        TEST(a_gray_jpeg_is_embedded_in_a_gray_book),
        TEST(a_file_that_is_no_picture_is_refused_by_name),
        TEST(a_picture_cut_short_anywhere_is_refused),
        TEST(a_huge_picture_is_refused_on_its_header_alone),
        TEST(a_large_photo_is_held_at_16_megapixels_and_embedded_whole),
        TEST(an_svg_sees_files_in_its_own_folder_only),
        TEST(an_svg_calls_no_server),
        TEST(an_untreated_svg_is_one_form_of_vectors),
        TEST(treated_pictures_lie_on_white),
        TEST(a_treated_picture_is_one_image_with_no_transparency),
        TEST(a_flattened_svg_has_600_dpi_when_small_and_300_when_large),
        TEST(only_an_svg_of_plain_black_stays_vectors_when_treated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
