#include "render/studio.h"

#include "base/error.h"
#include "media/phrases.h"

Studio *studio_new(const Settings *book, GError **error)
{
    g_autoptr(GError) failure = NULL;
    FontRequest request = {
        .font = book->font.value,
        .language = language_choice(book->language.value)->name,
        .one_ink = book->ink.value == INK_GRAY || book->printer.value != PRINTER_HOME,
    };
    Fonts *fonts = fonts_new(request, &failure);
    if (fonts == NULL) {
        faults_add_from(error, book->font.origin.place, failure);
        return NULL;
    }
    Studio *studio = g_new0(Studio, 1);
    studio->fonts = fonts;
    for (size_t i = 0; i < G_N_ELEMENTS(studio->pictures); i++) {
        studio->pictures[i] =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)picture_free);
    }
    return studio;
}

void studio_free(Studio *studio)
{
    if (studio != NULL) {
        for (size_t i = 0; i < G_N_ELEMENTS(studio->pictures); i++) {
            g_hash_table_unref(studio->pictures[i]);
        }
        fonts_free(studio->fonts);
        g_free(studio);
    }
}

PictureTreatment studio_treatment(const Printer *printer, bool is_gray)
{
    return is_gray ? PICTURE_GRAY : printer->is_shop ? PICTURE_OPAQUE : PICTURE_AS_IS;
}

Picture *studio_picture(Studio *studio, const char *path, PictureTreatment treatment,
                        GError **error)
{
    Picture *picture = g_hash_table_lookup(studio->pictures[treatment], path);
    if (picture == NULL && (picture = picture_load(path, treatment, error)) != NULL) {
        g_hash_table_insert(studio->pictures[treatment], g_strdup(path), picture);
    }
    return picture;
}
