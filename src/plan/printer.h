#pragma once

#include "config/settings.h"

#define BLEED (0.125 * INCH)

typedef struct {
    uint32_t most_pages;
    double inches;
} GutterStep;

/* What a printer asks of a book. Lengths are in inches, as the shops publish them. */
typedef struct {
    const char *name;
    bool is_shop;
    bool ends_empty; /* The shop prints its own marks on the last page. */
    uint32_t fewest_pages_for_spine_text;
    GutterStep gutters[5]; /* The least inside margin, up to each count of pages. */
    double least_margin, least_margin_with_bleed;
    double bleed_at_spine, bare_at_spine;
    Size smallest_trim, largest_trim;
    uint32_t fewest_pages, most_pages[STOCK_COUNT];
    double page_thickness[STOCK_COUNT]; /* 0 where the shop publishes none. */
    double spine_allowance;
    double least_line, least_type; /* In points. */
    const char *caveat;
} Printer;

const Printer *printer_of(PrinterKind kind);

/* The inside margin that we give a book of so many pages, in points. */
double printer_gutter(const Printer *printer, uint32_t pages);

/* Wide trims take fewer pages at some shops. */
uint32_t printer_most_pages(const Printer *printer, Size trim, Stock stock);

/* In points; 0 if it is neither set nor can be worked out. */
double printer_spine(const Printer *printer, const Settings *book, uint32_t pages);

/* Adds a fault for each setting that the printer would turn down, whatever the page count. */
void printer_check_settings(const Printer *printer, const Settings *book, GError **faults);
