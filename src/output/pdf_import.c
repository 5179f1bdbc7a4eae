#include "output/pdf_import.h"

#include "base/error.h"
#include "output/byte_array.h"

#include <cairo-pdf.h>
#include <qpdf/qpdf-c.h>
#include <stdlib.h>
#include <string.h>

/* A reference to an object, unless it stands in a string. */
static const char REFERENCE[] = "\\((?:\\\\.|[^\\\\)])*\\)(*SKIP)(*F)|\\b(\\d+) 0 R\\b";

struct PdfImport {
    PdfObjects *objects;
    bool is_opaque;
    cairo_t *cr;
    GByteArray *bytes;
    qpdf_data source;
    GRegex *reference;
    GHashTable *numbers; /* From an object's number in the source to ours. */
    GQueue waiting;      /* The source's numbers of the objects still to be copied. */
    char *resources;     /* The entries of the page's, but for its forms and images. */
    GPtrArray *forms;    /* Their entries. */
};

PdfImport *pdf_import_new(PdfObjects *objects, Size page, bool is_opaque)
{
    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(byte_array_write, bytes, page.width, page.height);
    PdfImport import = {objects,
                        is_opaque,
                        cairo_create(surface),
                        bytes,
                        qpdf_init(),
                        .reference = g_regex_new(REFERENCE, G_REGEX_RAW, 0, NULL),
                        .numbers = g_hash_table_new(NULL, NULL),
                        .forms = g_ptr_array_new_with_free_func(g_free)};
    cairo_surface_destroy(surface);
    return g_memdup2(&import, sizeof import);
}

void pdf_import_free(PdfImport *import)
{
    cairo_surface_finish(cairo_get_target(import->cr));
    cairo_destroy(import->cr);
    qpdf_cleanup(&import->source);
    g_byte_array_unref(import->bytes);
    g_regex_unref(import->reference);
    g_hash_table_unref(import->numbers);
    g_queue_clear(&import->waiting);
    g_free(import->resources);
    g_ptr_array_unref(import->forms);
    g_free(import);
}

cairo_t *pdf_import_context(const PdfImport *import)
{
    return import->cr;
}

static gboolean append_our_reference(const GMatchInfo *match, GString *text, void *closure)
{
    PdfImport *import = closure;
    g_autofree char *digits = g_match_info_fetch(match, 1);
    void *theirs = GUINT_TO_POINTER(g_ascii_strtoull(digits, NULL, 10));
    if (!g_hash_table_contains(import->numbers, theirs)) {
        g_hash_table_insert(import->numbers, theirs,
                            GUINT_TO_POINTER(pdf_objects_reserve(import->objects, 1)));
        g_queue_push_tail(&import->waiting, theirs);
    }
    g_string_append_printf(text, "%u 0 R",
                           GPOINTER_TO_UINT(g_hash_table_lookup(import->numbers, theirs)));
    return false; /* Go on to the next match. */
}

static char *renumber(PdfImport *import, const char *text)
{
    return g_regex_replace_eval(import->reference, text, -1, 0, 0, append_our_reference, import,
                                NULL);
}

/* Returns a dictionary without its brackets. */
static char *renumber_entries(PdfImport *import, qpdf_oh dictionary)
{
    const char *text = qpdf_oh_unparse_resolved(import->source, dictionary);
    g_autofree char *entries = g_strndup(text + 2, strlen(text) - 4);
    return renumber(import, entries);
}

static void copy_object(PdfImport *import, void *theirs)
{
    qpdf_data source = import->source;
    qpdf_oh object = qpdf_get_object_by_id(source, GPOINTER_TO_INT(theirs), 0);
    uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(import->numbers, theirs));
    if (!qpdf_oh_is_stream(source, object)) {
        g_autofree char *body = renumber(import, qpdf_oh_unparse_resolved(source, object));
        pdf_objects_put(import->objects, number, "%s", body);
        return;
    }
    unsigned char *data = NULL;
    size_t length = 0;
    qpdf_oh_get_stream_data(source, object, qpdf_dl_none, NULL, &data, &length);
    g_autoptr(GBytes) stored = g_bytes_new_with_free_func(data, length, free, data);
    qpdf_oh dictionary = qpdf_oh_get_dict(source, object);
    qpdf_oh_remove_key(source, dictionary, "/Length");
    if (import->is_opaque) {
        qpdf_oh_remove_key(source, dictionary, "/Group");
    }
    g_autofree char *entries = renumber_entries(import, dictionary);
    pdf_objects_put_stream(import->objects, number, entries, stored);
}

static void copy_resources(PdfImport *import, qpdf_oh resources)
{
    qpdf_data source = import->source;
    if (qpdf_oh_has_key(source, resources, "/XObject")) {
        qpdf_oh forms = qpdf_oh_get_key(source, resources, "/XObject");
        qpdf_oh_begin_dict_key_iter(source, forms);
        while (qpdf_oh_dict_more_keys(source)) {
            g_autofree char *name = g_strdup(qpdf_oh_dict_next_key(source));
            g_autofree char *form =
                renumber(import, qpdf_oh_unparse(source, qpdf_oh_get_key(source, forms, name)));
            g_ptr_array_add(import->forms, g_strconcat(name, " ", form, NULL));
        }
        qpdf_oh_remove_key(source, resources, "/XObject");
    }
    import->resources = renumber_entries(import, resources);
    while (!g_queue_is_empty(&import->waiting)) {
        copy_object(import, g_queue_pop_head(&import->waiting));
    }
}

GString *pdf_import_finish(PdfImport *import, GError **error)
{
    cairo_surface_t *surface = cairo_get_target(import->cr);
    cairo_status_t status = cairo_status(import->cr);
    cairo_surface_finish(surface);
    status = status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status(surface);
    if (status != CAIRO_STATUS_SUCCESS) {
        fail_with(error, "drawing failed: %s", cairo_status_to_string(status));
        return NULL;
    }
    qpdf_data source = import->source;
    qpdf_silence_errors(source);
    qpdf_set_suppress_warnings(source, QPDF_TRUE);
    qpdf_read_memory(source, "page", (const char *)import->bytes->data, import->bytes->len, NULL);
    qpdf_oh page = qpdf_get_page_n(source, 0);
    unsigned char *data = NULL;
    size_t length = 0;
    qpdf_oh_get_page_content_data(source, page, &data, &length);
    g_autoptr(GString) content = g_string_new_len((const char *)data, (gssize)length);
    free(data);
    if (!qpdf_has_error(source)) {
        copy_resources(import, qpdf_oh_get_key(source, page, "/Resources"));
    }

    /* qpdf keeps an error until it is asked for, so one check serves a whole run of calls. */
    if (qpdf_has_error(source)) {
        fail_with(error, "writing the PDF failed: %s",
                  qpdf_get_error_message_detail(source, qpdf_get_error(source)));
        return NULL;
    }
    return g_steal_pointer(&content);
}

void pdf_import_append_resources(const PdfImport *import, GString *text, const char *content,
                                 const char *forms)
{
    g_string_append_printf(text, "/Resources<<%s/XObject<<%s", import->resources, forms);
    for (guint i = 0; i < import->forms->len; i++) {
        const char *entry = import->forms->pdata[i];
        if (memmem(content, strlen(content), entry, strcspn(entry, " ") + 1) != NULL) {
            g_string_append(text, entry);
        }
    }
    g_string_append(text, ">>>>");
}
