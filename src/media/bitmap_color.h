#pragma once

/* Converts pixels to sRGB. Each function returns false, and leaves them, if there is no need or the
 * profile cannot be used. */

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdbool.h>

/* By an RGB or gray ICC profile or, if that is NULL, by a gamma. */
bool bitmap_color_convert(GdkPixbuf *pixels, GBytes *profile, double gamma);

/* Reads the inks of a CMYK JPEG anew, since gdk-pixbuf has converted them without their profile. */
bool bitmap_color_convert_inks(GdkPixbuf **pixels, GBytes *profile, GBytes *jpeg);
