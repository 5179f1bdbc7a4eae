#pragma once

/* Has Pango and Cairo set the lines of text of many pages at once, each line once. What comes back
 * for a line has no color and no place, so a page can give it any. */

#include "output/pdf_import.h"
#include "scene/scene.h"

typedef struct PdfText PdfText;

PdfText *pdf_text_new(PdfObjects *objects);
void pdf_text_free(PdfText *text);

/* Returns the number of the item's line. */
uint32_t pdf_text_add(PdfText *text, Fonts *fonts, const TextItem *item);

/* Appends the matrix that brings a line to the item's place. */
void pdf_text_append_placement(GString *content, const TextItem *item);

/* Writes the fonts, after which no more lines can be added. Returns what holds the resources. */
const PdfImport *pdf_text_finish(PdfText *text, GError **error);

/* The operators of a line, once it is finished. */
const char *pdf_text_line(const PdfText *text, uint32_t line);
