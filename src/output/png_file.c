#include "output/png_file.h"

#include "base/error.h"
#include "base/units.h"

#include <png.h>
#include <stdint.h>
#include <string.h>

static const double MOST_PIXELS = 100e6, LONGEST_SIDE = 32000, METRES_IN_INCH = 0.0254;
enum { QUICK_COMPRESSION = 3 };

bool png_check_size(Size size, double dpi, GError **error)
{
    double width = ceil(size.width * dpi / INCH);
    double height = ceil(size.height * dpi / INCH);
    return (width * height <= MOST_PIXELS && MAX(width, height) <= LONGEST_SIDE) ||
           refuse(error,
                  "a picture of %.0fx%.0f pixels is over the limit of 100 megapixels, or 32,000 a "
                  "side; "
                  "use a lower dpi or smaller paper, or write SVG or PDF",
                  width, height);
}

cairo_surface_t *png_image_new(Size size, double dpi, GError **error)
{
    double width = ceil(size.width * dpi / INCH);
    double height = ceil(size.height * dpi / INCH);
    if (!png_check_size(size, dpi, error)) {
        return NULL;
    }
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)width, (int)height);
    if (cairo_surface_status(image) != CAIRO_STATUS_SUCCESS) {
        fail_with(error, "there is not enough memory for a picture of %.0fx%.0f pixels", width,
                  height);
        return NULL;
    }
    memset(cairo_image_surface_get_data(image), 0xff,
           (size_t)cairo_image_surface_get_stride(image) * (size_t)height);
    cairo_surface_mark_dirty(image);
    return image;
}

static bool is_gray(const uint32_t *pixels, size_t count)
{
    uint32_t differences = 0;
    for (size_t i = 0; i < count; i++) {
        differences |= pixels[i] ^ pixels[i] >> 8;
    }
    return (differences & 0xffff) == 0;
}

static void append_bytes(png_structp png, png_bytep bytes, size_t length)
{
    g_byte_array_append(png_get_io_ptr(png), bytes, (guint)length);
}

static void write_image(png_structp png, png_infop info, cairo_surface_t *image, double dpi,
                        png_bytep row)
{
    uint32_t width = (uint32_t)cairo_image_surface_get_width(image);
    uint32_t height = (uint32_t)cairo_image_surface_get_height(image);
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(image);
    bool gray = is_gray(pixels, (size_t)width * height);
    uint32_t per_metre = (uint32_t)lround(dpi / METRES_IN_INCH);
    png_set_IHDR(png, info, width, height, 8, gray ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    /* In line art most rows are like the one above. */
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_set_compression_level(png, QUICK_COMPRESSION);
    png_write_info(png, info);
    for (uint32_t y = 0; y < height; y++, pixels += width) {
        for (size_t x = 0; gray && x < width; x++) {
            row[x] = (png_byte)pixels[x];
        }
        for (size_t x = 0; !gray && x < width; x++) {
            row[3 * x] = (png_byte)(pixels[x] >> 16);
            row[3 * x + 1] = (png_byte)(pixels[x] >> 8);
            row[3 * x + 2] = (png_byte)pixels[x];
        }
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
}

static void give_up(png_structp png, png_const_charp message)
{
    fail_with(png_get_error_ptr(png), "writing the PNG failed: %s", message);
    png_longjmp(png, 1);
}

static bool try_writing(png_structp png, png_infop info, cairo_surface_t *image, double dpi,
                        png_bytep row)
{
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    write_image(png, info, image, dpi, row);
    return true;
}

GBytes *png_encode(cairo_surface_t *image, double dpi, const char *comment, GError **error)
{
    cairo_surface_flush(image);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_autofree png_bytep row = g_malloc_n((size_t)cairo_image_surface_get_width(image), 3);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    png_text text = {.compression = PNG_TEXT_COMPRESSION_NONE,
                     .key = (char *)"Comment",
                     .text = (char *)comment};
    png_set_text(png, info, &text, comment != NULL);
    png_set_write_fn(png, bytes, append_bytes, NULL);
    bool is_written = try_writing(png, info, image, dpi, row);
    png_destroy_write_struct(&png, &info);
    return is_written ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}
