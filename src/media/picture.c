#include "media/picture.h"

#include "base/error.h"
#include "media/cairo_cleanup.h"
#include "media/picture_bitmap.h"
#include "media/picture_silhouette.h"
#include "media/picture_surface.h"
#include "media/picture_svg.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    POINTS_PER_INCH = 72,
    /* The long side of a recorded SVG. It limits only filters and masks, which become bitmaps. */
    RECORDING_SIDE = 2048,
    /* A flattened SVG gets FINE_DPI until it is FINE_SIDE pixels long, and never under LEAST_DPI.
     */
    FINE_DPI = 600,
    FINE_SIDE = 2400,
    LEAST_DPI = 300,
    LONGEST_SIDE = 10000,
    /* Sizes are rounded up to this step, so that boxes of nearly one size share an image. */
    SIDE_STEP = 128,
};

struct Picture {
    char *path;
    PictureTreatment treatment;
    Svg *svg;                 /* NULL for a PNG or JPEG. */
    Bitmap bitmap;            /* Empty for an SVG. */
    cairo_surface_t *treated; /* What is drawn. When it needs flattening, made on first use. */
};

static Size scale_to_long_side(Size size, double long_side)
{
    double scale = size_fit(size, (Size){long_side, long_side});
    return (Size){MAX(1, round(size.width * scale)), MAX(1, round(size.height * scale))};
}

/* Takes over the surface, and gives it the name by which a PDF knows that it has it already. */
static void set_treated(Picture *picture, cairo_surface_t *surface)
{
    Size size = surface_size(surface);
    char *id = g_strdup_printf("%d %.0f %.0f %s", (int)picture->treatment, size.width, size.height,
                               picture->path);
    if (cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_UNIQUE_ID, (unsigned char *)id,
                                    strlen(id), g_free, id) != CAIRO_STATUS_SUCCESS) {
        g_free(id);
    }
    cairo_surface_destroy(picture->treated);
    picture->treated = surface;
}

static GBytes *map_file(const char *path, GError **error)
{
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0) {
        refuse(error, "cannot read the picture \"%s\": %s", path, g_strerror(errno));
        return NULL;
    }
    /* Opening a pipe would wait for ever. */
    if (!S_ISREG(status.st_mode)) {
        refuse(error, "the picture \"%s\" is not a file; name an SVG, PNG or JPEG file", path);
        return NULL;
    }
    g_autoptr(GError) cause = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, &cause);
    if (file == NULL) {
        refuse(error, "cannot read the picture \"%s\": %s", path, cause->message);
        return NULL;
    }
    return g_mapped_file_get_bytes(file);
}

static bool load_bitmap(Picture *picture, GBytes *file, GError **error)
{
    Bitmap *bitmap = &picture->bitmap;
    if (!bitmap_decode(bitmap, file, picture->path, error)) {
        return false;
    }
    bool is_opaque = cairo_surface_get_content(bitmap->image) == CAIRO_CONTENT_COLOR;
    if (picture->treatment == PICTURE_AS_IS || bitmap->is_gray_jpeg ||
        (picture->treatment == PICTURE_OPAQUE && is_opaque)) {
        set_treated(picture, cairo_surface_reference(bitmap->image));
    }
    return true;
}

static bool load_svg(Picture *picture, GBytes *file, GError **error)
{
    picture->svg = svg_parse(file, picture->path, error);
    if (picture->svg == NULL) {
        return false;
    }
    /* Recorded under every treatment, because some damage shows only in drawing. */
    Size size = scale_to_long_side(svg_get_size(picture->svg), RECORDING_SIDE);
    g_autoptr(cairo_surface_t) recording = surface_new_recording(size);
    if (!svg_render(picture->svg, recording, size, error)) {
        return false;
    }
    if (picture->treatment == PICTURE_AS_IS || svg_is_silhouette(file)) {
        set_treated(picture, g_steal_pointer(&recording));
    }
    return true;
}

Picture *picture_load(const char *path, PictureTreatment treatment, GError **error)
{
    g_autoptr(GBytes) file = map_file(path, error);
    if (file == NULL) {
        return NULL;
    }
    g_autoptr(Picture) picture = g_new(Picture, 1);
    *picture = (Picture){.path = g_strdup(path), .treatment = treatment};
    bool loaded =
        bitmap_recognize(file) ? load_bitmap(picture, file, error) : load_svg(picture, file, error);
    return loaded ? g_steal_pointer(&picture) : NULL;
}

void picture_free(Picture *picture)
{
    if (picture == NULL) {
        return;
    }
    cairo_surface_destroy(picture->treated);
    cairo_surface_destroy(picture->bitmap.image);
    g_clear_pointer(&picture->svg, svg_free);
    g_free(picture->path);
    g_free(picture);
}

Size picture_get_size(const Picture *picture)
{
    if (picture_is_vector(picture)) {
        return svg_get_size(picture->svg);
    }
    Size size = surface_size(picture->bitmap.image);
    cairo_matrix_transform_distance(&picture->bitmap.upright, &size.width, &size.height);
    return (Size){fabs(size.width), fabs(size.height)};
}

bool picture_is_vector(const Picture *picture)
{
    return picture->svg != NULL;
}

cairo_surface_t *picture_rasterize(const Picture *picture, int long_side)
{
    Size size = scale_to_long_side(picture_get_size(picture), long_side);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)size.width, (int)size.height);
    if (picture_is_vector(picture)) {
        svg_render(picture->svg, image, size, NULL);
    } else {
        g_autoptr(cairo_t) cr = cairo_create(image);
        surface_paint(picture->bitmap.image, &picture->bitmap.upright, cr,
                      (Rect){0, 0, size.width, size.height});
    }
    cairo_surface_flush(image);
    return image;
}

static double device_length(cairo_t *cr, Point step)
{
    cairo_user_to_device_distance(cr, &step.x, &step.y);
    return hypot(step.x, step.y);
}

/* The pixels that a picture of this size needs along its long side, to fill the box. */
static int long_side_needed(Size size, cairo_t *cr, Rect box)
{
    double scale = MAX(device_length(cr, (Point){box.width, 0}) / size.width,
                       device_length(cr, (Point){0, box.height}) / size.height);
    double side = scale * MAX(size.width, size.height);
    if (!surface_is_image(cairo_get_target(cr))) {
        double inches = side / POINTS_PER_INCH;
        side = MAX(inches * LEAST_DPI, MIN(inches * FINE_DPI, FINE_SIDE));
    }
    return (int)MIN(SIDE_STEP * (floor(side / SIDE_STEP) + 1), LONGEST_SIDE);
}

/* In a PDF, an image made for a larger box serves a smaller one too. Pixels would differ with what
 * their thread had drawn before. */
static bool can_serve(cairo_surface_t *surface, int long_side, cairo_t *cr)
{
    if (surface == NULL) {
        return false;
    }
    Size size = surface_size(surface);
    double side = MAX(size.width, size.height);
    return !surface_is_image(surface) ||
           (surface_is_image(cairo_get_target(cr)) ? side == long_side : side >= long_side);
}

void picture_draw(Picture *picture, cairo_t *cr, Rect box)
{
    /* A scale of 0 would put cr into an error state for good. */
    if (!(box.width > 0 && box.height > 0)) {
        return;
    }
    /* Only a PDF gains from a recording. Cairo scales one coarsely to pixels, and leaks it in SVG.
     */
    if (picture->treated != NULL && !surface_is_image(picture->treated) &&
        !surface_is_pdf(cairo_get_target(cr))) {
        svg_draw(picture->svg, cr, box, NULL);
        return;
    }
    bool gray = picture->treatment == PICTURE_GRAY;
    if (picture_is_vector(picture)) {
        int long_side = long_side_needed(picture_get_size(picture), cr, box);
        if (!can_serve(picture->treated, long_side, cr)) {
            g_autoptr(cairo_surface_t) image = picture_rasterize(picture, long_side);
            set_treated(picture, surface_lay_on_white(image, gray));
        }
    } else if (picture->treated == NULL) {
        set_treated(picture, surface_lay_on_white(picture->bitmap.image, gray));
    }
    surface_paint(picture->treated, picture_is_vector(picture) ? NULL : &picture->bitmap.upright,
                  cr, box);
}
