#include "media/picture.h"

#include "base/error.h"
#include "base/value_key.h"
#include "media/art_library.h"
#include "media/cairo_cleanup.h"
#include "media/line_art.h"
#include "media/picture_bitmap.h"
#include "media/picture_file.h"
#include "media/picture_silhouette.h"
#include "media/picture_surface.h"
#include "media/picture_svg.h"

enum {
    POINTS_PER_INCH = 72,
    /* The long side at which a PDF holds vectors.  */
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
    MOST_IMAGES_KEPT = 4,
    TRIAL_SIDE = 16,
};

static const double THINNEST_OUTLINE = 0.76, OUTLINES_IN_PICTURE = 80; /* The first is in points. */

/* Vectors of these kinds have no transparency, and suit their treatment as they are. */
typedef enum { VECTORS_OTHER, VECTORS_SILHOUETTE, VECTORS_FLAT, VECTORS_LINE_ART } VectorKind;

struct Picture {
    PictureTreatment treatment;
    Svg *svg;      /* NULL for a bitmap. */
    Bitmap bitmap; /* Empty for an SVG. */
    VectorKind vectors;
    GHashTable *images; /* What it has been flattened to, by size and ground. */
};

static Size scale_to_long_side(Size size, double long_side)
{
    double scale = size_fit(size, (Size){long_side, long_side});
    return (Size){MAX(1, round(size.width * scale)), MAX(1, round(size.height * scale))};
}

static VectorKind classify(GBytes *file, const char *path, PictureTreatment treatment)
{
    if (!art_is_in_library(path)) {
        return svg_is_silhouette(file) ? VECTORS_SILHOUETTE : VECTORS_OTHER;
    }
    return treatment == PICTURE_GRAY  ? VECTORS_LINE_ART
           : flat_art_is_opaque(file) ? VECTORS_FLAT
                                      : VECTORS_OTHER;
}

Picture *picture_load(const char *path, PictureTreatment treatment, GError **error)
{
    g_autoptr(GBytes) file = picture_file_read(path, error);
    if (file == NULL) {
        return NULL;
    }
    g_autoptr(Picture) picture = g_new(Picture, 1);
    *picture = (Picture){.treatment = treatment,
                         .images = value_key_table_new((GDestroyNotify)cairo_surface_destroy)};
    bool converts = treatment != PICTURE_FOR_TRACING;
    if (bitmap_recognize(file)) {
        return bitmap_decode(&picture->bitmap, file, path, converts, error)
                   ? g_steal_pointer(&picture)
                   : NULL;
    }
    picture->vectors = classify(file, path, treatment);
    g_autoptr(GBytes) drawing =
        picture->vectors == VECTORS_LINE_ART ? line_art_from_flat(file) : g_bytes_ref(file);
    picture->svg = svg_parse(drawing, path, converts, error);

    /* Some damage shows only in drawing. */
    g_autoptr(cairo_surface_t) trial =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, TRIAL_SIDE, TRIAL_SIDE);
    return picture->svg != NULL && svg_render(picture->svg, trial, surface_size(trial), error)
               ? g_steal_pointer(&picture)
               : NULL;
}

void picture_free(Picture *picture)
{
    if (picture == NULL) {
        return;
    }
    g_hash_table_unref(picture->images);
    cairo_surface_destroy(picture->bitmap.image);
    g_clear_pointer(&picture->svg, svg_free);
    g_free(picture);
}

Size picture_get_size(const Picture *picture)
{
    if (picture->svg != NULL) {
        return svg_get_size(picture->svg);
    }
    Size size = surface_size(picture->bitmap.image);
    cairo_matrix_transform_distance(&picture->bitmap.upright, &size.width, &size.height);
    return (Size){fabs(size.width), fabs(size.height)};
}

cairo_surface_t *picture_rasterize(const Picture *picture, int long_side)
{
    Size size = scale_to_long_side(picture_get_size(picture), long_side);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)size.width, (int)size.height);
    if (picture->svg != NULL) {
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
    double scale = MIN(device_length(cr, (Point){box.width, 0}) / size.width,
                       device_length(cr, (Point){0, box.height}) / size.height);
    double side = scale * MAX(size.width, size.height);
    if (!surface_is_image(cairo_get_target(cr))) {
        double inches = side / POINTS_PER_INCH;
        side = MAX(inches * LEAST_DPI, MIN(inches * FINE_DPI, FINE_SIDE));
    }
    return (int)MIN(SIDE_STEP * (floor(side / SIDE_STEP) + 1), LONGEST_SIDE);
}

bool picture_is_black_and_white(const Picture *picture)
{
    return picture->vectors == VECTORS_SILHOUETTE || picture->vectors == VECTORS_LINE_ART;
}

bool picture_depends_on_size(const Picture *picture)
{
    return picture->vectors == VECTORS_LINE_ART;
}

Size picture_get_resolution(const Picture *picture)
{
    Size size = picture_get_size(picture);
    double density = picture->svg != NULL ? svg_get_density(picture->svg) : 1;
    return (Size){size.width * density, size.height * density};
}

double picture_count_pixels(const Picture *picture)
{
    Size size = picture->svg != NULL ? (Size){FINE_SIDE, FINE_SIDE} : picture_get_size(picture);
    return picture->vectors != VECTORS_OTHER ? 0 : size.width * size.height;
}

static bool is_opaque_bitmap(const Picture *picture)
{
    return picture->svg == NULL &&
           cairo_surface_get_content(picture->bitmap.image) == CAIRO_CONTENT_COLOR;
}

bool picture_needs_no_ground(const Picture *picture)
{
    return picture->vectors != VECTORS_OTHER || is_opaque_bitmap(picture) ||
           picture->treatment != PICTURE_AS_IS;
}

/* A filter is worked out anew, over the whole surface, each time that it is drawn. */
static bool stays_vectors(const Picture *picture)
{
    return picture->vectors != VECTORS_OTHER ||
           (picture->svg != NULL && picture->treatment == PICTURE_AS_IS &&
            !svg_has_filters(picture->svg));
}

Size picture_size_in_pdf(const Picture *picture, Size printed)
{
    Size size = picture_get_size(picture);
    double side = size_fit(size, printed) * MAX(size.width, size.height);
    if (picture_depends_on_size(picture)) {
        /* Rounded down, so that no outline is thinned. */
        return scale_to_long_side(
            size, side < POINTS_STEP ? floor(side) : POINTS_STEP * floor(side / POINTS_STEP));
    }
    bool is_flattened = picture->svg != NULL && !stays_vectors(picture);
    return scale_to_long_side(size,
                              is_flattened ? POINTS_STEP * ceil(side / POINTS_STEP) : VECTOR_SIDE);
}

/* long_side is for an SVG. The picture keeps the image. */
static cairo_surface_t *find_image(Picture *picture, int long_side, Color ground)
{
    PictureTreatment treatment = picture->treatment;
    if (picture->svg == NULL && (treatment == PICTURE_AS_IS || picture->bitmap.is_gray_jpeg ||
                                 (treatment == PICTURE_OPAQUE && is_opaque_bitmap(picture)))) {
        return picture->bitmap.image;
    }
    ValueKey key = {{(uint64_t)long_side, color_pack(ground)}};
    cairo_surface_t *image = g_hash_table_lookup(picture->images, &key);
    if (image == NULL) {
        g_autoptr(cairo_surface_t) source = picture->svg != NULL
                                                ? picture_rasterize(picture, long_side)
                                                : cairo_surface_reference(picture->bitmap.image);
        image = treatment == PICTURE_AS_IS
                    ? cairo_surface_reference(source)
                    : surface_lay_on(source, ground, treatment == PICTURE_GRAY);
        if (g_hash_table_size(picture->images) == MOST_IMAGES_KEPT) {
            g_hash_table_remove_all(picture->images);
        }
        g_hash_table_insert(picture->images, g_memdup2(&key, sizeof key), image);
    }
    return image;
}

void picture_draw(Picture *picture, cairo_t *cr, Rect box, Color ground)
{
    if (picture_depends_on_size(picture)) {
        double outline = MAX(box.width / OUTLINES_IN_PICTURE, THINNEST_OUTLINE);
        svg_set_stroke_width(picture->svg, outline / box.width * svg_get_size(picture->svg).width);
    }
    if (stays_vectors(picture)) {
        svg_draw(picture->svg, cr, box, NULL);
    } else if (picture->svg != NULL) {
        surface_paint(
            find_image(picture, long_side_needed(picture_get_size(picture), cr, box), ground), NULL,
            cr, box);
    } else {
        surface_paint(find_image(picture, 0, ground), &picture->bitmap.upright, cr, box);
    }
}
