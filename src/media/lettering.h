#pragma once

#include "media/fonts.h"

#include <cairo.h>

/* Returns an A8 image of text in fat letters, on as many lines as keep them large on a page. */
cairo_surface_t *lettering_render(Fonts *fonts, const char *text);
