#pragma once

/* The print shops' published rules, written out apart from the table that the product keeps. */

#include "support/raster.h"

typedef struct {
    const char *printer; /* As a setting's value. */
    Size trim;
    bool has_bleed, is_gray;
} ShopOrder;

/* The least margin at the spine, and elsewhere, in points. */
double shop_least_gutter(const ShopOrder *order, uint32_t pages);
double shop_least_margin(const ShopOrder *order);

/* Where the trimmed page lies on the PDF's. */
Rect shop_trim_box(const ShopOrder *order, uint32_t page);

/* Each returns NULL if the rules are kept, or else the fault, to be freed. */

/* Lines, type, fonts, transparency and metadata, on every page of an interior or a cover. */
char *shop_fault_in_marks(const char *path, bool is_gray);

/* The count of pages, and the boxes of each. */
char *shop_fault_in_boxes(const ShopOrder *order, const char *path);

char *shop_fault_in_margins(const ShopOrder *order, Pdf *pdf, uint32_t page);

#define assert_no_fault(fault) assert_no_fault_at((fault), __FILE__, __LINE__)
void assert_no_fault_at(char *fault, const char *file, int line);
