#pragma once

#include <qpdf/qpdf-c.h>
#include <stdbool.h>

/* Objects are numbered from 1 to one less than this. Going by number reaches every form, however
 * deeply it is nested, and each just once. */
static inline int object_limit(qpdf_data pdf)
{
    return qpdf_oh_get_int_value_as_int(pdf, qpdf_oh_get_key(pdf, qpdf_get_trailer(pdf), "/Size"));
}

static inline qpdf_oh object_dictionary(qpdf_data pdf, qpdf_oh object)
{
    return qpdf_oh_is_stream(pdf, object) ? qpdf_oh_get_dict(pdf, object) : object;
}

/* Accepts any object: one that has no such key, or no keys, gives PDF's null. */
static inline qpdf_oh object_get(qpdf_data pdf, qpdf_oh object, const char *key)
{
    qpdf_oh dictionary = object_dictionary(pdf, object);
    return qpdf_oh_is_dictionary(pdf, dictionary) ? qpdf_oh_get_key(pdf, dictionary, key)
                                                  : qpdf_oh_new_null(pdf);
}

static inline bool object_says(qpdf_data pdf, qpdf_oh object, const char *key, const char *name)
{
    return qpdf_oh_is_name_and_equals(pdf, object_get(pdf, object, key), name);
}

static inline double array_get_number(qpdf_data pdf, qpdf_oh array, int index)
{
    return qpdf_oh_get_numeric_value(pdf, qpdf_oh_get_array_item(pdf, array, index));
}

static inline qpdf_oh array_of_numbers(qpdf_data pdf, const double *numbers, size_t count)
{
    enum { DECIMAL_PLACES = 4 };
    qpdf_oh array = qpdf_oh_new_array(pdf);
    for (size_t i = 0; i < count; i++) {
        qpdf_oh_append_item(pdf, array,
                            qpdf_oh_new_real_from_double(pdf, numbers[i], DECIMAL_PLACES));
    }
    return array;
}
