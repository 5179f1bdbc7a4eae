#include "media/picture_svg.h"

#include "base/error.h"
#include "media/cairo_cleanup.h"
#include "media/picture_file.h"
#include "media/svg_contents.h"

#include <librsvg/rsvg.h>
#include <string.h>

enum { CSS_PIXELS_PER_INCH = 96, MOST_IMAGES_MEASURED = 20 };

struct Svg {
    RsvgHandle *handle;
    Size size;
    char *path;
    double density;
    bool has_filters;
};

/* The size that the file states, or else its viewBox, or else as far as its ink reaches. */
static Size measure(RsvgHandle *handle)
{
    Size size = {0, 0};
    if (rsvg_handle_get_intrinsic_size_in_pixels(handle, &size.width, &size.height)) {
        return size;
    }
    gboolean has_view_box = false;
    RsvgRectangle box = {0};
    rsvg_handle_get_intrinsic_dimensions(handle, NULL, NULL, NULL, NULL, &has_view_box, &box);
    if (has_view_box) {
        return (Size){box.width, box.height};
    }
    const RsvgRectangle browser_default = {0, 0, 300, 150};
    rsvg_handle_get_geometry_for_layer(handle, NULL, &browser_default, &box, NULL, NULL);
    return (Size){box.x + box.width, box.y + box.height};
}

/* Specks, such as a tile of a pattern, do not count. */
static double measure_density(const Svg *svg, const GArray *images)
{
    const RsvgRectangle viewport = {0, 0, svg->size.width, svg->size.height};
    double least = INFINITY;
    for (guint i = 0; i < MIN(images->len, MOST_IMAGES_MEASURED); i++) {
        const SvgImage *image = &g_array_index(images, SvgImage, i);
        RsvgRectangle box = {0};
        rsvg_handle_get_geometry_for_layer(svg->handle, image->id, &viewport, NULL, &box, NULL);
        if (box.width * box.height > viewport.width * viewport.height / 100) {
            least = MIN(least, sqrt(image->pixels / (box.width * box.height)));
        }
    }
    return least;
}

Svg *svg_parse(GBytes *file, const char *path, bool converts, GError **error)
{
    g_auto(SvgContents) contents = {0};
    if (!svg_contents_read(&contents, file, path, converts, error)) {
        return NULL;
    }
    g_autoptr(GError) cause = NULL;
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(contents.file);
    /* Given a local file as the base, librsvg follows no reference that leaves its folder. */
    g_autoptr(GFile) base = g_file_new_for_path(path);
    RsvgHandle *handle = rsvg_handle_new_from_stream_sync(
        stream, base, contents.may_be_huge ? RSVG_HANDLE_FLAG_UNLIMITED : RSVG_HANDLE_FLAGS_NONE,
        NULL, &cause);
    if (handle == NULL) {
        size_t length = 0;
        const void *bytes = g_bytes_get_data(file, &length);
        if (length > 0 && memmem(bytes, length, "<svg", strlen("<svg")) != NULL) {
            picture_file_refuse_damaged(path, cause->message, error);
        } else {
            refuse(error, "the picture \"%s\" is not an SVG, PNG, JPEG or WebP; save it as one",
                   path);
        }
        return NULL;
    }
    rsvg_handle_set_dpi(handle, CSS_PIXELS_PER_INCH);
    g_autoptr(Svg) svg = g_new(Svg, 1);
    Size size = measure(handle);
    *svg = (Svg){handle, size, g_strdup(path), .has_filters = contents.has_filters};
    if (!(size.width > 0 && size.height > 0 && isfinite(size.width * size.height))) {
        refuse(error, "the picture \"%s\" has no size; give it a viewBox", path);
        return NULL;
    }
    svg->density = measure_density(svg, contents.images);
    return g_steal_pointer(&svg);
}

void svg_free(Svg *svg)
{
    g_object_unref(svg->handle);
    g_free(svg->path);
    g_free(svg);
}

Size svg_get_size(const Svg *svg)
{
    return svg->size;
}

double svg_get_density(const Svg *svg)
{
    return svg->density;
}

bool svg_has_filters(const Svg *svg)
{
    return svg->has_filters;
}

bool svg_draw(const Svg *svg, cairo_t *cr, Rect box, GError **error)
{
    g_autoptr(GError) cause = NULL;
    const RsvgRectangle viewport = {0, 0, svg->size.width, svg->size.height};
    cairo_save(cr);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_clip(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, box.width / svg->size.width, box.height / svg->size.height);
    bool is_drawn = rsvg_handle_render_document(svg->handle, cr, &viewport, &cause);
    cairo_restore(cr);
    return is_drawn || picture_file_refuse_damaged(svg->path, cause->message, error);
}

bool svg_render(const Svg *svg, cairo_surface_t *surface, Size size, GError **error)
{
    g_autoptr(cairo_t) cr = cairo_create(surface);
    return svg_draw(svg, cr, (Rect){0, 0, size.width, size.height}, error);
}

void svg_set_stroke_width(Svg *svg, double width)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *sheet = g_strconcat(
        "svg { stroke-width: ", g_ascii_formatd(number, sizeof number, "%.3f", width), " }", NULL);
    rsvg_handle_set_stylesheet(svg->handle, (const guint8 *)sheet, strlen(sheet), NULL);
}
