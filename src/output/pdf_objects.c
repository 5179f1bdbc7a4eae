#include "output/pdf_objects.h"

#include <libdeflate.h>
#include <string.h>

/* The second line tells programs that the file is not text. */
static const char HEADER[] = "%PDF-1.5\n%\xe2\xe3\xcf\xd3\n";

enum { COMPRESSION_LEVEL = 2 };

struct PdfObjects {
    cairo_write_func_t write;
    void *closure;
    uint64_t length;
    GArray *offsets; /* Of each object, as uint64_t. */
};

static void write_bytes(PdfObjects *objects, const void *bytes, size_t length)
{
    objects->write(objects->closure, bytes, (unsigned)length);
    objects->length += length;
}

static void write_text(PdfObjects *objects, const char *text)
{
    write_bytes(objects, text, strlen(text));
}

PdfObjects *pdf_objects_new(cairo_write_func_t write, void *closure, const char *comment)
{
    PdfObjects *objects = g_new(PdfObjects, 1);
    *objects = (PdfObjects){write, closure, 0, g_array_new(false, true, sizeof(uint64_t))};
    pdf_objects_reserve(objects, 1); /* There is no object 0. */
    write_text(objects, HEADER);
    if (comment != NULL) {
        g_autofree char *line = g_strconcat("%", comment, "\n", NULL);
        write_text(objects, line);
    }
    return objects;
}

void pdf_objects_free(PdfObjects *objects)
{
    g_array_unref(objects->offsets);
    g_free(objects);
}

uint32_t pdf_objects_reserve(PdfObjects *objects, uint32_t count)
{
    return g_array_set_size(objects->offsets, objects->offsets->len + count)->len - count;
}

static void start_object(PdfObjects *objects, uint32_t number)
{
    g_array_index(objects->offsets, uint64_t, number) = objects->length;
    g_autofree char *start = g_strdup_printf("%u 0 obj\n", number);
    write_text(objects, start);
}

void pdf_objects_put(PdfObjects *objects, uint32_t number, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *body = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    start_object(objects, number);
    write_text(objects, body);
    write_text(objects, "\nendobj\n");
}

void pdf_objects_put_stream(PdfObjects *objects, uint32_t number, const char *entries, GBytes *data)
{
    size_t length = g_bytes_get_size(data);
    g_autofree char *start = g_strdup_printf("<<%s/Length %zu>>\nstream\n", entries, length);
    start_object(objects, number);
    write_text(objects, start);
    write_bytes(objects, length > 0 ? g_bytes_get_data(data, NULL) : "", length);
    write_text(objects, "\nendstream\nendobj\n");
}

void pdf_objects_end(PdfObjects *objects, uint32_t catalog, uint32_t info)
{
    const GArray *offsets = objects->offsets;
    g_autoptr(GString) end = g_string_new(NULL);
    g_string_append_printf(end, "xref\n0 %u\n0000000000 65535 f \n", offsets->len);
    for (guint i = 1; i < offsets->len; i++) {
        g_string_append_printf(end, "%010" G_GUINT64_FORMAT " 00000 n \n",
                               g_array_index(offsets, uint64_t, i));
    }
    g_autofree char *id = g_compute_checksum_for_string(G_CHECKSUM_MD5, end->str, -1);
    g_string_append_printf(end, "trailer\n<</Size %u/Root %u 0 R/ID[<%s><%s>]", offsets->len,
                           catalog, id, id);
    if (info != 0) {
        g_string_append_printf(end, "/Info %u 0 R", info);
    }
    g_string_append_printf(end, ">>\nstartxref\n%" G_GUINT64_FORMAT "\n%%%%EOF\n", objects->length);
    write_text(objects, end->str);
}

GBytes *pdf_deflate(const char *text, size_t length)
{
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(COMPRESSION_LEVEL);
    size_t room = libdeflate_zlib_compress_bound(compressor, length);
    void *bytes = g_malloc(room);
    size_t used = libdeflate_zlib_compress(compressor, text, length, bytes, room);
    libdeflate_free_compressor(compressor);
    return g_bytes_new_take(g_realloc(bytes, used), used);
}
