#include "media/picture_surface.h"

#include "media/cairo_cleanup.h"

cairo_surface_t *surface_new_recording(Size size)
{
    return cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                          &(cairo_rectangle_t){0, 0, size.width, size.height});
}

bool surface_is_image(cairo_surface_t *surface)
{
    return cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE;
}

bool surface_is_pdf(cairo_surface_t *surface)
{
    return cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_PDF;
}

Size surface_size(cairo_surface_t *surface)
{
    cairo_rectangle_t extents;
    if (!surface_is_image(surface) && cairo_recording_surface_get_extents(surface, &extents)) {
        return (Size){extents.width, extents.height};
    }
    return (Size){cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)};
}

/* Cairo writes an image whose pixels are all gray as DeviceGray. */
cairo_surface_t *surface_lay_on_white(cairo_surface_t *image, bool gray)
{
    Size size = surface_size(image);
    cairo_surface_t *flat =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.width, (int)size.height);
    g_autoptr(cairo_t) cr = cairo_create(flat);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_set_operator(cr, gray ? CAIRO_OPERATOR_HSL_LUMINOSITY : CAIRO_OPERATOR_OVER);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    return flat;
}

/* Padding keeps the edges of an enlarged image from fading. */
static void paint_directly(cairo_surface_t *surface, cairo_t *cr)
{
    cairo_set_source_surface(cr, surface, 0, 0);
    if (surface_is_image(cairo_get_target(cr))) {
        Size size = surface_size(surface);
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
        cairo_new_path(cr);
        cairo_rectangle(cr, 0, 0, size.width, size.height);
        cairo_clip(cr);
    }
    cairo_paint(cr);
}

/* Cairo lists a surface in a PDF page's resources once for each use, and a key that repeats is a
 * fault to PDF checkers. So each use gets a small form of its own, which refers to the one copy. */
static void paint_through_form(cairo_surface_t *surface, cairo_t *cr)
{
    g_autoptr(cairo_surface_t) form = surface_new_recording(surface_size(surface));
    g_autoptr(cairo_t) form_cr = cairo_create(form);
    cairo_set_source_surface(form_cr, surface, 0, 0);
    cairo_paint(form_cr);
    cairo_set_source_surface(cr, form, 0, 0);
    cairo_paint(cr);
}

void surface_paint(cairo_surface_t *surface, const cairo_matrix_t *turn, cairo_t *cr, Rect box)
{
    Size size = surface_size(surface);
    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, box.width, box.height);
    if (turn != NULL) {
        cairo_transform(cr, turn);
    }
    cairo_scale(cr, 1 / size.width, 1 / size.height);
    (surface_is_pdf(cairo_get_target(cr)) ? paint_through_form : paint_directly)(surface, cr);
    cairo_restore(cr);
}
