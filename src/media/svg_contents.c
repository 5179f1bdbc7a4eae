#include "media/svg_contents.h"

#include "base/error.h"
#include "media/picture_bitmap.h"
#include "media/picture_file.h"

#include <gio/gio.h>
#include <libxml/parser.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LINKED_DRAWINGS = 200 };

static const char *const LINKING_ELEMENTS[] = {"image", "feImage", "use", NULL};

/* An entity that is long or holds another can make a small file expand without end. */
static const char RISKY_ENTITY[] = "<!ENTITY(?:[^>]*[&%]|[^>]{500})";

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* An SVG file that is to be looked through. */
typedef struct {
    GBytes *file;
    char *path; /* From which its links start. */
} Drawing;

typedef struct {
    SvgContents *contents;
    const char *path; /* Of the picture that the user named. */
    bool converts;
    GArray *drawings; /* That picture, and then those that it links to. */
} Inspection;

static void clear_drawing(void *drawing)
{
    g_bytes_unref(((Drawing *)drawing)->file);
    g_free(((Drawing *)drawing)->path);
}

static void clear_image(void *image)
{
    g_free(((SvgImage *)image)->id);
}

void svg_contents_clear(SvgContents *contents)
{
    g_clear_pointer(&contents->file, g_bytes_unref);
    g_clear_pointer(&contents->images, g_array_unref);
}

static bool may_be_huge(GBytes *file)
{
    size_t size = 0;
    const char *bytes = g_bytes_get_data(file, &size);
    g_autoptr(GRegex) risky = g_regex_new(RISKY_ENTITY, G_REGEX_RAW, 0, NULL);
    return size > 0 && memchr(bytes, '\0', size) == NULL &&
           !g_regex_match_full(risky, bytes, (gssize)size, 0, 0, NULL, NULL);
}

/* Unpacks an .svgz, as far as a limit. Any other file stays as it is. */
static GBytes *unpack(GBytes *file)
{
    enum { MOST_UNPACKED_BYTES = 100000000 };
    if (g_bytes_get_size(file) < 2 || memcmp(g_bytes_get_data(file, NULL), "\x1f\x8b", 2) != 0) {
        return g_bytes_ref(file);
    }
    g_autoptr(GInputStream) packed = g_memory_input_stream_new_from_bytes(file);
    g_autoptr(GZlibDecompressor) gzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    g_autoptr(GInputStream) plain = g_converter_input_stream_new(packed, G_CONVERTER(gzip));
    void *bytes = g_malloc(MOST_UNPACKED_BYTES);
    size_t size = 0;
    g_input_stream_read_all(plain, bytes, MOST_UNPACKED_BYTES, &size, NULL, NULL);
    return g_bytes_new_take(g_realloc(bytes, size), size);
}

static char *get_attribute(const xmlNode *element, const char *name)
{
    xmlChar *value = xmlGetProp(element, BAD_CAST name);
    char *copy = g_strdup((const char *)value);
    xmlFree(value);
    return copy;
}

static GBytes *decode_data(const char *link)
{
    const char *comma = link + strcspn(link, ",");
    if (*comma == '\0' || g_strrstr_len(link, comma - link, ";base64") == NULL) {
        GBytes *text = g_uri_unescape_bytes(comma + (*comma != '\0'), -1, NULL, NULL);
        return text != NULL ? text : g_bytes_new(NULL, 0);
    }
    size_t size = 0;
    void *bytes = g_base64_decode(comma + 1, &size);
    return g_bytes_new_take(bytes, size);
}

/* Returns the real path of a linked file, which librsvg reads only in the folder of `from`. */
static char *find_linked(const Inspection *inspection, const char *from, const char *link,
                         GError **error)
{
    g_autoptr(GFile) base = g_file_new_for_path(from);
    g_autofree char *base_uri = g_file_get_uri(base);
    g_autofree char *bare = g_strndup(link, strcspn(link, "#"));
    g_autofree char *escaped =
        g_uri_escape_string(bare, G_URI_RESERVED_CHARS_ALLOWED_IN_PATH "%", false);
    g_autofree char *uri = g_uri_resolve_relative(base_uri, escaped, G_URI_FLAGS_ENCODED, NULL);
    g_autofree char *path = uri != NULL ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    g_autofree char *real = path != NULL ? realpath(path, NULL) : NULL;
    g_autofree char *folder = g_path_get_dirname(from);
    g_autofree char *real_folder = realpath(folder, NULL);
    g_autofree char *prefix = g_build_filename(real_folder ? real_folder : folder, "/", NULL);
    if (real != NULL && g_str_has_prefix(real, prefix)) {
        return g_steal_pointer(&real);
    }
    g_autofree char *excerpt = excerpt_of(link);
    refuse(error,
           "the picture \"%s\" links to \"%s\", which is %s; embed it in the SVG, or put it in the "
           "SVG's own folder and link to it there",
           inspection->path, excerpt,
           path == NULL   ? "not a file"
           : real == NULL ? "missing"
                          : "outside its folder");
    return NULL;
}

static void replace_link(xmlNode *element, GBytes *plain)
{
    size_t size = 0;
    const guchar *bytes = g_bytes_get_data(plain, &size);
    g_autofree char *digits = g_base64_encode(bytes, size);
    g_autofree char *link = g_strconcat("data:image/", size > 0 && *bytes == 0xff ? "jpeg" : "png",
                                        ";base64,", digits, NULL);
    xmlSetNsProp(element, xmlHasProp(element, BAD_CAST "href")->ns, BAD_CAST "href", BAD_CAST link);
}

static bool inspect_bitmap(Inspection *inspection, xmlNode *element, GBytes *file, bool is_top,
                           GError **error)
{
    Size size;
    g_autoptr(GBytes) plain = NULL;
    if (!bitmap_make_plain(file, inspection->path, is_top && inspection->converts, &size, &plain,
                           error)) {
        return false;
    }
    GArray *images = inspection->contents->images;
    if (is_top) {
        g_autofree char *own = get_attribute(element, "id");
        SvgImage image = {own ? g_strconcat("#", own, NULL)
                              : g_strdup_printf("#mazebook-image-%u", images->len),
                          size.width * size.height};
        xmlSetProp(element, BAD_CAST "id", BAD_CAST(image.id + 1));
        g_array_append_val(images, image);
    }

    /* Without a width, an image is as large as its pixels, so their count must stay. */
    if (is_top && plain != NULL &&
        (xmlHasProp(element, BAD_CAST "width") || g_str_equal(element->name, "feImage"))) {
        replace_link(element, plain);
    }
    return true;
}

static bool inspect_link(Inspection *inspection, xmlNode *element, const char *from, bool is_top,
                         GError **error)
{
    g_autofree char *link = get_attribute(element, "href");
    if (link == NULL || *g_strstrip(link) == '#' || *link == '\0') {
        return true;
    }
    bool is_data = g_ascii_strncasecmp(link, "data:", strlen("data:")) == 0;
    g_autofree char *path = is_data ? g_strdup(from) : find_linked(inspection, from, link, error);
    g_autoptr(GBytes) file = is_data ? decode_data(link)
                             : path  ? picture_file_read(path, error)
                                     : NULL;
    if (file == NULL) {
        return false;
    }
    if (bitmap_recognize(file)) {
        return inspect_bitmap(inspection, element, file, is_top, error);
    }
    for (guint i = 0; i < inspection->drawings->len; i++) {
        if (g_bytes_equal(g_array_index(inspection->drawings, Drawing, i).file, file)) {
            return true;
        }
    }
    g_array_append_vals(inspection->drawings, &(Drawing){unpack(file), g_steal_pointer(&path)}, 1);
    return inspection->drawings->len <= MOST_LINKED_DRAWINGS ||
           refuse(error, "the picture \"%s\" links to more than %d drawings; merge them",
                  inspection->path, MOST_LINKED_DRAWINGS);
}

static xmlNode *next_element(xmlNode *element)
{
    xmlNode *next = xmlFirstElementChild(element);
    for (; next == NULL && element != NULL && element->type == XML_ELEMENT_NODE;
         element = element->parent) {
        next = xmlNextElementSibling(element);
    }
    return next;
}

static bool inspect_drawing(Inspection *inspection, guint index, GError **error)
{
    SvgContents *contents = inspection->contents;
    Drawing drawing = g_array_index(inspection->drawings, Drawing, index);
    bool is_safe = may_be_huge(drawing.file);
    contents->may_be_huge &= is_safe;
    g_autoptr(xmlDoc) document = xmlReadMemory(
        g_bytes_get_data(drawing.file, NULL), (int)g_bytes_get_size(drawing.file), NULL, NULL,
        XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | (is_safe ? XML_PARSE_HUGE : 0));
    if (document == NULL && index > 0) {
        return refuse(error,
                      "the picture \"%s\" holds or links to one that is not an SVG, PNG, JPEG or "
                      "WebP; save that as one",
                      inspection->path);
    }
    for (xmlNode *element = xmlDocGetRootElement(document); element;
         element = next_element(element)) {
        g_autofree char *style = get_attribute(element, "style");
        const char *name = (const char *)element->name;
        contents->has_filters |= g_str_equal(name, "filter") || g_str_equal(name, "mask") ||
                                 xmlHasProp(element, BAD_CAST "filter") ||
                                 (style != NULL && strstr(style, "filter:") != NULL);
        if (g_strv_contains(LINKING_ELEMENTS, name) &&
            !inspect_link(inspection, element, drawing.path, index == 0, error)) {
            return false;
        }
    }
    if (index == 0 && contents->images->len > 0) {
        xmlChar *text = NULL;
        int size = 0;
        xmlDocDumpMemory(document, &text, &size);
        g_bytes_unref(contents->file);
        contents->file = g_bytes_new_with_free_func(text, (size_t)size, xmlFree, text);
    }
    return true;
}

bool svg_contents_read(SvgContents *contents, GBytes *file, const char *path, bool converts,
                       GError **error)
{
    xmlInitParser();
    *contents = (SvgContents){unpack(file), g_array_new(false, false, sizeof(SvgImage)),
                              .may_be_huge = true};
    g_array_set_clear_func(contents->images, clear_image);
    g_autoptr(GArray) drawings = g_array_new(false, false, sizeof(Drawing));
    g_array_set_clear_func(drawings, clear_drawing);
    g_array_append_vals(drawings, &(Drawing){g_bytes_ref(contents->file), g_strdup(path)}, 1);
    Inspection inspection = {contents, path, converts, drawings};
    for (guint i = 0; i < drawings->len; i++) {
        if (!inspect_drawing(&inspection, i, error)) {
            return false;
        }
    }
    return true;
}
