#pragma once

#include <cairo.h>
#include <glib.h>

/* A cairo_write_func_t whose closure is a GByteArray. */
static inline cairo_status_t byte_array_write(void *array, const unsigned char *bytes,
                                              unsigned int length)
{
    g_byte_array_append(array, bytes, length);
    return CAIRO_STATUS_SUCCESS;
}
