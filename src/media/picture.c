#include "media/picture.h"

#include "base/error.h"
#include "media/cairo_cleanup.h"
#include "media/picture_bitmap.h"
#include "media/picture_silhouette.h"
#include "media/picture_surface.h"
#include "media/picture_svg.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    POINTS_PER_INCH = 72,
    /* The long side at which a PDF holds vectors. It limits filters and masks, which become
       bitmaps. */
    VECTOR_SIDE = 2048,
    /* A flattened SVG gets FINE_DPI until it is FINE_SIDE pixels long, and never under LEAST_DPI.
     */
    FINE_DPI = 600,
    FINE_SIDE = 2400,
    LEAST_DPI = 300,
    LONGEST_SIDE = 10000,
    /* Sizes are rounded up to these steps, so that boxes of nearly one size share an image. */
    SIDE_STEP = 128,
    POINTS_STEP = 8,
};

struct Picture {
    char *path;
    PictureTreatment treatment;
    Svg *svg;      /* NULL for a PNG or JPEG. */
    Bitmap bitmap; /* Empty for an SVG. */
    bool is_silhouette;
    cairo_surface_t *treated; /* The image that is drawn. A flattened one is made on first use. */
};

static Size scale_to_long_side(Size size, double long_side)
{
    double scale = size_fit(size, (Size){long_side, long_side});
    return (Size){MAX(1, round(size.width * scale)), MAX(1, round(size.height * scale))};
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
        picture->treated = cairo_surface_reference(bitmap->image);
    }
    return true;
}

static bool load_svg(Picture *picture, GBytes *file, GError **error)
{
    picture->svg = svg_parse(file, picture->path, error);
    if (picture->svg == NULL) {
        return false;
    }
    picture->is_silhouette = svg_is_silhouette(file);

    /* Some damage shows only in drawing. */
    g_autoptr(cairo_surface_t) trial = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
    return svg_render(picture->svg, trial, (Size){1, 1}, error);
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

bool picture_is_silhouette(const Picture *picture)
{
    return picture->is_silhouette;
}

static bool stays_vectors(const Picture *picture)
{
    return picture_is_vector(picture) &&
           (picture->treatment == PICTURE_AS_IS || picture->is_silhouette);
}

Size picture_size_in_pdf(const Picture *picture, Size printed)
{
    Size size = picture_get_size(picture);
    double side = MAX(printed.width / size.width, printed.height / size.height) *
                  MAX(size.width, size.height);
    bool is_flattened = picture_is_vector(picture) && !stays_vectors(picture);
    return scale_to_long_side(size,
                              is_flattened ? POINTS_STEP * ceil(side / POINTS_STEP) : VECTOR_SIDE);
}

static void treat(Picture *picture, cairo_t *cr, Rect box)
{
    bool gray = picture->treatment == PICTURE_GRAY;
    if (!picture_is_vector(picture)) {
        picture->treated =
            picture->treated ? picture->treated : surface_lay_on_white(picture->bitmap.image, gray);
        return;
    }
    int long_side = long_side_needed(picture_get_size(picture), cr, box);
    Size held = picture->treated ? surface_size(picture->treated) : (Size){0, 0};
    if (MAX(held.width, held.height) != long_side) {
        g_autoptr(cairo_surface_t) image = picture_rasterize(picture, long_side);
        cairo_surface_destroy(picture->treated);
        picture->treated = surface_lay_on_white(image, gray);
    }
}

void picture_draw(Picture *picture, cairo_t *cr, Rect box)
{
    if (stays_vectors(picture)) {
        svg_draw(picture->svg, cr, box, NULL);
        return;
    }
    treat(picture, cr, box);
    surface_paint(picture->treated, picture_is_vector(picture) ? NULL : &picture->bitmap.upright,
                  cr, box);
}
