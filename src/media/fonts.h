#pragma once

#include <pango/pango.h>
#include <stdbool.h>

/* A book's typeface and, only if some text needs them, the system's fonts. For one thread at a
 * time. */
typedef struct Fonts Fonts;

typedef struct {
    const char *font;     /* A family, the path of a font file, or NULL for the bundled one. */
    const char *language; /* Such as "en". */
    bool one_ink;         /* Refuses color fonts, whose glyphs are pictures with transparency. */
} FontRequest;

bool font_is_file_name(const char *font);

Fonts *fonts_new(FontRequest request, GError **error);

void fonts_free(Fonts *fonts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fonts, fonts_free)

/* Call on all text before it is drawn. Refuses a character that no font has. Accepts NULL. */
bool fonts_admit(Fonts *fonts, const char *text, GError **error);

/* The other families that admitted text takes characters from, as "a, b"; or NULL if none did. */
char *fonts_list_fallbacks(const Fonts *fonts);

typedef struct {
    const char *text;
    double size; /* In points. */
    bool is_bold;
    double width; /* Where lines break; 0 for nowhere. */
    bool breaks_words, is_shortened;
} TextSpec;

/* The layout is good until the next call. */
PangoLayout *fonts_lay_out(Fonts *fonts, TextSpec spec);
