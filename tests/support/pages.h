#pragma once

/* A PDF as a reader sees it, through poppler. Pages count from 1, and places from the top left. */

#include "base/geometry.h"
#include "support/test.h"

#include <poppler.h>

/* Under names of our own, as only some releases of poppler declare these cleanups. */
typedef PopplerDocument Pdf;
typedef PopplerPage PdfPage;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pdf, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PdfPage, g_object_unref)

/* Reads the whole file, which may then be replaced. */
Pdf *pages_open(const char *path);

uint32_t pages_count(Pdf *pdf);
PdfPage *pages_get(Pdf *pdf, uint32_t number);
Size page_size(Pdf *pdf, uint32_t number);

/* Words have one space between them, and one before and after all, so " Maze 1 " is no prefix. */
char *page_text(Pdf *pdf, uint32_t number);
char *page_text_in(Pdf *pdf, uint32_t number, Rect area);

#define assert_page_says(pdf, number, ...)                                                         \
    assert_page_says_at(__FILE__, __LINE__, (pdf), (number), __VA_ARGS__)
void assert_page_says_at(const char *file, int line, Pdf *pdf, uint32_t number, const char *format,
                         ...) G_GNUC_PRINTF(5, 6);

typedef struct {
    char *title; /* NULL for a link. */
    Rect area;   /* Of a link. */
    uint32_t page;
} Jump;

/* Both return a GArray of Jump. Bookmarks come in reading order, children after their parent. */
GArray *page_links(Pdf *pdf, uint32_t number);
GArray *pages_bookmarks(Pdf *pdf);
