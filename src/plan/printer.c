#include "plan/printer.h"

#include "base/error.h"

static const double GUTTER_COMFORT = 0.125; /* Inches, so that no maze dips into the binding. */
static const double TRIM_TOLERANCE = 0.011; /* Shops round their metric trims to hundredths. */

static const Size LULU_TRIMS[] = {
    {4.25, 6.875}, {5, 8},  {5.5, 8.5},   {5.83, 8.27},  {6, 9},     {6.14, 9.21},
    {6.63, 10.25}, {7, 10}, {7.44, 9.68}, {7.5, 7.5},    {8.5, 8.5}, {8.27, 11.69},
    {8.5, 11},     {9, 7},  {11, 8.5},    {11.69, 8.27}, {0, 0}};
static const Size A4 = {8.27, 11.69};

static const Printer PRINTERS[PRINTER_COUNT] = {
    [PRINTER_HOME] = {.name = "home", .least_line = 0.45, .least_type = 5},
    [PRINTER_KDP] =
        {
            .name = "KDP",
            .is_shop = true,
            .gutters = {{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {UINT32_MAX, 0.875}},
            .least_margin = 0.25,
            .least_margin_with_bleed = 0.375,
            .smallest_trim = {4, 6},
            .largest_trim = {8.5, 11.69},
            .fewest_pages = 24,
            .most_pages = {828, 776, 828},
            .page_thickness = {0.002252, 0.0025, 0.002347},
            .fewest_pages_for_spine_text = 80,
            .fold_margin = 0.0625,
            .least_line = 0.75,
            .least_type = 7,
        },
    [PRINTER_LULU] =
        {
            .name = "Lulu",
            .is_shop = true,
            .gutters = {{150, 0.7}, {399, 1}, {600, 1.125}, {UINT32_MAX, 1.25}},
            .least_margin = 0.5,
            .least_margin_with_bleed = 0.5,
            .bleed_at_spine = 0.125,
            .only_trims = LULU_TRIMS,
            .fewest_pages = 32,
            .most_pages = {800, 800, 800},
            .page_thickness = {1 / 444.0, 1 / 444.0, 1 / 444.0},
            .spine_allowance = 0.06,
            .fewest_pages_for_spine_text = 81,
            .fold_margin = 0.125,
            .needs_barcode = true,
            .least_line = 0.75,
            .least_type = 7,
        },
    [PRINTER_INGRAM] =
        {
            .name = "IngramSpark",
            .is_shop = true,
            .gutters = {{UINT32_MAX, 0.5}},
            .least_margin = 0.5,
            .least_margin_with_bleed = 0.5,
            .bare_at_spine = 0.125,
            .smallest_trim = {4, 6},
            .largest_trim = {11, 11.69},
            .fewest_pages = 18,
            .most_pages = {1200, 1050, 900},
            .ends_empty = true,
            .fewest_pages_for_spine_text = 48,
            .fold_margin = 0.0625,
            .least_line = 0.75,
            .least_type = 7,
            .caveat = "IngramSpark also asks for PDF/X and a CMYK cover, which mazebook does not "
                      "write: convert the files before you upload them.",
        },
};

/* From the widest down, each for trims at least so wide. */
static const struct {
    double width;
    uint32_t most_pages[STOCK_COUNT];
} KDP_WIDE_TRIMS[] = {{8.5, {590, 550, 590}}, {8.27, {780, 730, 780}}, {8.25, {800, 750, 800}}};

const Printer *printer_of(PrinterKind kind)
{
    return &PRINTERS[kind];
}

double printer_gutter(const Printer *printer, uint32_t pages)
{
    if (!printer->is_shop) {
        return 0;
    }
    const GutterStep *step = printer->gutters;
    while (pages > step->most_pages) {
        step++;
    }
    return (step->inches + GUTTER_COMFORT) * INCH;
}

static bool is_within(Size trim, Size least, Size most)
{
    return trim.width / INCH > least.width - TRIM_TOLERANCE &&
           trim.width / INCH < most.width + TRIM_TOLERANCE &&
           trim.height / INCH > least.height - TRIM_TOLERANCE &&
           trim.height / INCH < most.height + TRIM_TOLERANCE;
}

static bool is_kdp_standard_color(const Settings *book)
{
    return book->printer.value == PRINTER_KDP && book->ink.value == INK_COLOR &&
           book->stock.value == STOCK_WHITE;
}

PageLimits printer_page_limits(const Printer *printer, const Settings *book)
{
    Size trim = book->paper.value;
    Stock stock = book->stock.value;
    if (is_kdp_standard_color(book)) {
        return (PageLimits){72, 600, " in standard color"};
    }
    if (book->printer.value == PRINTER_KDP && stock == STOCK_PREMIUM && is_within(trim, A4, A4)) {
        return (PageLimits){printer->fewest_pages, 590, ""};
    }
    if (book->printer.value == PRINTER_LULU && trim.width > trim.height) {
        return (PageLimits){printer->fewest_pages, 250, ""};
    }
    for (size_t i = 0; book->printer.value == PRINTER_KDP && i < G_N_ELEMENTS(KDP_WIDE_TRIMS);
         i++) {
        if (trim.width / INCH > KDP_WIDE_TRIMS[i].width - TRIM_TOLERANCE) {
            return (PageLimits){printer->fewest_pages, KDP_WIDE_TRIMS[i].most_pages[stock], ""};
        }
    }
    return (PageLimits){printer->fewest_pages, printer->most_pages[stock], ""};
}

double printer_spine(const Printer *printer, const Settings *book, uint32_t pages)
{
    if (book->spine.value > 0) {
        return book->spine.value;
    }
    return (pages * printer->page_thickness[book->stock.value] + printer->spine_allowance) * INCH;
}

static void check_fixed_trim(const Printer *printer, Size trim, const Place *place, GError **faults)
{
    const Size *nearest = printer->only_trims;
    double least = INFINITY;
    for (const Size *other = nearest; other->width > 0; other++) {
        double distance =
            hypot(other->width * INCH - trim.width, other->height * INCH - trim.height);
        nearest = distance < least ? other : nearest;
        least = MIN(least, distance);
    }
    if (!is_within(trim, *nearest, *nearest)) {
        faults_add(faults, place,
                   "%s does not print %.4gx%.4gin; the nearest that it does is paper = %gx%gin",
                   printer->name, trim.width / INCH, trim.height / INCH, nearest->width,
                   nearest->height);
    }
}

static void check_trim(const Printer *printer, const Settings *book, GError **faults)
{
    Size trim = book->paper.value;
    Size least = printer->smallest_trim;
    Size most = printer->largest_trim;
    const Place *place =
        (IS_GIVEN(book->paper) ? book->paper.origin : book->orientation.origin).place;
    if (printer->only_trims != NULL) {
        check_fixed_trim(printer, trim, place, faults);
    } else if (!is_within(trim, least, most)) {
        faults_add(faults, place,
                   "%s does not print %.4gx%.4gin; choose a paper %g to %g in wide and %g to %g "
                   "in high, such as 8.5x11in or 6x9in",
                   printer->name, trim.width / INCH, trim.height / INCH, least.width, most.width,
                   least.height, most.height);
    } else if (is_kdp_standard_color(book) && is_within(trim, A4, A4)) {
        faults_add(faults, place,
                   "KDP does not print A4 in standard color; set stock = premium, ink = gray or "
                   "paper = 8.5x11in");
    }
}

void printer_check_settings(const Printer *printer, const Settings *book, GError **faults)
{
    if (!printer->is_shop) {
        return;
    }
    check_trim(printer, book, faults);
    double margin = book->bleed.value ? printer->least_margin_with_bleed : printer->least_margin;
    if (book->margin.value < margin * INCH - 0.001) {
        faults_add(faults, book->margin.origin.place,
                   "%s needs margins of at least %g in%s; set margin = %gin or more", printer->name,
                   margin, book->bleed.value ? " with bleed" : "", margin);
    }
    if (book->cover.value && printer_spine(printer, book, 1) == 0) {
        faults_add(faults, book->cover.origin.place,
                   "%s publishes no formula for the spine; take its width from their cover "
                   "template and set it, as in spine = 0.27in",
                   printer->name);
    }
    if (book->pages.value % 2 != 0) {
        faults_add(faults, book->pages.origin.place,
                   "%s needs an even number of pages; set pages = %u", printer->name,
                   book->pages.value + 1);
    }
}
