/* SVG paints in opaque black unless told otherwise. So a file that uses only the words below,
 * none of which can tell it otherwise, is a silhouette. */
#include "media/picture_silhouette.h"

#include "base/error.h"

static const char *const ELEMENTS[] = {
    "svg", "title", "desc", "g", "path", "rect", "circle", "ellipse", "polygon", NULL,
};

static const char *const COLORLESS_ATTRIBUTES[] = {
    "xmlns", "version", "id",     "viewBox", "transform", "fill-rule", "d",  "points", "x",
    "y",     "width",   "height", "cx",      "cy",        "r",         "rx", "ry",     NULL,
};

static const char *const BLACK_FILLS[] = {"black", "#000", "#000000", "none", NULL};

static void check_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *element,
                          const char **names, const char **values, G_GNUC_UNUSED void *data,
                          GError **error)
{
    bool plain = g_strv_contains(ELEMENTS, element);
    for (size_t i = 0; plain && names[i] != NULL; i++) {
        plain = g_str_equal(names[i], "fill") ? g_strv_contains(BLACK_FILLS, values[i])
                                              : g_strv_contains(COLORLESS_ATTRIBUTES, names[i]);
    }
    if (!plain) {
        refuse(error, "the element may have color");
    }
}

/* A DOCTYPE or a processing instruction could bring in attributes or a style sheet. */
static void check_aside(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length,
                        G_GNUC_UNUSED void *data, GError **error)
{
    g_autofree char *aside = g_strndup(text, length);
    if (!g_str_has_prefix(aside, "<!--") && !g_str_has_prefix(aside, "<?xml ")) {
        refuse(error, "the declaration may add color");
    }
}

bool svg_is_silhouette(GBytes *file)
{
    const GMarkupParser parser = {.start_element = check_element, .passthrough = check_aside};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, NULL, NULL);
    size_t length = 0;
    const char *text = g_bytes_get_data(file, &length);
    return g_markup_parse_context_parse(context, text, (gssize)length, NULL) &&
           g_markup_parse_context_end_parse(context, NULL);
}
