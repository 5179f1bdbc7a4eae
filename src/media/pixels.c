#include "media/pixels.h"

#include <string.h>

void pixels_clear(Pixels *pixels)
{
    g_free(pixels->opacity);
    g_free(pixels->paleness);
}

static uint32_t read_pixel(const unsigned char *row, cairo_format_t format, size_t x)
{
    if (format == CAIRO_FORMAT_A8) {
        return (uint32_t)row[x] << 24;
    }
    uint32_t pixel = 0;
    memcpy(&pixel, row + x * sizeof pixel, sizeof pixel);
    return format == CAIRO_FORMAT_RGB24 ? pixel | 0xff000000U : pixel;
}

Pixels pixels_read(cairo_surface_t *image)
{
    cairo_surface_flush(image);
    Pixels pixels = {.width = (uint32_t)cairo_image_surface_get_width(image),
                     .height = (uint32_t)cairo_image_surface_get_height(image)};
    pixels.count = pixels.width * pixels.height;
    pixels.opacity = g_malloc0(pixels.count);
    pixels.paleness = g_malloc0(pixels.count);
    cairo_format_t format = cairo_image_surface_get_format(image);
    const unsigned char *row = cairo_image_surface_get_data(image);
    for (uint32_t y = 0; y < pixels.height; y++, row += cairo_image_surface_get_stride(image)) {
        for (uint32_t x = 0; x < pixels.width; x++) {
            uint32_t pixel = read_pixel(row, format, x);
            uint32_t least = MIN(MIN(pixel >> 16 & 0xff, pixel >> 8 & 0xff), pixel & 0xff);
            pixels.opacity[y * pixels.width + x] = (uint8_t)(pixel >> 24);
            pixels.paleness[y * pixels.width + x] = (uint8_t)(least + 0xff - (pixel >> 24));
        }
    }
    return pixels;
}
