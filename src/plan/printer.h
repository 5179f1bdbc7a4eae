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
    bool ends_empty;    /* The shop prints its own marks on the last page. */
    bool needs_barcode; /* The others add their own to a white box. */
    uint32_t fewest_pages_for_spine_text;
    double fold_margin;    /* Between a fold and the text on the spine. */
    GutterStep gutters[5]; /* The least inside margin, up to each count of pages. */
    double least_margin, least_margin_with_bleed;
    double bleed_at_spine, bare_at_spine;
    Size smallest_trim, largest_trim;
    const Size *only_trims; /* Ends with an empty one; NULL where any between those will do. */
    uint32_t fewest_pages, most_pages[STOCK_COUNT];
    double page_thickness[STOCK_COUNT]; /* 0 where the shop publishes none. */
    double spine_allowance;
    double least_line, least_type; /* In points. */
    const char *caveat;
} Printer;

const Printer *printer_of(PrinterKind kind);

/* The inside margin that we give a book of so many pages, in points. */
double printer_gutter(const Printer *printer, uint32_t pages);

typedef struct {
    uint32_t fewest, most;
    const char *kind; /* Of book that the limits are for, as in " in standard color", or "". */
} PageLimits;

PageLimits printer_page_limits(const Printer *printer, const Settings *book);

/* In points; 0 if it is neither set nor can be worked out. */
double printer_spine(const Printer *printer, const Settings *book, uint32_t pages);

/* Adds a fault for each setting that the printer would turn down, whatever the page count. */
void printer_check_settings(const Printer *printer, const Settings *book, GError **faults);
