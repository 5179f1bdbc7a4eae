#include "media/assets.h"

#include "base/units.h"

static const double SHARP_DPI = 300;

Assets *assets_new(FontRequest request, GError **error)
{
    Fonts *fonts = fonts_new(request, error);
    if (fonts == NULL) {
        return NULL;
    }
    Assets *assets = g_new0(Assets, 1);
    assets->fonts = fonts;
    assets->coarse = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(assets->pictures); i++) {
        assets->pictures[i] =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)picture_free);
    }
    return assets;
}

void assets_free(Assets *assets)
{
    if (assets != NULL) {
        for (size_t i = 0; i < G_N_ELEMENTS(assets->pictures); i++) {
            g_hash_table_unref(assets->pictures[i]);
        }
        g_hash_table_unref(assets->coarse);
        fonts_free(assets->fonts);
        g_free(assets);
    }
}

Picture *assets_picture(Assets *assets, const char *path, PictureTreatment treatment,
                        GError **error)
{
    Picture *picture = g_hash_table_lookup(assets->pictures[treatment], path);
    if (picture == NULL && (picture = picture_load(path, treatment, error)) != NULL) {
        g_hash_table_insert(assets->pictures[treatment], g_strdup(path), picture);
    }
    return picture;
}

void assets_note_use(Assets *assets, const char *path, const Picture *picture, Size printed)
{
    Size size = picture_get_size(picture);
    double scale = size_fit(size, printed) * SHARP_DPI / INCH;
    Size sharp = {size.width * scale, size.height * scale};
    if (size_fit(sharp, picture_get_resolution(picture)) > 0.999) {
        return;
    }
    Size *needed = g_hash_table_lookup(assets->coarse, path);
    if (needed == NULL) {
        needed = g_new0(Size, 1);
        g_hash_table_insert(assets->coarse, g_strdup(path), needed);
    }
    *needed =
        (Size){MAX(needed->width, ceil(sharp.width)), MAX(needed->height, ceil(sharp.height))};
}

double assets_count_pixels(const Assets *assets)
{
    double pixels = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(assets->pictures); i++) {
        g_autoptr(GList) pictures = g_hash_table_get_values(assets->pictures[i]);
        for (const GList *picture = pictures; picture != NULL; picture = picture->next) {
            pixels += picture_count_pixels(picture->data);
        }
    }
    return pixels;
}
