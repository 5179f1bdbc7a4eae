#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* What gdk-pixbuf does not tell of a JPEG file. */
typedef struct {
    GBytes *bare;     /* The same picture with no EXIF, thumbnails or comments. */
    GBytes *profile;  /* Its ICC profile, or NULL. */
    uint8_t channels; /* 1 for gray, 3 for color, 4 for CMYK; 0 in a coding that PDF lacks. */
} JpegOutline;

/* Returns false if the file is cut short, which the decoder would pass over in silence. */
bool jpeg_outline_read(JpegOutline *outline, GBytes *file);
