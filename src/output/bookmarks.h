#pragma once

#include "plan/shelf.h"

#include <cairo.h>

/* Gives a PDF its title and its outline, once all its pages are shown. */
void bookmarks_add(cairo_surface_t *pdf, const Shelf *shelf, const Document *document);
