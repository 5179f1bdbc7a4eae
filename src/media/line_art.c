#include "media/line_art.h"

#include "base/units.h"

#include <pango/pango.h>
#include <string.h>

static const double DARKEST_TO_COLOR = 0.17;
static const char PAINT[] = " (fill|stroke|stroke-width|opacity|filter)=\"([^\"]*)\"";
static const char TRANSPARENCY[] = "opacity|Gradient|filter|mask";

static bool is_dark(const char *paint)
{
    const double full = G_MAXUINT16;
    PangoColor color;
    return pango_color_parse(&color, paint) &&
           color_lightness((Color){color.red / full, color.green / full, color.blue / full}) <
               DARKEST_TO_COLOR;
}

static gboolean append_outlined_paint(const GMatchInfo *match, GString *svg,
                                      void *unused G_GNUC_UNUSED)
{
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    if (g_str_equal(parts[1], "fill")) {
        g_string_append_printf(svg, " fill=\"%s\"",
                               g_str_equal(parts[2], "none") ? "none"
                               : is_dark(parts[2])           ? "#000"
                                                             : "#fff");
    }
    return false; /* Go on to the next match. */
}

GBytes *line_art_from_flat(GBytes *svg)
{
    g_autoptr(GRegex) paint = g_regex_new(PAINT, G_REGEX_RAW, 0, NULL);
    g_autofree char *outlined =
        g_regex_replace_eval(paint, g_bytes_get_data(svg, NULL), (gssize)g_bytes_get_size(svg), 0,
                             0, append_outlined_paint, NULL, NULL);
    GString *text = g_string_new(outlined);
    g_string_replace(text, "<svg ",
                     "<svg stroke=\"#000\" stroke-linejoin=\"round\" stroke-linecap=\"round\" ", 1);
    return g_string_free_to_bytes(text);
}

bool flat_art_is_opaque(GBytes *svg)
{
    g_autofree char *text = g_strndup(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg));
    return !g_regex_match_simple(TRANSPARENCY, text, G_REGEX_RAW, 0);
}
