#pragma once

/* The numbered objects of a PDF, written out as they come, so that a book of any length takes
 * little memory and can be stopped at any page. */

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct PdfObjects PdfObjects;

/* comment is one line for the head of the file, or NULL. */
PdfObjects *pdf_objects_new(cairo_write_func_t write, void *closure, const char *comment);

/* A PDF that was not ended lacks its trailer, and so does not pass for a shorter one. */
void pdf_objects_free(PdfObjects *objects);

/* Returns the first of so many new numbers. Each must be given an object before the end. */
uint32_t pdf_objects_reserve(PdfObjects *objects, uint32_t count);

void pdf_objects_put(PdfObjects *objects, uint32_t number, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* entries are those of the stream's dictionary, but for its length. */
void pdf_objects_put_stream(PdfObjects *objects, uint32_t number, const char *entries,
                            GBytes *data);

/* info is 0 if there is none. */
void pdf_objects_end(PdfObjects *objects, uint32_t catalog, uint32_t info);

/* For a stream with /Filter /FlateDecode. On any thread. */
GBytes *pdf_deflate(const char *text, size_t length);
