#pragma once

/* The fonts and pictures that pages need, each loaded once. For one thread at a time. */

#include "media/fonts.h"
#include "media/picture.h"

typedef struct {
    Fonts *fonts;
    GHashTable *pictures[PICTURE_GRAY + 1]; /* By path, for each treatment. */
    GHashTable *coarse; /* For the path of each picture that may blur, the Size that it needs. */
} Assets;

Assets *assets_new(FontRequest request, GError **error);
void assets_free(Assets *assets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Assets, assets_free)

/* The assets keep the picture. */
Picture *assets_picture(Assets *assets, const char *path, PictureTreatment treatment,
                        GError **error);

/* Takes note if a picture has too few pixels to be printed so large, in points. */
void assets_note_use(Assets *assets, const char *path, const Picture *picture, Size printed);

/* About how many pixels its pictures hold in memory. */
double assets_count_pixels(const Assets *assets);
