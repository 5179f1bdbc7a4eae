#pragma once

/* Cairo knows how to put fonts and pictures into a PDF. It draws them on one page in memory, from
 * which qpdf copies them into ours. */

#include "base/geometry.h"
#include "output/pdf_objects.h"

typedef struct PdfImport PdfImport;

/* With is_opaque, the transparency group that Cairo gives each form is left out. */
PdfImport *pdf_import_new(PdfObjects *objects, Size page, bool is_opaque);
void pdf_import_free(PdfImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PdfImport, pdf_import_free)

/* To draw the page on. */
cairo_t *pdf_import_context(const PdfImport *import);

/* Ends the drawing, copies all that the page uses, and returns its operators. */
GString *pdf_import_finish(PdfImport *import, GError **error);

/* Appends a /Resources entry for content made of those operators. forms are further entries for
 * its /XObject. */
void pdf_import_append_resources(const PdfImport *import, GString *text, const char *content,
                                 const char *forms);
