#include "media/picture_svg.h"

#include "base/error.h"
#include "media/cairo_cleanup.h"

#include <librsvg/rsvg.h>
#include <string.h>

enum { CSS_PIXELS_PER_INCH = 96 };

struct Svg {
    RsvgHandle *handle;
    Size size;
    char *path;
};

static bool refuse_damaged(const char *path, GError *cause, GError **error)
{
    return refuse(error, "the picture \"%s\" is damaged (%s); save or copy it again", path,
                  g_strchomp(g_strdelimit(cause->message, "\n", ' ')));
}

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

Svg *svg_parse(GBytes *file, const char *path, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(file);
    /* Given a local file as the base, librsvg follows no reference that leaves its folder. */
    g_autoptr(GFile) base = g_file_new_for_path(path);
    RsvgHandle *handle =
        rsvg_handle_new_from_stream_sync(stream, base, RSVG_HANDLE_FLAGS_NONE, NULL, &cause);
    if (handle == NULL) {
        size_t length = 0;
        const void *bytes = g_bytes_get_data(file, &length);
        if (length > 0 && memmem(bytes, length, "<svg", strlen("<svg")) != NULL) {
            refuse_damaged(path, cause, error);
        } else {
            refuse(error, "the picture \"%s\" is not an SVG, PNG or JPEG; save it as one", path);
        }
        return NULL;
    }
    rsvg_handle_set_dpi(handle, CSS_PIXELS_PER_INCH);
    g_autoptr(Svg) svg = g_new(Svg, 1);
    Size size = measure(handle);
    *svg = (Svg){handle, size, g_strdup(path)};
    if (!(size.width > 0 && size.height > 0 && isfinite(size.width * size.height))) {
        refuse(error, "the picture \"%s\" has no size; give it a viewBox", path);
        return NULL;
    }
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
    return is_drawn || refuse_damaged(svg->path, cause, error);
}

bool svg_render(const Svg *svg, cairo_surface_t *surface, Size size, GError **error)
{
    g_autoptr(cairo_t) cr = cairo_create(surface);
    return svg_draw(svg, cr, (Rect){0, 0, size.width, size.height}, error);
}
