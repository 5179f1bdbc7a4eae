#include "media/picture_bitmap.h"

#include "base/error.h"
#include "media/bitmap_color.h"
#include "media/bitmap_notes.h"
#include "media/picture_file.h"
#include "media/picture_jpeg.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>
#include <string.h>

enum { MOST_MEGAPIXELS = 100, KEPT_MEGAPIXELS = 16, LONGEST_SIDE = 32767 /* Cairo's limit. */ };

static const char JPEG_QUALITY[] = "95";

/* By EXIF orientation. Turning a photo as it is drawn lets a PDF embed it without recoding. */
static const cairo_matrix_t UPRIGHT[] = {
    [1] = {1, 0, 0, 1, 0, 0},   [2] = {-1, 0, 0, 1, 1, 0}, [3] = {-1, 0, 0, -1, 1, 1},
    [4] = {1, 0, 0, -1, 0, 1},  [5] = {0, 1, 1, 0, 0, 0},  [6] = {0, 1, -1, 0, 1, 0},
    [7] = {0, -1, -1, 0, 1, 1}, [8] = {0, -1, 1, 0, 0, 1},
};

typedef struct {
    int width, height;
} PixelSize;

/* A file's pixels, in sRGB if that was asked for. */
typedef struct {
    GdkPixbuf *pixels;
    int orientation; /* As in EXIF. */
    GBytes *jpeg;    /* The same picture, if a PDF can embed that. */
    bool is_gray_jpeg;
    bool is_altered; /* It is scaled down or converted, or is a WebP. */
} Decoded;

static void decoded_clear(Decoded *decoded)
{
    g_clear_object(&decoded->pixels);
    g_clear_pointer(&decoded->jpeg, g_bytes_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Decoded, decoded_clear)

static bool has_at(GBytes *file, size_t offset, const char *text)
{
    return g_bytes_get_size(file) >= offset + strlen(text) &&
           memcmp((const char *)g_bytes_get_data(file, NULL) + offset, text, strlen(text)) == 0;
}

/* By gdk-pixbuf's name for it, or NULL. */
static const char *find_format(GBytes *file)
{
    return has_at(file, 0, "\x89PNG")                           ? "png"
           : has_at(file, 0, "\xff\xd8\xff")                    ? "jpeg"
           : has_at(file, 0, "RIFF") && has_at(file, 8, "WEBP") ? "webp"
                                                                : NULL;
}

bool bitmap_recognize(GBytes *file)
{
    return find_format(file) != NULL;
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

static GdkPixbuf *read_pixels(GBytes *file, const char *path, bool *is_scaled, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(find_format(file), &cause);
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
        picture_file_refuse_damaged(path, cause ? cause->message : "it has no pixels", error);
    } else {
        *is_scaled = gdk_pixbuf_get_width(gdk_pixbuf_loader_get_pixbuf(loader)) != size.width;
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

static GBytes *save(GdkPixbuf *pixels, bool as_jpeg)
{
    char *bytes = NULL;
    size_t length = 0;
    gdk_pixbuf_save_to_buffer(pixels, &bytes, &length, as_jpeg ? "jpeg" : "png", NULL,
                              as_jpeg ? "quality" : "compression", as_jpeg ? JPEG_QUALITY : "1",
                              NULL);
    return g_bytes_new_take(bytes, length);
}

static GBytes *find_profile(GdkPixbuf *pixels)
{
    const char *option = gdk_pixbuf_get_option(pixels, "icc-profile");
    size_t length = 0;
    void *bytes = option != NULL ? g_base64_decode(option, &length) : NULL;
    return bytes != NULL ? g_bytes_new_take(bytes, length) : NULL;
}

static bool finish_jpeg(Decoded *decoded, GBytes *file, bool converts)
{
    JpegOutline outline = {0};
    if (!jpeg_outline_read(&outline, file)) {
        return false;
    }
    g_autoptr(GBytes) bare = outline.bare;
    g_autoptr(GBytes) profile = outline.profile;
    const char *orientation = gdk_pixbuf_get_option(decoded->pixels, "orientation");
    decoded->orientation = orientation ? (int)g_ascii_strtoll(orientation, NULL, 10) : 0;
    bool is_converted =
        converts && profile != NULL &&
        (outline.channels == 4 ? bitmap_color_convert_inks(&decoded->pixels, profile, file)
                               : bitmap_color_convert(decoded->pixels, profile, 0));
    decoded->is_altered |= is_converted;
    decoded->is_gray_jpeg = outline.channels == 1;
    if (is_converted && outline.channels != 1) {
        decoded->jpeg = save(decoded->pixels, true);
    } else if (!is_converted && (outline.channels == 1 || outline.channels == 3)) {
        decoded->jpeg =
            g_steal_pointer(&bare); /* Not CMYK, which readers disagree on whether to invert. */
    }
    return true;
}

static bool finish_other(Decoded *decoded, GBytes *file, bool converts)
{
    bool is_png = g_str_equal(find_format(file), "png");
    BitmapNotes notes = bitmap_notes_read(file, is_png);
    g_autoptr(GBytes) profile = notes.profile ? notes.profile : find_profile(decoded->pixels);
    decoded->orientation = notes.orientation;
    decoded->is_altered |=
        (converts && bitmap_color_convert(decoded->pixels, profile, notes.gamma)) || !is_png;
    return notes.is_whole;
}

static bool decode(Decoded *decoded, GBytes *file, const char *path, bool converts, GError **error)
{
    decoded->pixels = read_pixels(file, path, &decoded->is_altered, error);
    if (decoded->pixels == NULL) {
        return false;
    }

    /* Of a file that is cut short, gdk-pixbuf returns the rows that it has, and leaves the rest. */
    bool is_whole = (g_str_equal(find_format(file), "jpeg") ? finish_jpeg : finish_other)(
        decoded, file, converts);
    if (decoded->orientation < 1 || decoded->orientation >= (int)G_N_ELEMENTS(UPRIGHT)) {
        decoded->orientation = 1;
    }
    return is_whole || picture_file_refuse_damaged(path, "it is cut short", error);
}

bool bitmap_decode(Bitmap *bitmap, GBytes *file, const char *path, bool converts, GError **error)
{
    g_auto(Decoded) decoded = {0};
    if (!decode(&decoded, file, path, converts, error)) {
        return false;
    }
    *bitmap = (Bitmap){image_from_pixels(decoded.pixels), UPRIGHT[decoded.orientation],
                       decoded.is_gray_jpeg};
    if (cairo_surface_status(bitmap->image) != CAIRO_STATUS_SUCCESS) {
        return fail_with(error, "there is not enough memory for the picture \"%s\"; scale it down",
                         path);
    }
    if (decoded.jpeg != NULL) {
        cairo_surface_set_mime_data(bitmap->image, CAIRO_MIME_TYPE_JPEG,
                                    g_bytes_get_data(decoded.jpeg, NULL),
                                    g_bytes_get_size(decoded.jpeg),
                                    (cairo_destroy_func_t)g_bytes_unref, g_bytes_ref(decoded.jpeg));
    }
    return true;
}

bool bitmap_make_plain(GBytes *file, const char *path, bool converts, Size *size, GBytes **plain,
                       GError **error)
{
    g_auto(Decoded) decoded = {0};
    if (!decode(&decoded, file, path, converts, error)) {
        return false;
    }
    *size = (Size){gdk_pixbuf_get_width(decoded.pixels), gdk_pixbuf_get_height(decoded.pixels)};
    if (decoded.is_altered || decoded.orientation != 1) {
        const char digit[] = {(char)('0' + decoded.orientation), '\0'};
        gdk_pixbuf_set_option(decoded.pixels, "orientation", digit);
        g_autoptr(GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation(decoded.pixels);
        *plain = save(upright, decoded.jpeg != NULL);
    }
    return true;
}
