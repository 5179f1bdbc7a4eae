#pragma once

/* What a PNG or WebP file says of its pixels, and gdk-pixbuf does not pass on. */

#include <glib.h>
#include <stdbool.h>

typedef struct {
    int orientation; /* As in EXIF, or 0. */
    double gamma;    /* By which a PNG's values are raised to give light, or 0. */
    GBytes *profile; /* Of a WebP, or NULL. */
    bool is_whole;   /* The file is not cut short. */
} BitmapNotes;

BitmapNotes bitmap_notes_read(GBytes *file, bool is_png);
