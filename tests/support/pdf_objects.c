#include "support/pdf_objects.h"

static void assert_sound(qpdf_data pdf)
{
    qpdf_error fault = qpdf_has_error(pdf) ? qpdf_get_error(pdf) : qpdf_next_warning(pdf);
    assert_string_equal(fault ? qpdf_get_error_full_text(pdf, fault) : "", "");
}

qpdf_data objects_open(const char *path)
{
    qpdf_data pdf = qpdf_init();
    qpdf_set_attempt_recovery(pdf, QPDF_FALSE);
    qpdf_read(pdf, path, NULL);
    assert_sound(pdf);
    return pdf;
}

void objects_close(qpdf_data pdf)
{
    qpdf_cleanup(&pdf);
}

Rect objects_page_box(qpdf_data pdf, uint32_t number, const char *name)
{
    qpdf_oh page = qpdf_get_page_n(pdf, number - 1);
    qpdf_oh box = object_get(pdf, page, name);
    assert_true(qpdf_oh_is_array(pdf, box));
    double left = array_get_number(pdf, box, 0);
    double top = array_get_number(pdf, box, 3);
    return (Rect){left, array_get_number(pdf, object_get(pdf, page, "/MediaBox"), 3) - top,
                  array_get_number(pdf, box, 2) - left, top - array_get_number(pdf, box, 1)};
}

static bool has(qpdf_data pdf, qpdf_oh object, const char *key)
{
    return !qpdf_oh_is_null(pdf, object_get(pdf, object, key));
}

static bool is_see_through(qpdf_data pdf, qpdf_oh object)
{
    qpdf_oh stroke = object_get(pdf, object, "/CA");
    qpdf_oh fill = object_get(pdf, object, "/ca");
    return has(pdf, object, "/Group") ||
           (has(pdf, object, "/SMask") && !object_says(pdf, object, "/SMask", "/None")) ||
           (qpdf_oh_is_number(pdf, stroke) && qpdf_oh_get_numeric_value(pdf, stroke) < 1) ||
           (qpdf_oh_is_number(pdf, fill) && qpdf_oh_get_numeric_value(pdf, fill) < 1);
}

static void count_object(qpdf_data pdf, qpdf_oh object, Inventory *found)
{
    bool draws_own_glyphs = object_says(pdf, object, "/Subtype", "/Type3");
    found->fonts +=
        object_says(pdf, object, "/Type", "/Font") && !has(pdf, object, "/DescendantFonts");
    qpdf_oh descriptor = object_get(pdf, object, "/FontDescriptor");
    found->embedded_fonts += draws_own_glyphs || has(pdf, descriptor, "/FontFile") ||
                             has(pdf, descriptor, "/FontFile2") ||
                             has(pdf, descriptor, "/FontFile3");
    found->images += object_says(pdf, object, "/Subtype", "/Image");
    found->color_spaces +=
        has(pdf, object, "/ColorSpace") && !object_says(pdf, object, "/ColorSpace", "/DeviceGray");
    found->transparencies += is_see_through(pdf, object);
    found->extras += has(pdf, object, "/Annots") || has(pdf, object, "/Outlines") ||
                     has(pdf, object, "/Metadata") || has(pdf, object, "/Producer");
}

/* These may be written in place, and so have no number of their own. */
static void count_parts(qpdf_data pdf, qpdf_oh object, Inventory *found)
{
    if (qpdf_oh_is_dictionary(pdf, object_get(pdf, object, "/Shading"))) {
        count_object(pdf, object_get(pdf, object, "/Shading"), found);
    }
    qpdf_oh resources =
        has(pdf, object, "/Resources") ? object_get(pdf, object, "/Resources") : object;
    qpdf_oh states = object_get(pdf, resources, "/ExtGState");
    if (qpdf_oh_is_dictionary(pdf, states)) {
        qpdf_oh_begin_dict_key_iter(pdf, states);
        while (qpdf_oh_dict_more_keys(pdf)) {
            count_object(pdf, object_get(pdf, states, qpdf_oh_dict_next_key(pdf)), found);
        }
    }
}

Inventory objects_inventory(qpdf_data pdf)
{
    Inventory found = {0};
    for (int number = object_limit(pdf) - 1; number > 0; number--) {
        qpdf_oh object = qpdf_get_object_by_id(pdf, number, 0);
        count_object(pdf, object, &found);
        count_parts(pdf, object, &found);
        if (qpdf_oh_is_stream(pdf, object)) {
            unsigned char *data = NULL;
            size_t length = 0;
            qpdf_oh_get_stream_data(pdf, object, qpdf_dl_generalized, NULL, &data, &length);
            free(data);
        }
        qpdf_oh_release_all(pdf);
    }
    assert_sound(pdf);
    return found;
}
