#pragma once

/* A PDF of pages of one size, on its way into a staged file. */

#include "output/file_set.h"
#include "output/print_finish.h"

typedef struct {
    cairo_t *cr;
    StagedFile *file;
    PrintFinish finish;
    GByteArray *unfinished; /* What Cairo wrote, if it must be finished before it goes out. */
    bool is_abandoned;
} PdfFile;

PdfFile *pdf_file_new(StagedFile *file, Size page, PrintFinish finish);

/* A PDF that was not closed is left without its end. */
void pdf_file_free(PdfFile *pdf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PdfFile, pdf_file_free)

/* Call after the last page is shown. */
bool pdf_file_close(PdfFile *pdf, GError **error);

/* A PDF surface whose bytes do not depend on the clock. */
cairo_surface_t *pdf_surface_new(cairo_write_func_t write, void *closure, Size page);
