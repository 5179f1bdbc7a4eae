#include "media/picture_surface.h"

#include "media/cairo_cleanup.h"

bool surface_is_image(cairo_surface_t *surface)
{
    return cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE;
}

Size surface_size(cairo_surface_t *surface)
{
    return (Size){cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)};
}

/* Cairo writes an image whose pixels are all gray as DeviceGray. */
cairo_surface_t *surface_lay_on(cairo_surface_t *image, Color ground, bool gray)
{
    Size size = surface_size(image);
    cairo_surface_t *flat =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.width, (int)size.height);
    g_autoptr(cairo_t) cr = cairo_create(flat);
    ground = gray ? color_gray(color_lightness(ground)) : ground;
    cairo_set_source_rgb(cr, ground.red, ground.green, ground.blue);
    cairo_paint(cr);
    cairo_set_operator(cr, gray ? CAIRO_OPERATOR_HSL_LUMINOSITY : CAIRO_OPERATOR_OVER);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    return flat;
}

/* Padding keeps the edges of an enlarged image from fading. */
static void paint_padded(cairo_surface_t *surface, cairo_t *cr)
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
    paint_padded(surface, cr);
    cairo_restore(cr);
}
