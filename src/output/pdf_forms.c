#include "output/pdf_forms.h"

#include "base/value_key.h"
#include "media/cairo_cleanup.h"
#include "media/picture_surface.h"
#include "output/pdf_import.h"
#include "output/pdf_operators.h"
#include "output/png_file.h"
#include "output/scene_painter.h"

static const char FORM[] = "/Subtype/Form/Filter/FlateDecode";

static const double MERGED_DPI = 400, MOST_MERGED_PIXELS = 25e6;

typedef struct {
    uint32_t number;
    bool is_written;

} PathForm;

struct PdfForms {
    PdfObjects *objects;
    GHashTable *paths;    /* Of PathForm, by name. */
    GHashTable *pictures; /* Of PdfForm, by Picture and ground. */
};

PdfForms *pdf_forms_new(PdfObjects *objects)
{
    PdfForms forms = {objects, g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free),
                      value_key_table_new(g_free)};
    return g_memdup2(&forms, sizeof forms);
}

void pdf_forms_free(PdfForms *forms)
{
    g_hash_table_unref(forms->paths);
    g_hash_table_unref(forms->pictures);
    g_free(forms);
}

static void write_path(const PdfForms *forms, PathForm *form, GBytes *encoded, Rect bounds)
{
    /* The box clips, and the width of the stroke is not known here. */
    g_autoptr(GString) entries = g_string_new(FORM);
    pdf_append_box(entries, "/Resources<<>>/BBox",
                   rect_shrink(bounds, -ceil(MAX(bounds.width, bounds.height))));
    pdf_objects_put_stream(forms->objects, form->number, entries->str, encoded);
    form->is_written = true;
}

uint32_t pdf_forms_add_path(PdfForms *forms, Path *path)
{
    PathForm unnamed = {0};
    PathForm *form = path->name != 0 ? g_hash_table_lookup(forms->paths, &path->name) : &unnamed;
    if (form == NULL) {
        form = g_new0(PathForm, 1);
        g_hash_table_insert(forms->paths, g_memdup2(&path->name, sizeof path->name), form);
    }
    form->number = form->number != 0 ? form->number : pdf_objects_reserve(forms->objects, 1);
    pdf_path_encode(path);
    if (!form->is_written && path->encoded != NULL) {
        write_path(forms, form, path->encoded, path->bounds);
    }
    return form->number;
}

static bool write_drawn(const PdfForms *forms, PdfForm form, PdfImport *import,
                        bool is_black_and_white, GError **error)
{
    g_autoptr(GString) content = pdf_import_finish(import, error);
    if (content == NULL) {
        return false;
    }
    if (is_black_and_white) {
        /* Cairo writes RGB, which a gray book must not have. */
        g_string_replace(content, "0 0 0 rg", "0 g", 0);
        g_string_replace(content, "0 0 0 RG", "0 G", 0);
        g_string_replace(content, "1 1 1 rg", "1 g", 0);
    }
    g_autoptr(GString) entries = g_string_new(FORM);
    pdf_append_box(entries, "/BBox", (Rect){0, 0, form.size.width, form.size.height});
    pdf_import_append_resources(import, entries, content->str, "");
    g_autoptr(GBytes) encoded = pdf_deflate(content->str, content->len);
    pdf_objects_put_stream(forms->objects, form.number, entries->str, encoded);
    return true;
}

bool pdf_forms_add_picture(PdfForms *forms, Assets *assets, const PictureItem *item, PdfForm *form,
                           GError **error)
{
    Picture *picture = assets_picture(assets, item->file, item->treatment, error);
    if (picture == NULL) {
        return false;
    }
    Size needed = picture_size_in_pdf(picture, rect_size(item->box));
    ValueKey key = {{(uintptr_t)picture,
                     item->treatment == PICTURE_AS_IS ? 0 : color_pack(item->ground),
                     picture_depends_on_size(picture) ? value_key_double(needed.width) : 0}};
    const PdfForm *held = g_hash_table_lookup(forms->pictures, &key);
    if (held != NULL && held->size.width >= needed.width) {
        *form = *held;
        return true;
    }
    *form = (PdfForm){pdf_objects_reserve(forms->objects, 1), needed};
    g_hash_table_insert(forms->pictures, g_memdup2(&key, sizeof key),
                        g_memdup2(form, sizeof *form));
    g_autoptr(PdfImport) import =
        pdf_import_new(forms->objects, needed, picture_needs_no_ground(picture));
    picture_draw(picture, pdf_import_context(import), (Rect){0, 0, needed.width, needed.height},
                 item->ground);
    return write_drawn(forms, *form, import, picture_is_black_and_white(picture), error);
}

bool pdf_forms_add_merged(PdfForms *forms, Assets *assets, const Scene *scene, uint32_t count,
                          Rect area, PdfForm *form, GError **error)
{
    double dpi = MIN(MERGED_DPI, INCH * sqrt(MOST_MERGED_PIXELS / (area.width * area.height)));
    g_autoptr(cairo_surface_t) image = png_image_new(rect_size(area), dpi, error);
    if (image == NULL || !scene_paint_part(scene, count, area, assets, image, dpi / INCH, error)) {
        return false;
    }
    *form = (PdfForm){pdf_objects_reserve(forms->objects, 1),
                      {area.width * dpi / INCH, area.height * dpi / INCH}};
    g_autoptr(PdfImport) import = pdf_import_new(forms->objects, form->size, true);
    Size pixels = surface_size(image);
    surface_paint(image, NULL, pdf_import_context(import),
                  (Rect){0, 0, pixels.width, pixels.height});
    return write_drawn(forms, *form, import, false, error);
}

/* A named path that never came with points is empty. */
static void write_if_empty(void *name G_GNUC_UNUSED, void *form, void *forms)
{
    if (!((PathForm *)form)->is_written) {
        g_autoptr(GBytes) nothing = pdf_deflate("", 0);
        write_path(forms, form, nothing, (Rect){0, 0, 1, 1});
    }
}

void pdf_forms_end(PdfForms *forms)
{
    g_hash_table_foreach(forms->paths, write_if_empty, forms);
}
