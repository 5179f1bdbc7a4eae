#include "output/print_finish.h"

#include "base/error.h"
#include "output/print_finish_gray.h"
#include "output/print_finish_objects.h"

/* What a shop does not take. qpdf writes no object that nothing refers to, so cutting a key
 * drops all that hangs from it. */
static const char *const CATALOG_EXTRAS[] = {
    "/Metadata", "/Outlines", "/PageLabels", "/StructTreeRoot", "/MarkInfo", "/Names",
    "/Dests",    "/PageMode", NULL,
};
static const char *const PAGE_EXTRAS[] = {"/Group", "/Annots", "/StructParents", "/Thumb", NULL};
static const char *const FORM_EXTRAS[] = {"/Group", "/StructParents", NULL};

static void close_document(qpdf_data pdf)
{
    qpdf_cleanup(&pdf);
}
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(qpdf_data, close_document, NULL)

static void remove_keys(qpdf_data pdf, qpdf_oh object, const char *const *keys)
{
    for (; *keys != NULL; keys++) {
        qpdf_oh_remove_key(pdf, object_dictionary(pdf, object), *keys);
    }
}

static void set_boxes(qpdf_data pdf, qpdf_oh page, Rect trim)
{
    /* A PDF box is its left, bottom, right and top, measured from the foot of the page. */
    qpdf_oh media = object_get(pdf, page, "/MediaBox");
    double height = array_get_number(pdf, media, 3);
    const double edges[] = {trim.x, height - rect_bottom(trim), rect_right(trim), height - trim.y};
    qpdf_oh_replace_key(pdf, page, "/TrimBox", array_of_numbers(pdf, edges, G_N_ELEMENTS(edges)));
    qpdf_oh_replace_key(pdf, page, "/BleedBox", media);
}

static void prepare_for_shop(qpdf_data pdf, const PrintFinish *finish)
{
    qpdf_oh_remove_key(pdf, qpdf_get_trailer(pdf), "/Info");
    remove_keys(pdf, qpdf_get_root(pdf), CATALOG_EXTRAS);
    int page_count = qpdf_get_num_pages(pdf);
    for (int index = 0; index < page_count; index++) {
        qpdf_oh page = qpdf_get_page_n(pdf, (size_t)index);
        remove_keys(pdf, page, PAGE_EXTRAS);
        set_boxes(pdf, page, index % 2 == 0 ? finish->odd_trim : finish->even_trim);
    }
    int limit = object_limit(pdf);
    for (int number = 1; number < limit; number++) {
        qpdf_oh object = qpdf_get_object_by_id(pdf, number, 0);
        if (object_says(pdf, object, "/Subtype", "/Form")) {
            remove_keys(pdf, object, FORM_EXTRAS);
        }
    }
}

/* qpdf keeps an error until it is asked for, so one check serves a whole run of calls. */
static bool check_document(qpdf_data pdf, GError **error)
{
    return !qpdf_has_error(pdf) ||
           fail_with(error, "cannot finish the PDF for print: %s",
                     qpdf_get_error_message_detail(pdf, qpdf_get_error(pdf)));
}

static bool read_document(qpdf_data pdf, GBytes *bytes, GError **error)
{
    qpdf_silence_errors(pdf);
    qpdf_set_suppress_warnings(pdf, QPDF_TRUE);
    qpdf_set_attempt_recovery(pdf, QPDF_FALSE);
    qpdf_read_memory(pdf, "book", g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
    return check_document(pdf, error);
}

static GBytes *write_document(qpdf_data pdf, GError **error)
{
    qpdf_init_write_memory(pdf);
    qpdf_set_deterministic_ID(pdf, QPDF_TRUE);
    /* Compressed streams are copied as they are. */
    qpdf_set_decode_level(pdf, qpdf_dl_none);
    /* Cairo 1.18 packs objects into streams, which PDF/X workflows do not take. */
    qpdf_set_object_stream_mode(pdf, qpdf_o_disable);
    qpdf_write(pdf);
    if (!check_document(pdf, error)) {
        return NULL;
    }
    return g_bytes_new(qpdf_get_buffer(pdf), qpdf_get_buffer_length(pdf));
}

GBytes *print_finish_apply(const PrintFinish *finish, GBytes *pdf, GError **error)
{
    g_auto(qpdf_data) document = qpdf_init();
    if (!read_document(document, pdf, error)) {
        return NULL;
    }
    if (finish->shop) {
        prepare_for_shop(document, finish);
    }
    if (!check_document(document, error) ||
        (finish->gray && !print_finish_gray(document, MAX(finish->threads, 1), error))) {
        return NULL;
    }
    return write_document(document, error);
}
