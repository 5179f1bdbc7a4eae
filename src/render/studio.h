#pragma once

/* The fonts and pictures that drawing needs, each loaded once. For one thread at a time. */

#include "media/fonts.h"
#include "media/picture.h"
#include "plan/printer.h"

typedef struct {
    Fonts *fonts;
    GHashTable *pictures[PICTURE_GRAY + 1]; /* By path, for each treatment. */
} Studio;

Studio *studio_new(const Settings *book, GError **error);

void studio_free(Studio *studio);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Studio, studio_free)

PictureTreatment studio_treatment(const Printer *printer, bool is_gray);

/* The studio keeps the picture. */
Picture *studio_picture(Studio *studio, const char *path, PictureTreatment treatment,
                        GError **error);
