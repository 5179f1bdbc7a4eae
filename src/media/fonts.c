#include "media/fonts.h"

#include "base/data_folder.h"
#include "base/error.h"
#include "media/font_copy.h"
#include "media/font_face.h"

#include <pango/pangocairo.h>
#include <pango/pangofc-font.h>
#include <pango/pangofc-fontmap.h>

/* Files that we load go by this family, so that an installed namesake never stands in for one. */
#define OWN_FAMILY "mazebook text"

enum { MOST_LAYOUTS = 512 };

struct Fonts {
    char *font, *language;
    bool one_ink, has_system_fonts;
    PangoFontDescription *face; /* If the font is named with its style, or NULL. */
    FcCharSet *characters;      /* That the book's own font has. */
    PangoContext *context;
    GHashTable *layouts; /* Of recent texts, since most are measured first or come up again. */
    GPtrArray *fallbacks;
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcConfig, FcConfigDestroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcPattern, FcPatternDestroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcFontSet, FcFontSetDestroy)

bool font_is_file_name(const char *font)
{
    g_autofree char *lower = g_ascii_strdown(font, -1);
    return strchr(font, '/') != NULL || g_str_has_suffix(lower, ".ttf") ||
           g_str_has_suffix(lower, ".otf") || g_str_has_suffix(lower, ".ttc");
}

static bool names_family(const Fonts *fonts)
{
    return fonts->font != NULL && !font_is_file_name(fonts->font);
}

static const char *family_of(const Fonts *fonts)
{
    return fonts->face != NULL   ? pango_font_description_get_family(fonts->face)
           : names_family(fonts) ? fonts->font
                                 : OWN_FAMILY;
}

static bool add_file(FcConfig *config, const char *path)
{
    FcConfigAppFontAddFile(config, (const FcChar8 *)path);
    const FcFontSet *added = FcConfigGetFonts(config, FcSetApplication);
    for (int i = 0; added != NULL && i < added->nfont; i++) {
        FcPatternDel(added->fonts[i], FC_FAMILY);
        FcPatternDel(added->fonts[i], FC_FAMILYLANG);
        FcPatternAddString(added->fonts[i], FC_FAMILY, (const FcChar8 *)OWN_FAMILY);
    }
    return added != NULL && added->nfont > 0;
}

static bool add_own_fonts(const Fonts *fonts, FcConfig *config, GError **error)
{
    if (fonts->font != NULL) {
        const char *copy = names_family(fonts) ? NULL : font_copy_path(fonts->font);
        return names_family(fonts) || (copy != NULL && add_file(config, copy)) ||
               refuse(error, "\"%s\" is not a font file; give a TrueType or OpenType font",
                      fonts->font);
    }
    g_autofree char *regular = data_path("fonts", "Andika-Regular.ttf");
    g_autofree char *bold = data_path("fonts", "Andika-Bold.ttf");
    return (add_file(config, regular) && add_file(config, bold)) ||
           fail_with(error, "cannot read \"%s\"; install mazebook again", regular);
}

/* Fontconfig lists only true members of a family, where Pango would settle for a likeness. */
static bool find_characters(Fonts *fonts, FcConfig *config, GError **error)
{
    g_autoptr(FcPattern) wanted = FcPatternCreate();
    FcPatternAddString(wanted, FC_FAMILY, (const FcChar8 *)family_of(fonts));
    FcObjectSet *fields = FcObjectSetBuild(FC_CHARSET, NULL);
    g_autoptr(FcFontSet) members = FcFontList(config, wanted, fields);
    FcObjectSetDestroy(fields);
    FcCharSet *characters = NULL;
    if (members->nfont == 0 ||
        FcPatternGetCharSet(members->fonts[0], FC_CHARSET, 0, &characters) != FcResultMatch) {
        return refuse(error,
                      "the font \"%s\" is not installed; install it, choose a family that "
                      "`fc-list : family` shows, or give the path of a font file",
                      family_of(fonts));
    }
    g_clear_pointer(&fonts->characters, FcCharSetDestroy);
    fonts->characters = FcCharSetCopy(characters);
    return true;
}

/* Nothing may round to a screen's pixels, or pages would differ with their resolution. */
static PangoContext *create_context(FcConfig *config, const char *language)
{
    g_autoptr(PangoFontMap) map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
    pango_cairo_font_map_set_resolution(PANGO_CAIRO_FONT_MAP(map), 72);
    PangoContext *context = pango_font_map_create_context(map);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, false);
    pango_context_set_language(context, pango_language_from_string(language));
    return context;
}

/* Pango 1.50 never lets go of a font map's config by itself. */
static void drop_context(Fonts *fonts)
{
    g_hash_table_remove_all(fonts->layouts);
    if (fonts->context != NULL) {
        PangoFontMap *map = pango_context_get_font_map(fonts->context);
        pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), NULL);
        g_clear_object(&fonts->context);
    }
}

static bool load(Fonts *fonts, bool with_system_fonts, GError **error)
{
    g_autoptr(FcConfig) config = with_system_fonts ? FcInitLoadConfigAndFonts() : FcConfigCreate();
    if (names_family(fonts)) {
        fonts->face = font_face_find(config, fonts->font);
    }
    if (!add_own_fonts(fonts, config, error) || !find_characters(fonts, config, error)) {
        return false;
    }
    drop_context(fonts);
    fonts->context = create_context(config, fonts->language);
    fonts->has_system_fonts = with_system_fonts;
    return true;
}

static void *start_fontconfig(void *unused G_GNUC_UNUSED)
{
    FcInit();
    return NULL;
}

Fonts *fonts_new(FontRequest request, GError **error)
{
    /* Pango would do this on a thread of its own, and it is not safe beside our calls. */
    static GOnce once = G_ONCE_INIT;
    g_once(&once, start_fontconfig, NULL);
    g_autoptr(Fonts) fonts = g_new0(Fonts, 1);
    fonts->font = g_strdup(request.font);
    fonts->language = g_strdup(request.language);
    fonts->one_ink = request.one_ink;
    fonts->layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    fonts->fallbacks = g_ptr_array_new_with_free_func(g_free);
    return load(fonts, names_family(fonts), error) ? g_steal_pointer(&fonts) : NULL;
}

void fonts_free(Fonts *fonts)
{
    if (fonts != NULL) {
        drop_context(fonts);
        g_hash_table_unref(fonts->layouts);
        g_clear_pointer(&fonts->characters, FcCharSetDestroy);
        g_ptr_array_unref(fonts->fallbacks);
        pango_font_description_free(fonts->face);
        g_free(fonts->font);
        g_free(fonts->language);
        g_free(fonts);
    }
}

static PangoLayout *create_layout(const Fonts *fonts, const char *text, int size, bool bold)
{
    g_autoptr(PangoFontDescription) font = fonts->face
                                               ? pango_font_description_copy_static(fonts->face)
                                               : pango_font_description_new();
    pango_font_description_set_family_static(font, family_of(fonts));
    if (bold && pango_font_description_get_weight(font) < PANGO_WEIGHT_BOLD) {
        pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    }
    pango_font_description_set_absolute_size(font, size);
    PangoLayout *layout = pango_layout_new(fonts->context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

PangoLayout *fonts_lay_out(Fonts *fonts, TextSpec spec)
{
    int units = pango_units_from_double(spec.size);
    g_autofree char *key = g_strdup_printf("%d %d %s", units, spec.is_bold, spec.text);
    PangoLayout *layout = g_hash_table_lookup(fonts->layouts, key);
    if (layout == NULL) {
        if (g_hash_table_size(fonts->layouts) == MOST_LAYOUTS) {
            g_hash_table_remove_all(fonts->layouts);
        }
        layout = create_layout(fonts, spec.text, units, spec.is_bold);
        g_hash_table_insert(fonts->layouts, g_steal_pointer(&key), layout);
    }
    pango_layout_set_width(layout, spec.width > 0 ? pango_units_from_double(spec.width) : -1);
    pango_layout_set_wrap(layout, spec.breaks_words ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);
    pango_layout_set_ellipsize(layout,
                               spec.is_shortened ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    return layout;
}

static bool admit_run(Fonts *fonts, const char *text, const PangoGlyphItem *run, GError **error)
{
    FcPattern *pattern = pango_fc_font_get_pattern(PANGO_FC_FONT(run->item->analysis.font));
    FcBool is_color = false;
    FcPatternGetBool(pattern, FC_COLOR, 0, &is_color);
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        bool is_unknown = run->glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG;
        if (is_unknown || (is_color && fonts->one_ink)) {
            const char *at = text + run->item->offset + run->glyphs->log_clusters[i];
            return refuse(error,
                          "no installed font can print \"%.*s\" (U+%04X) in \"%s\"; remove it, or "
                          "install a font that has it, such as fonts-noto-core, fonts-noto-cjk "
                          "or fonts-symbola",
                          (int)(g_utf8_next_char(at) - at), at, g_utf8_get_char(at), text);
        }
    }
    FcChar8 *name = NULL;
    FcPatternGetString(pattern, FC_FAMILY, 0, &name);
    const char *family = (const char *)name;
    if (family != NULL && g_ascii_strcasecmp(family, family_of(fonts)) != 0 &&
        !g_ptr_array_find_with_equal_func(fonts->fallbacks, family, g_str_equal, NULL)) {
        g_ptr_array_add(fonts->fallbacks, g_strdup(family));
    }
    return true;
}

static bool has_all_characters(const Fonts *fonts, const char *text)
{
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        if (*text != '\n' && !FcCharSetHasChar(fonts->characters, g_utf8_get_char(text))) {
            return false;
        }
    }
    return true;
}

bool fonts_admit(Fonts *fonts, const char *text, GError **error)
{
    if (text == NULL || has_all_characters(fonts, text)) {
        return true;
    }
    if (!fonts->has_system_fonts && !load(fonts, true, error)) {
        return false;
    }
    PangoLayout *layout = fonts_lay_out(fonts, (TextSpec){text, 12, .is_bold = false});
    for (const GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        for (const GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next) {
            if (!admit_run(fonts, text, run->data, error)) {
                return false;
            }
        }
    }
    return true;
}

char *fonts_list_fallbacks(const Fonts *fonts)
{
    GString *list = g_string_new(NULL);
    for (unsigned i = 0; i < fonts->fallbacks->len; i++) {
        g_string_append_printf(list, "%s%s", i > 0 ? ", " : "", (char *)fonts->fallbacks->pdata[i]);
    }
    return g_string_free(list, list->len == 0);
}
