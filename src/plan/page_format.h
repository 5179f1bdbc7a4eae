#pragma once

#include "plan/printer.h"

/* The size and margins of a document's pages. Places on a page count from the top left of its
 * trim, and pages from 1, so odd ones lie on the right. */
typedef struct {
    const Printer *printer;
    Size trim;
    double margin, gutter;
    bool has_bleed, is_booklet;
} PageFormat;

/* The format of the book itself, if it has so many pages. */
PageFormat page_format_of_book(const Settings *book, uint32_t pages);

/* The format of loose sheets for a desk printer, such as a separate key. */
PageFormat page_format_of_sheets(const Settings *book);

/* Where ink may go. */
Rect page_format_live_area(const PageFormat *format, uint32_t page);

/* The whole PDF page, bleed included. */
Rect page_format_media(const PageFormat *format, uint32_t page);

/* What a frame is stretched over: the live area or, with bleed, all that the shop lets us print. */
Rect page_format_frame_area(const PageFormat *format, uint32_t page);

/* The page at a place in the PDF, from 0. A booklet has two places a side: 8-1, 2-7, 6-3, 4-5. */
uint32_t page_format_page_at(const PageFormat *format, uint32_t place, uint32_t pages);
