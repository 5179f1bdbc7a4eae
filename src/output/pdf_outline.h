#pragma once

#include "output/pdf_objects.h"

/* Writes a GArray of Bookmark, which must not be empty, and returns the number of its root. The
 * pages are numbered in a row from first_page. */
uint32_t pdf_outline_write(PdfObjects *objects, const GArray *bookmarks, uint32_t first_page);
