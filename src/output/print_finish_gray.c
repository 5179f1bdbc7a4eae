#include "output/print_finish_gray.h"

#include "base/error.h"
#include "base/pipeline.h"
#include "output/print_finish_content.h"
#include "output/print_finish_objects.h"

#include <gio/gio.h>
#include <math.h>
#include <stdlib.h>

enum {
    CHANNELS = 3,
    /* On walls, as small as Cairo's level 6 to within 4%, in little over half the time. */
    COMPRESSION_LEVEL = 4,
    STREAMS_AHEAD = 64,
};

/* A content stream, copied out of qpdf so that another thread can work on it. */
typedef struct {
    qpdf_oh stream;
    bool is_deflated;
    GBytes *stored;
    GBytes *gray; /* Deflated. NULL if there is nothing to change. */
    bool is_damaged;
} Content;

static void content_clear(void *data)
{
    Content *content = data;
    g_clear_pointer(&content->stored, g_bytes_unref);
    g_clear_pointer(&content->gray, g_bytes_unref);
}

static GBytes *read_stream(qpdf_data pdf, qpdf_oh stream, enum qpdf_stream_decode_level_e level)
{
    unsigned char *bytes = NULL;
    size_t length = 0;
    qpdf_oh_get_stream_data(pdf, stream, level, NULL, &bytes, &length);
    return g_bytes_new_with_free_func(bytes, length, free, bytes);
}

static GBytes *convert(GConverter *converter, GBytes *bytes)
{
    g_autoptr(GInputStream) source = g_memory_input_stream_new_from_bytes(bytes);
    g_autoptr(GInputStream) converted = g_converter_input_stream_new(source, converter);
    g_autoptr(GOutputStream) sink = g_memory_output_stream_new_resizable();
    if (g_output_stream_splice(sink, converted, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, NULL) <
        0) {
        return NULL;
    }
    return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(sink));
}

static GBytes *inflate_bytes(GBytes *bytes)
{
    g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
    return convert(G_CONVERTER(zlib), bytes);
}

static GBytes *deflate_bytes(GBytes *bytes)
{
    g_autoptr(GZlibCompressor) zlib =
        g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, COMPRESSION_LEVEL);
    return convert(G_CONVERTER(zlib), bytes);
}

/* Runs on any thread, so it must not call qpdf. */
static void *recolor_content(uint32_t index, void *contents)
{
    Content *content = &g_array_index((GArray *)contents, Content, index);
    g_autoptr(GBytes) plain =
        content->is_deflated ? inflate_bytes(content->stored) : g_bytes_ref(content->stored);
    g_autoptr(GBytes) gray = plain ? content_to_gray(plain) : NULL;
    content->gray = gray ? deflate_bytes(gray) : NULL;
    content->is_damaged = plain == NULL;
    return content;
}

static bool recolor_contents(qpdf_data pdf, GArray *contents, uint32_t threads, GError **error)
{
    g_autoptr(Pipeline) pipeline = pipeline_new((PipelineJob){
        .make = recolor_content,
        .discard = content_clear,
        .context = contents,
        .count = contents->len,
        .threads = threads,
        .lead = STREAMS_AHEAD,
    });
    for (guint i = 0; i < contents->len; i++) {
        Content *content = pipeline_take(pipeline);
        if (content->is_damaged) {
            return fail_with(error, "cannot finish the PDF for print: a page is damaged");
        }
        if (content->gray != NULL) {
            qpdf_oh_replace_stream_data(pdf, content->stream, g_bytes_get_data(content->gray, NULL),
                                        g_bytes_get_size(content->gray),
                                        qpdf_oh_new_name(pdf, "/FlateDecode"),
                                        qpdf_oh_new_null(pdf));
        }
        content_clear(content);
    }
    return true;
}

/* The stream of a page, a form or a tiling pattern. */
static void collect_content(qpdf_data pdf, qpdf_oh object, GArray *contents)
{
    qpdf_oh stream = object;
    if (object_says(pdf, object, "/Type", "/Page")) {
        stream = object_get(pdf, object, "/Contents");
    } else if (qpdf_oh_is_null(pdf, object_get(pdf, object, "/BBox"))) {
        return;
    }
    if (qpdf_oh_is_stream(pdf, stream)) {
        Content content = {
            .stream = stream,
            .is_deflated = object_says(pdf, stream, "/Filter", "/FlateDecode"),
            .stored = read_stream(pdf, stream, qpdf_dl_none),
        };
        g_array_append_val(contents, content);
    }
}

/* Returns true if the key named DeviceRGB. */
static bool recolor_space(qpdf_data pdf, qpdf_oh object, const char *key)
{
    if (!object_says(pdf, object, key, "/DeviceRGB")) {
        return false;
    }
    qpdf_oh_replace_key(pdf, object_dictionary(pdf, object), key,
                        qpdf_oh_new_name(pdf, "/DeviceGray"));
    return true;
}

/* Pictures come gray already, but a color font's glyphs do not. */
static void recolor_image(qpdf_data pdf, qpdf_oh image)
{
    g_autoptr(GBytes) pixels = read_stream(pdf, image, qpdf_dl_all);
    const uint8_t *color = g_bytes_get_data(pixels, NULL);
    size_t count = g_bytes_get_size(pixels) / CHANNELS;
    g_autofree uint8_t *gray = g_malloc(count);
    for (size_t i = 0; i < count; i++, color += CHANNELS) {
        gray[i] = (uint8_t)lround(luminance(color[0], color[1], color[2]));
    }
    qpdf_oh_replace_stream_data(pdf, image, gray, count, qpdf_oh_new_null(pdf),
                                qpdf_oh_new_null(pdf));
}

/* A gradient is made of functions that each run from the color /C0 to the color /C1. */
static void recolor_gradient_end(qpdf_data pdf, qpdf_oh function, const char *key)
{
    qpdf_oh color = object_get(pdf, function, key);
    if (qpdf_oh_is_array(pdf, color) && qpdf_oh_get_array_n_items(pdf, color) == CHANNELS) {
        double level = luminance(array_get_number(pdf, color, 0), array_get_number(pdf, color, 1),
                                 array_get_number(pdf, color, 2));
        qpdf_oh_replace_key(pdf, function, key, array_of_numbers(pdf, &level, 1));
    }
}

static void recolor_object(qpdf_data pdf, qpdf_oh object)
{
    recolor_space(pdf, object_get(pdf, object, "/Group"), "/CS");
    /* A linear or radial gradient. Meshes, which have their colors inside, are never drawn. */
    if (!qpdf_oh_is_null(pdf, object_get(pdf, object, "/Function"))) {
        recolor_space(pdf, object, "/ColorSpace");
    }
    recolor_gradient_end(pdf, object, "/C0");
    recolor_gradient_end(pdf, object, "/C1");
    if (object_says(pdf, object, "/Subtype", "/Image") &&
        recolor_space(pdf, object, "/ColorSpace")) {
        recolor_image(pdf, object);
    }
}

bool print_finish_gray(qpdf_data pdf, uint32_t threads, GError **error)
{
    g_autoptr(GArray) contents = g_array_new(false, false, sizeof(Content));
    g_array_set_clear_func(contents, content_clear);
    int limit = object_limit(pdf);
    for (int number = 1; number < limit; number++) {
        qpdf_oh object = qpdf_get_object_by_id(pdf, number, 0);
        recolor_object(pdf, object);
        collect_content(pdf, object, contents);
    }
    return recolor_contents(pdf, contents, threads, error);
}
