#include "output/pdf_forms.h"

#include "output/pdf_import.h"
#include "output/pdf_operators.h"

static const char FORM[] = "/Subtype/Form/Filter/FlateDecode";

typedef struct {
    uint32_t number;
    bool is_written;
    Size size; /* Of a picture, as picture_size_in_pdf gave it. */
} Form;

struct PdfForms {
    PdfObjects *objects;
    GHashTable *paths;    /* Of Form, by name. */
    GHashTable *pictures; /* Of Form, by Picture. */
};

PdfForms *pdf_forms_new(PdfObjects *objects)
{
    PdfForms forms = {objects, g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free),
                      g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    return g_memdup2(&forms, sizeof forms);
}

void pdf_forms_free(PdfForms *forms)
{
    g_hash_table_unref(forms->paths);
    g_hash_table_unref(forms->pictures);
    g_free(forms);
}

static void write_path(const PdfForms *forms, Form *form, GBytes *encoded, Rect bounds)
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
    Form unnamed = {0};
    Form *form = path->name != 0 ? g_hash_table_lookup(forms->paths, &path->name) : &unnamed;
    if (form == NULL) {
        form = g_new0(Form, 1);
        g_hash_table_insert(forms->paths, g_memdup2(&path->name, sizeof path->name), form);
    }
    form->number = form->number != 0 ? form->number : pdf_objects_reserve(forms->objects, 1);
    pdf_path_encode(path);
    if (!form->is_written && path->encoded != NULL) {
        write_path(forms, form, path->encoded, path->bounds);
    }
    return form->number;
}

static bool write_picture(const PdfForms *forms, const Form *form, Picture *picture,
                          PictureTreatment treatment, GError **error)
{
    Rect box = {0, 0, form->size.width, form->size.height};
    g_autoptr(PdfImport) import =
        pdf_import_new(forms->objects, form->size, treatment != PICTURE_AS_IS);
    picture_draw(picture, pdf_import_context(import), box);
    g_autoptr(GString) content = pdf_import_finish(import, error);
    if (content == NULL) {
        return false;
    }
    if (picture_is_silhouette(picture)) {
        g_string_replace(content, "0 0 0 rg", "", 0);
    }
    g_autoptr(GString) entries = g_string_new(FORM);
    pdf_append_box(entries, "/BBox", box);
    pdf_import_append_resources(import, entries, content->str, "");
    g_autoptr(GBytes) encoded = pdf_deflate(content->str, content->len);
    pdf_objects_put_stream(forms->objects, form->number, entries->str, encoded);
    return true;
}

uint32_t pdf_forms_add_picture(PdfForms *forms, Assets *assets, const PictureItem *item, Size *size,
                               GError **error)
{
    Picture *picture = assets_picture(assets, item->file, item->treatment, error);
    if (picture == NULL) {
        return 0;
    }
    Size needed = picture_size_in_pdf(picture, rect_size(item->box));
    Form *form = g_hash_table_lookup(forms->pictures, picture);
    if (form == NULL || form->size.width < needed.width) {
        form =
            g_memdup2(&(Form){pdf_objects_reserve(forms->objects, 1), true, needed}, sizeof *form);
        g_hash_table_insert(forms->pictures, picture, form);
        if (!write_picture(forms, form, picture, item->treatment, error)) {
            return 0;
        }
    }
    *size = form->size;
    return form->number;
}

/* A named path that never came with points is empty. */
static void write_if_empty(void *name G_GNUC_UNUSED, void *form, void *forms)
{
    if (!((Form *)form)->is_written) {
        g_autoptr(GBytes) nothing = pdf_deflate("", 0);
        write_path(forms, form, nothing, (Rect){0, 0, 1, 1});
    }
}

void pdf_forms_end(PdfForms *forms)
{
    g_hash_table_foreach(forms->paths, write_if_empty, forms);
}
