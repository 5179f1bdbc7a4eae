#pragma once

/* Turns scenes into one page of a PDF. The page waits for its text, which is set for many at once.
 */

#include "output/pdf_forms.h"
#include "output/pdf_text.h"

/* What the pages of one PDF share. */
typedef struct {
    PdfObjects *objects;
    PdfForms *forms;
    PdfText *text;
    Assets *assets;
    uint32_t page_tree, first_page; /* The pages are numbered in a row. */
    bool has_links, has_trim_box;
} PdfParts;

typedef struct PdfPage PdfPage;

/* trim counts from the top left. */
PdfPage *pdf_page_new(const PdfParts *parts, uint32_t index, Size size, Rect trim);
void pdf_page_free(PdfPage *page);

/* Puts the top left of the scene's area at corner. */
bool pdf_page_draw(PdfPage *page, const Scene *scene, Point corner, GError **error);

/* Call once the parts' text is finished, with what that gave. */
void pdf_page_write(const PdfPage *page, const PdfImport *fonts);
