#include "media/lettering.h"

#include "media/cairo_cleanup.h"

#include <pango/pangocairo.h>

enum { LETTERS_IN_LINE = 6, LONGEST_UNBROKEN = 7, EM_PIXELS = 48, LARGE_EM_PIXELS = 160 };

static const double FATTENING = 0.045;  /* Of an em, added to each stroke. */
static const double LETTER_GAP = 0.085; /* Of an em, so that fattened letters stay apart. */
static const double LINE_GAP = 0.16;
static const double MOST_STRETCH = 2; /* Tall letters fill a page, and keep their eyes open. */

/* Scripts whose letters join lose their shapes when a word is spaced out or broken. */
static bool is_spaced_script(const char *text)
{
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        GUnicodeScript script = g_unichar_get_script(g_utf8_get_char(text));
        if (script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_COMMON &&
            script != G_UNICODE_SCRIPT_CYRILLIC && script != G_UNICODE_SCRIPT_GREEK) {
            return false;
        }
    }
    return true;
}

static void append_word(GString *lines, const char *word)
{
    glong length = g_utf8_strlen(word, -1);
    bool breaks = length > LONGEST_UNBROKEN && is_spaced_script(word);
    glong pieces = breaks ? (length + LETTERS_IN_LINE - 1) / LETTERS_IN_LINE : 1;
    for (glong i = 0; i < pieces && length > 0; i++) {
        g_autofree char *piece = g_utf8_substring(word, (length * i + pieces - 1) / pieces,
                                                  (length * (i + 1) + pieces - 1) / pieces);
        g_string_append_printf(lines, "%s%s", lines->len > 0 ? "\n" : "", piece);
    }
}

static char *break_lines(const char *text)
{
    if (g_utf8_strlen(text, -1) <= LETTERS_IN_LINE) {
        return g_strdup(text);
    }
    GString *lines = g_string_new(NULL);
    g_auto(GStrv) words = g_strsplit_set(text, " \n", -1);
    for (size_t i = 0; words[i] != NULL; i++) {
        append_word(lines, words[i]);
    }
    return g_string_free(lines, false);
}

/* Lines are stacked by their ink, centered, so that the bridges between them are short. */
static void trace_lines(cairo_t *cr, PangoLayout *layout, double em)
{
    double top = 0;
    for (const GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        PangoRectangle ink;
        pango_layout_line_get_pixel_extents(line->data, &ink, NULL);
        cairo_move_to(cr, -ink.x - ink.width / 2.0, top - ink.y);
        pango_cairo_layout_line_path(cr, line->data);
        top += ink.height + LINE_GAP * em;
    }
}

cairo_surface_t *lettering_render(Fonts *fonts, const char *text)
{
    double em = g_utf8_strlen(text, -1) <= 2 ? LARGE_EM_PIXELS : EM_PIXELS;
    g_autofree char *lines = break_lines(text);
    PangoLayout *layout = fonts_lay_out(fonts, (TextSpec){lines, em, .is_bold = true});
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    double gap = is_spaced_script(text) ? LETTER_GAP * em : 0;
    pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(pango_units_from_double(gap)));
    pango_layout_set_attributes(layout, attributes);

    PangoRectangle extent;
    pango_layout_get_pixel_extents(layout, NULL, &extent);
    int width = extent.width + (int)em;
    double stretch =
        CLAMP(extent.width / (pango_layout_get_line_count(layout) * em), 1, MOST_STRETCH);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_A8, width, (int)((extent.height + em) * stretch));
    g_autoptr(cairo_t) cr = cairo_create(image);
    cairo_translate(cr, width / 2.0, em / 4);
    cairo_save(cr);
    cairo_scale(cr, 1, stretch);
    trace_lines(cr, layout, em);
    cairo_restore(cr);
    pango_layout_set_attributes(layout, NULL);
    cairo_fill_preserve(cr);
    cairo_set_line_width(cr, FATTENING * em);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
    return image;
}
