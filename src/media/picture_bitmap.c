#include "media/picture_bitmap.h"

#include "base/error.h"
#include "media/picture_jpeg.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>
#include <string.h>

enum { MOST_MEGAPIXELS = 100, KEPT_MEGAPIXELS = 16, LONGEST_SIDE = 32767 /* Cairo's limit. */ };

static const char PNG_START[] = "\x89PNG";
static const char PNG_END[] = "IEND\xae\x42\x60\x82";
static const char JPEG_START[] = "\xff\xd8\xff";

/* By EXIF orientation. Turning a photo as it is drawn lets a PDF embed it without recoding. */
static const cairo_matrix_t UPRIGHT[] = {
    [1] = {1, 0, 0, 1, 0, 0},   [2] = {-1, 0, 0, 1, 1, 0}, [3] = {-1, 0, 0, -1, 1, 1},
    [4] = {1, 0, 0, -1, 0, 1},  [5] = {0, 1, 1, 0, 0, 0},  [6] = {0, 1, -1, 0, 1, 0},
    [7] = {0, -1, -1, 0, 1, 1}, [8] = {0, -1, 1, 0, 0, 1},
};

typedef struct {
    int width, height;
} PixelSize;

static bool starts_with(GBytes *file, const char *start)
{
    return g_bytes_get_size(file) >= strlen(start) &&
           memcmp(g_bytes_get_data(file, NULL), start, strlen(start)) == 0;
}

bool bitmap_recognize(GBytes *file)
{
    return starts_with(file, PNG_START) || starts_with(file, JPEG_START);
}

static bool is_too_large(PixelSize size)
{
    return (int64_t)size.width * size.height > (int64_t)MOST_MEGAPIXELS * 1000000 ||
           MAX(size.width, size.height) > LONGEST_SIDE;
}

/* Runs as soon as the header is read. Asking for no pixels stops the loader there. Fewer pixels
 * save memory in each of the copies that follow, and still give A4 paper 400 dpi. */
static void check_size(GdkPixbufLoader *loader, int width, int height, PixelSize *size)
{
    *size = (PixelSize){width, height};
    double scale = sqrt(KEPT_MEGAPIXELS * 1e6 / ((double)width * height));
    if (is_too_large(*size)) {
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    } else if (scale < 1) {
        gdk_pixbuf_loader_set_size(loader, (int)round(width * scale), (int)round(height * scale));
    }
}

static GdkPixbuf *read_pixels(GBytes *file, const char *format, const char *path, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(format, &cause);
    if (loader == NULL) {
        fail_with(error, "cannot read the picture \"%s\": %s", path, cause->message);
        return NULL;
    }
    PixelSize size = {0, 0};
    g_signal_connect(loader, "size-prepared", G_CALLBACK(check_size), &size);
    bool decoded = gdk_pixbuf_loader_write_bytes(loader, file, &cause) &&
                   gdk_pixbuf_loader_close(loader, &cause) &&
                   gdk_pixbuf_loader_get_pixbuf(loader) != NULL;
    if (is_too_large(size)) {
        refuse(error,
               "the picture \"%s\" is %d by %d pixels, and the most is %d megapixels or %d on a "
               "side; scale it down",
               path, size.width, size.height, MOST_MEGAPIXELS, LONGEST_SIDE);
    } else if (!decoded) {
        refuse(error, "the picture \"%s\" is damaged (%s); save or copy it again", path,
               cause ? cause->message : "it has no pixels");
    } else {
        return g_object_ref(gdk_pixbuf_loader_get_pixbuf(loader));
    }
    return NULL;
}

static uint32_t premultiply(const uint8_t *color, uint32_t alpha)
{
    uint32_t pixel = alpha;
    for (int channel = 0; channel < 3; channel++) {
        pixel = pixel << 8 | (color[channel] * alpha + 127) / 255;
    }
    return pixel;
}

/* The library call for this is part of GTK. */
static cairo_surface_t *image_from_pixels(const GdkPixbuf *pixels)
{
    bool has_alpha = gdk_pixbuf_get_has_alpha(pixels);
    int channels = gdk_pixbuf_get_n_channels(pixels);
    cairo_surface_t *image =
        cairo_image_surface_create(has_alpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                   gdk_pixbuf_get_width(pixels), gdk_pixbuf_get_height(pixels));
    int width = cairo_image_surface_get_width(image);
    for (ptrdiff_t y = 0; y < cairo_image_surface_get_height(image); y++) {
        const uint8_t *from = gdk_pixbuf_read_pixels(pixels) + y * gdk_pixbuf_get_rowstride(pixels);
        uint32_t *to = (uint32_t *)(cairo_image_surface_get_data(image) +
                                    y * cairo_image_surface_get_stride(image));
        for (int x = 0; x < width; x++, from += channels) {
            to[x] = premultiply(from, has_alpha ? from[3] : 255);
        }
    }
    cairo_surface_mark_dirty(image);
    return image;
}

static cairo_matrix_t find_upright(GdkPixbuf *pixels)
{
    const char *option = gdk_pixbuf_get_option(pixels, "orientation");
    guint64 orientation = 0;
    bool known =
        option != NULL &&
        g_ascii_string_to_unsigned(option, 10, 1, G_N_ELEMENTS(UPRIGHT) - 1, &orientation, NULL);
    return UPRIGHT[known ? orientation : 1];
}

static bool decode_as(const char *format, Bitmap *bitmap, GBytes *file, const char *path,
                      GError **error)
{
    g_autoptr(GdkPixbuf) pixels = read_pixels(file, format, path, error);
    if (pixels == NULL) {
        return false;
    }
    *bitmap = (Bitmap){.image = image_from_pixels(pixels), .upright = find_upright(pixels)};
    return cairo_surface_status(bitmap->image) == CAIRO_STATUS_SUCCESS ||
           fail_with(error, "there is not enough memory for the picture \"%s\"; scale it down",
                     path);
}

static bool refuse_cut_short(const char *path, GError **error)
{
    return refuse(error, "the picture \"%s\" is damaged (it is cut short); save or copy it again",
                  path);
}

static bool decode_png(Bitmap *bitmap, GBytes *file, const char *path, GError **error)
{
    /* gdk-pixbuf would return the rows that it has, and leave the rest blank. */
    size_t size = 0;
    const void *bytes = g_bytes_get_data(file, &size);
    return decode_as("png", bitmap, file, path, error) &&
           (memmem(bytes, size, PNG_END, strlen(PNG_END)) != NULL || refuse_cut_short(path, error));
}

static bool decode_jpeg(Bitmap *bitmap, GBytes *file, const char *path, GError **error)
{
    JpegOutline outline = {0};
    if (!decode_as("jpeg", bitmap, file, path, error)) {
        return false;
    }
    if (!jpeg_outline_read(&outline, file)) {
        return refuse_cut_short(path, error);
    }
    g_autoptr(GBytes) bare = outline.bare;
    bitmap->is_gray_jpeg = outline.channels == 1;
    /* Not CMYK, which readers disagree on whether to invert. */
    if (outline.channels == 1 || outline.channels == 3) {
        cairo_surface_set_mime_data(bitmap->image, CAIRO_MIME_TYPE_JPEG,
                                    g_bytes_get_data(bare, NULL), g_bytes_get_size(bare),
                                    (cairo_destroy_func_t)g_bytes_unref, g_bytes_ref(bare));
    }
    return true;
}

bool bitmap_decode(Bitmap *bitmap, GBytes *file, const char *path, GError **error)
{
    return starts_with(file, PNG_START) ? decode_png(bitmap, file, path, error)
                                        : decode_jpeg(bitmap, file, path, error);
}
