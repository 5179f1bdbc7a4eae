#include "support/raster.h"

#include "base/disjoint_sets.h"
#include "base/units.h"
#include "media/cairo_cleanup.h"

enum { BARE_PAPER = 0xffffff, PALEST_TINT = 236, LEAST_CHROMA = 60, SPECK_PIXELS = 6 };

static Raster *raster_new(cairo_surface_t *image, double dpi)
{
    assert_int_equal(cairo_surface_status(image), CAIRO_STATUS_SUCCESS);
    cairo_surface_flush(image);
    Raster raster = {image, cairo_image_surface_get_width(image),
                     cairo_image_surface_get_height(image), dpi / INCH};
    return g_memdup2(&raster, sizeof raster);
}

Raster *raster_of_page(Pdf *pdf, uint32_t number, double dpi)
{
    g_autoptr(PdfPage) page = pages_get(pdf, number);
    Size size = page_size(pdf, number);
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (int)(size.width * dpi / INCH), (int)(size.height * dpi / INCH));
    g_autoptr(cairo_t) cr = cairo_create(image);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_scale(cr, dpi / INCH, dpi / INCH);
    /* For the screen, poppler moves thin lines onto whole pixels. */
    poppler_page_render_for_printing(page, cr);
    return raster_new(image, dpi);
}

Raster *raster_of_png(const char *path, double dpi)
{
    return raster_new(cairo_image_surface_create_from_png(path), dpi);
}

void raster_free(Raster *raster)
{
    cairo_surface_destroy(raster->image);
    g_free(raster);
}

/* At four bytes a pixel, rows have no padding. */
static const uint32_t *pixels_of(const Raster *raster)
{
    return (const uint32_t *)cairo_image_surface_get_data(raster->image);
}

static Pixel unpack(uint32_t bits)
{
    return (Pixel){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits};
}

Pixel raster_at(const Raster *raster, Point place)
{
    int x = (int)(place.x * raster->scale);
    int y = (int)(place.y * raster->scale);
    assert_true(x >= 0 && x < raster->width && y >= 0 && y < raster->height);
    return unpack(pixels_of(raster)[y * raster->width + x]);
}

Rect raster_ink_box(const Raster *raster)
{
    const uint32_t *pixel = pixels_of(raster);
    int left = raster->width;
    int top = raster->height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < raster->height; y++) {
        for (int x = 0; x < raster->width; x++) {
            if ((*pixel++ & BARE_PAPER) != BARE_PAPER) {
                left = MIN(left, x);
                top = MIN(top, y);
                right = MAX(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    double scale = raster->scale;
    return right == 0
               ? (Rect){0}
               : (Rect){left / scale, top / scale, (right - left) / scale, (bottom - top) / scale};
}

bool raster_is_even(const Raster *raster, Rect area)
{
    Pixel first = raster_at(raster, (Point){area.x, area.y});
    int columns = (int)(area.width * raster->scale);
    for (int i = 0; i < columns * (int)(area.height * raster->scale); i++) {
        div_t step = div(i, columns);
        Pixel pixel = raster_at(
            raster, (Point){area.x + step.rem / raster->scale, area.y + step.quot / raster->scale});
        if (pixel.red != first.red || pixel.green != first.green || pixel.blue != first.blue) {
            return false;
        }
    }
    return true;
}

double raster_colored_area(const Raster *raster)
{
    const uint32_t *pixels = pixels_of(raster);
    uint32_t count = 0;
    for (int i = 0; i < raster->width * raster->height; i++) {
        Pixel pixel = unpack(pixels[i]);
        count += abs(pixel.red - pixel.blue) >= LEAST_CHROMA;
    }
    return count / (raster->scale * raster->scale);
}

static bool is_ink(uint32_t bits)
{
    return unpack(bits).green <= PALEST_TINT;
}

Regions raster_regions(const Raster *raster)
{
    const uint32_t *pixels = pixels_of(raster);
    uint32_t width = (uint32_t)raster->width;
    uint32_t count = width * (uint32_t)raster->height;
    g_autoptr(DisjointSets) sets = sets_new(count);
    for (uint32_t i = 0, x = 0; i < count; i++, x = x + 1 < width ? x + 1 : 0) {
        if (x > 0 && is_ink(pixels[i]) == is_ink(pixels[i - 1])) {
            sets_join(sets, i, i - 1);
        }
        if (i >= width && is_ink(pixels[i]) == is_ink(pixels[i - width])) {
            sets_join(sets, i, i - width);
        }
    }
    assert_false(is_ink(pixels[0]));
    uint32_t outside = sets_find(sets, 0);
    Regions regions = {0};
    for (uint32_t i = 0; i < count; i++) {
        if (sets[i] < -SPECK_PIXELS && i != outside) {
            *(is_ink(pixels[i]) ? &regions.pieces : &regions.rooms) += 1;
        }
    }
    return regions;
}
