#pragma once

/* Writes scenes as the pages of a PDF. Its bytes do not depend on the clock. */

#include "media/assets.h"
#include "scene/scene.h"

typedef struct {
    uint32_t page_count;
    bool is_for_shop; /* Its pages have a trim box, and it has no links, outline or metadata. */
    bool has_links;
    const char *title, *author, *language, *mark; /* Any may be NULL. */
} PdfOptions;

typedef struct PdfWriter PdfWriter;

PdfWriter *pdf_writer_new(PdfOptions options, Assets *assets, cairo_write_func_t write,
                          void *closure);

/* A PDF that was not finished is left without its end. */
void pdf_writer_free(PdfWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PdfWriter, pdf_writer_free)

/* The scenes stand side by side on the page. trim is in the first one's places. */
bool pdf_writer_add_page(PdfWriter *writer, Scene *const *scenes, size_t count, Rect trim,
                         GError **error);

/* Call after the last page. bookmarks is a GArray of Bookmark, or NULL. */
bool pdf_writer_finish(PdfWriter *writer, const GArray *bookmarks, GError **error);
