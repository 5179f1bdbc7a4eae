#include "output/svg_file.h"

#include "output/byte_array.h"

#include <cairo-svg.h>
#include <stdbool.h>
#include <string.h>

/* The number in an id or a reference. Cairo 1.18 writes "source-" for the other two. */
static const char SURFACE_NUMBER[] = "(?:id=\"|#)(?:surface|image|source-)\\K\\d+";

cairo_surface_t *svg_surface_new(GByteArray *bytes, Size size)
{
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(byte_array_write, bytes, size.width, size.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    return surface;
}

/* met lists Cairo's numbers in the order that they first appear. */
static gboolean append_new_number(const GMatchInfo *match, GString *svg, void *met)
{
    GPtrArray *numbers = met;
    g_autofree char *number = g_match_info_fetch(match, 0);
    guint place = 0;
    if (!g_ptr_array_find_with_equal_func(numbers, number, g_str_equal, &place)) {
        place = numbers->len;
        g_ptr_array_add(numbers, g_steal_pointer(&number));
    }
    g_string_append_printf(svg, "%u", place + 1);
    return false; /* Go on to the next match. */
}

GBytes *svg_renumber(const GByteArray *svg)
{
    g_autoptr(GRegex) pattern = g_regex_new(SURFACE_NUMBER, G_REGEX_RAW, 0, NULL);
    g_autoptr(GPtrArray) met = g_ptr_array_new_with_free_func(g_free);
    char *text = g_regex_replace_eval(pattern, (const char *)svg->data, svg->len, 0, 0,
                                      append_new_number, met, NULL);
    return g_bytes_new_take(text, strlen(text));
}

void svg_add_comment(GByteArray *svg, const char *comment)
{
    g_autofree char *line = g_strdup_printf("<!-- %s -->\n", comment);
    const guint8 *first_end = memchr(svg->data, '\n', svg->len);
    g_array_insert_vals((GArray *)svg, (guint)(first_end + 1 - svg->data), line,
                        (guint)strlen(line));
}
