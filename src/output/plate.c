#include "output/plate.h"

#include "base/error.h"
#include "media/cairo_cleanup.h"
#include "output/byte_array.h"
#include "output/pdf_file.h"
#include "output/png_file.h"
#include "output/svg_file.h"
#include "render/text.h"

static const double PADDING = 2;

const Choice *plate_format_choice(unsigned index)
{
    static const Choice formats[PLATE_FORMAT_COUNT] = {[PLATE_PNG] = {"png", "pixels"},
                                                       [PLATE_SVG] = {"svg", "vectors"},
                                                       [PLATE_PDF] = {"pdf", "vectors"}};
    return index < PLATE_FORMAT_COUNT ? &formats[index] : NULL;
}

static cairo_surface_t *create_surface(PlateSpec spec, Size size, GByteArray *bytes, GError **error)
{
    switch (spec.format) {
    case PLATE_PNG:
        return png_image_new(size, spec.dpi, error);
    case PLATE_SVG:
        return svg_surface_new(bytes, size);
    default:
        return pdf_surface_new(byte_array_write, bytes, size);
    }
}

static void draw_caption(const Figure *figure, const char *caption, Canvas *canvas)
{
    Type type = {layout_id_size(figure->spec.settings->text_size.value), .color = QUIET,
                 .align = ALIGN_CENTER};
    Rect box = figure->spec.box;
    text_draw(canvas, caption, type,
              (Rect){box.x, rect_bottom(box), box.width, LINE_PITCH * type.size});
}

GBytes *plate_render(const Figure *figure, PlateSpec spec, Studio *studio, const Config *config,
                     GError **error)
{
    Canvas canvas = canvas_for(NULL, studio, config);
    Rect area = spec.paper.width > 0 ? (Rect){0, 0, spec.paper.width, spec.paper.height}
                                     : rect_shrink(figure_extent(figure, &canvas), -PADDING);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_autoptr(cairo_surface_t) surface = create_surface(spec, rect_size(area), bytes, error);
    if (surface == NULL) {
        return NULL;
    }
    g_autoptr(cairo_t) cr = canvas.cr = cairo_create(surface);
    double scale = spec.format == PLATE_PNG ? spec.dpi / INCH : 1;
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -area.x, -area.y);
    figure_draw(figure, &canvas);
    draw_caption(figure, spec.caption, &canvas);
    text_draw(&canvas, spec.heading,
              (Type){config->book.text_size.value, .color = BLACK, .anchor = ANCHOR_TOP},
              spec.heading_box);
    if (!canvas_check(&canvas, error)) {
        return NULL;
    }
    if (spec.format == PLATE_PNG) {
        return png_encode(surface, spec.dpi, error);
    }
    cairo_surface_finish(surface);
    if (cairo_surface_status(surface) != CAIRO_STATUS_SUCCESS) {
        fail_with(error, "drawing failed: %s",
                  cairo_status_to_string(cairo_surface_status(surface)));
        return NULL;
    }
    return spec.format == PLATE_SVG ? svg_renumber(bytes)
                                    : g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}
