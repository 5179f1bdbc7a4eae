#include "media/font_face.h"

#include <pango/pangofc-fontmap.h>
#include <stdbool.h>

static bool has_name(const FcPattern *font, const char *property, const char *name)
{
    FcChar8 *own = NULL;
    bool is_found = false;
    for (int i = 0; FcPatternGetString(font, property, i, &own) == FcResultMatch; i++) {
        is_found |= FcStrCmpIgnoreCase(own, (const FcChar8 *)name) == 0;
    }
    return is_found;
}

static bool is_called(FcPattern *font, const char *name)
{
    FcChar8 *with_style = FcPatternFormat(font, (const FcChar8 *)"%{family[0]} %{style[0]}");
    bool matches = FcStrCmpIgnoreCase(with_style, (const FcChar8 *)name) == 0;
    FcStrFree(with_style);
    return matches || has_name(font, FC_FULLNAME, name) || has_name(font, FC_POSTSCRIPT_NAME, name);
}

PangoFontDescription *font_face_find(FcConfig *config, const char *name)
{
    const FcFontSet *installed = FcConfigGetFonts(config, FcSetSystem);
    FcPattern *found = NULL;
    for (int i = 0; installed != NULL && i < installed->nfont; i++) {
        if (has_name(installed->fonts[i], FC_FAMILY, name)) {
            return NULL;
        }
        found = found == NULL && is_called(installed->fonts[i], name) ? installed->fonts[i] : found;
    }
    return found != NULL ? pango_fc_font_description_from_pattern(found, false) : NULL;
}
