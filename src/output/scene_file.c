#include "output/scene_file.h"

#include "media/cairo_cleanup.h"
#include "output/byte_array.h"
#include "output/pdf_writer.h"
#include "output/png_file.h"
#include "output/scene_painter.h"
#include "output/svg_file.h"

static GBytes *render_png(Scene *scene, Assets *assets, SceneFileOptions options, GError **error)
{
    g_autoptr(cairo_surface_t) image = png_image_new(rect_size(scene->area), options.dpi, error);
    return image != NULL && scene_paint(scene, assets, image, options.dpi / INCH, error)
               ? png_encode(image, options.dpi, options.mark, error)
               : NULL;
}

static GBytes *render_svg(Scene *scene, Assets *assets, SceneFileOptions options, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_autoptr(cairo_surface_t) surface = svg_surface_new(bytes, rect_size(scene->area));
    bool is_painted = scene_paint(scene, assets, surface, 1, error);
    cairo_surface_finish(surface);
    if (is_painted && options.mark != NULL) {
        svg_add_comment(bytes, options.mark);
    }
    return is_painted ? svg_renumber(bytes) : NULL;
}

static GBytes *render_pdf(Scene *scene, Assets *assets, SceneFileOptions options, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_autoptr(PdfWriter) pdf = pdf_writer_new(
        (PdfOptions){.page_count = 1, .language = options.language, .mark = options.mark}, assets,
        byte_array_write, bytes);
    return pdf_writer_add_page(pdf, &scene, 1, scene->area, error) &&
                   pdf_writer_finish(pdf, NULL, error)
               ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes))
               : NULL;
}

static const struct {
    Choice choice;
    GBytes *(*render)(Scene *scene, Assets *assets, SceneFileOptions options, GError **error);
} FORMATS[] = {
    [MAZEBOOK_FORMAT_PNG] = {{"png", "pixels"}, render_png},
    [MAZEBOOK_FORMAT_SVG] = {{"svg", "vectors"}, render_svg},
    [MAZEBOOK_FORMAT_PDF] = {{"pdf", "vectors"}, render_pdf},
};

const Choice *scene_format_choice(unsigned index)
{
    return index < G_N_ELEMENTS(FORMATS) ? &FORMATS[index].choice : NULL;
}

GBytes *scene_file_render(Scene *scene, Assets *assets, SceneFileOptions options, GError **error)
{
    return FORMATS[options.format].render(scene, assets, options, error);
}
