#include "output/pdf_writer.h"

#include "output/pdf_operators.h"
#include "output/pdf_outline.h"
#include "output/pdf_page.h"

static const gint64 FIXED_DATE = 946684800; /* The start of the year 2000. */

/* Each batch embeds its own fonts. In return, memory and the wait at its end are bounded. */
enum { PAGES_IN_BATCH = 1250 };

struct PdfWriter {
    PdfOptions options;
    PdfParts parts;
    GPtrArray *batch; /* The pages that wait for their text. */
    uint32_t page_count;
};

PdfWriter *pdf_writer_new(PdfOptions options, Assets *assets, cairo_write_func_t write,
                          void *closure)
{
    PdfObjects *objects = pdf_objects_new(write, closure, options.mark);
    uint32_t page_tree = pdf_objects_reserve(objects, 1 + options.page_count);
    PdfWriter writer = {options,
                        {.objects = objects,
                         .forms = pdf_forms_new(objects),
                         .assets = assets,
                         .page_tree = page_tree,
                         .first_page = page_tree + 1,
                         .has_links = options.has_links && !options.is_for_shop,
                         .has_trim_box = options.is_for_shop},
                        .batch = g_ptr_array_new_with_free_func((GDestroyNotify)pdf_page_free)};
    return g_memdup2(&writer, sizeof writer);
}

void pdf_writer_free(PdfWriter *writer)
{
    g_ptr_array_unref(writer->batch);
    g_clear_pointer(&writer->parts.text, pdf_text_free);
    pdf_forms_free(writer->parts.forms);
    pdf_objects_free(writer->parts.objects);
    g_free(writer);
}

static bool write_batch(PdfWriter *writer, GError **error)
{
    const PdfImport *fonts = pdf_text_finish(writer->parts.text, error);
    for (guint i = 0; fonts != NULL && i < writer->batch->len; i++) {
        pdf_page_write(writer->batch->pdata[i], fonts);
    }
    g_ptr_array_set_size(writer->batch, 0);
    g_clear_pointer(&writer->parts.text, pdf_text_free);
    return fonts != NULL;
}

bool pdf_writer_add_page(PdfWriter *writer, Scene *const *scenes, size_t count, Rect trim,
                         GError **error)
{
    if (writer->batch->len == PAGES_IN_BATCH && !write_batch(writer, error)) {
        return false;
    }
    if (writer->parts.text == NULL) {
        writer->parts.text = pdf_text_new(writer->parts.objects);
    }
    Rect area = scenes[0]->area;
    PdfPage *page = pdf_page_new(&writer->parts, writer->page_count++,
                                 (Size){area.width * (double)count, area.height},
                                 (Rect){trim.x - area.x, trim.y - area.y, trim.width, trim.height});
    g_ptr_array_add(writer->batch, page);
    for (size_t i = 0; i < count; i++) {
        if (!pdf_page_draw(page, scenes[i], (Point){area.width * (double)i, 0}, error)) {
            return false;
        }
    }
    return true;
}

static uint32_t write_info(const PdfWriter *writer)
{
    const char *epoch = g_getenv("SOURCE_DATE_EPOCH");
    gint64 seconds = FIXED_DATE;
    g_ascii_string_to_signed(epoch ? epoch : "", 10, 0, G_MAXUINT32, &seconds, NULL);
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(seconds);
    g_autofree char *date = g_date_time_format(time, "%Y%m%d%H%M%S");
    g_autoptr(GString) entries = g_string_new(NULL);
    pdf_append_string(entries, "/Title", writer->options.title);
    pdf_append_string(entries, "/Author", writer->options.author);
    uint32_t info = pdf_objects_reserve(writer->parts.objects, 1);
    pdf_objects_put(writer->parts.objects, info,
                    "<<%s/Creator(mazebook)/Producer(mazebook)/CreationDate(D:%sZ)>>", entries->str,
                    date);
    return info;
}

bool pdf_writer_finish(PdfWriter *writer, const GArray *bookmarks, GError **error)
{
    const PdfParts *parts = &writer->parts;
    if (!write_batch(writer, error)) {
        return false;
    }
    pdf_forms_end(parts->forms);
    g_autoptr(GString) text = g_string_new(NULL);
    for (uint32_t i = 0; i < writer->page_count; i++) {
        g_string_append_printf(text, "%u 0 R\n", parts->first_page + i);
    }
    pdf_objects_put(parts->objects, parts->page_tree, "<</Type/Pages/Count %u/Kids[%s]>>",
                    writer->page_count, text->str);

    bool is_for_shop = writer->options.is_for_shop;
    pdf_append_string(g_string_truncate(text, 0), "/Lang", writer->options.language);
    if (!is_for_shop && bookmarks != NULL && bookmarks->len > 0) {
        g_string_append_printf(text, "/Outlines %u 0 R",
                               pdf_outline_write(parts->objects, bookmarks, parts->first_page));
    }
    uint32_t catalog = pdf_objects_reserve(parts->objects, 1);
    pdf_objects_put(parts->objects, catalog, "<</Type/Catalog/Pages %u 0 R%s>>", parts->page_tree,
                    text->str);
    pdf_objects_end(parts->objects, catalog, is_for_shop ? 0 : write_info(writer));
    return true;
}
