#pragma once

#include <fontconfig/fontconfig.h>
#include <pango/pango.h>

/* Finds an installed font by a name with its style, as in "DejaVu Sans Bold". Returns NULL if
 * there is none, or if the name is a family's. */
PangoFontDescription *font_face_find(FcConfig *config, const char *name);
