#include "support/shop_rules.h"

#include "base/units.h"
#include "support/pdf_marks.h"

static const double SHOP_BLEED = 0.125 * INCH;
static const double LEAST_LINE = 0.75, LEAST_TYPE = 7, LEAST_TINT = 0.2;
static const double ROUNDING = 0.002, BOX_TOLERANCE = 0.01;
static const double DPI = 144; /* Every eighth of an inch falls between two pixels. */

static bool is_for(const ShopOrder *order, const char *printer)
{
    return g_str_equal(order->printer, printer);
}

double shop_least_gutter(const ShopOrder *order, uint32_t pages)
{
    assert_true(pages <= 300);
    if (is_for(order, "kdp")) {
        return (pages <= 150 ? 0.375 : 0.5) * INCH;
    }
    return (is_for(order, "ingram") ? 0.5 : pages <= 150 ? 0.7 : 1) * INCH;
}

double shop_least_margin(const ShopOrder *order)
{
    return (!is_for(order, "kdp") ? 0.5 : order->has_bleed ? 0.375 : 0.25) * INCH;
}

Rect shop_trim_box(const ShopOrder *order, uint32_t page)
{
    double bleed = order->has_bleed ? SHOP_BLEED : 0;
    bool bleeds_left = page % 2 == 0 || is_for(order, "lulu");
    return (Rect){bleeds_left ? bleed : 0, bleed, order->trim.width, order->trim.height};
}

char *shop_fault_in_marks(const char *path, bool is_gray)
{
    g_auto(qpdf_data) pdf = objects_open(path);
    for (uint32_t page = 1; page <= (uint32_t)qpdf_get_num_pages(pdf); page++) {
        Marks marks = marks_on_page(pdf, page);
        if (marks.thinnest_line < LEAST_LINE - ROUNDING ||
            marks.smallest_type < LEAST_TYPE - ROUNDING ||
            (is_gray && (marks.rgb_colors > 0 || marks.palest_tint < LEAST_TINT - ROUNDING))) {
            return g_strdup_printf(
                "page %u of %s has lines of %g pt, type of %g pt, a tint of %g and %u RGB colors",
                page, path, marks.thinnest_line, marks.smallest_type, marks.palest_tint,
                marks.rgb_colors);
        }
    }
    Inventory found = objects_inventory(pdf);
    if (found.embedded_fonts != found.fonts || found.transparencies + found.extras > 0 ||
        (is_gray && found.color_spaces > 0)) {
        return g_strdup_printf(
            "%s embeds %u of %u fonts, and has %u transparencies, %u extras and %u color spaces",
            path, found.embedded_fonts, found.fonts, found.transparencies, found.extras,
            found.color_spaces);
    }
    return NULL;
}

static bool boxes_match(Rect first, Rect second)
{
    return MAX(MAX(fabs(first.x - second.x), fabs(first.y - second.y)),
               MAX(fabs(first.width - second.width), fabs(first.height - second.height))) <=
           BOX_TOLERANCE;
}

char *shop_fault_in_boxes(const ShopOrder *order, const char *path)
{
    g_auto(qpdf_data) pdf = objects_open(path);
    uint32_t pages = (uint32_t)qpdf_get_num_pages(pdf);
    double bleed = order->has_bleed ? SHOP_BLEED : 0;
    Rect sheet = {0, 0, order->trim.width + (is_for(order, "lulu") ? 2 : 1) * bleed,
                  order->trim.height + 2 * bleed};
    for (uint32_t page = 1; page <= pages; page++) {
        if (!boxes_match(objects_page_box(pdf, page, "/MediaBox"), sheet) ||
            !boxes_match(objects_page_box(pdf, page, "/BleedBox"), sheet) ||
            !boxes_match(objects_page_box(pdf, page, "/TrimBox"), shop_trim_box(order, page))) {
            return g_strdup_printf("page %u has a wrong box", page);
        }
    }
    return pages % 2 == 0 ? NULL : g_strdup_printf("%u pages are an odd number", pages);
}

char *shop_fault_in_margins(const ShopOrder *order, Pdf *pdf, uint32_t page)
{
    double gutter = shop_least_gutter(order, pages_count(pdf));
    double margin = shop_least_margin(order);
    bool is_right = page % 2 == 1;
    Rect allowed =
        rect_inset(shop_trim_box(order, page), (Insets){is_right ? gutter : margin, margin,
                                                        is_right ? margin : gutter, margin});
    g_autoptr(Raster) raster = raster_of_page(pdf, page, DPI);
    Rect ink = raster_ink_box(raster);
    double overrun = rect_overrun(ink, allowed);
    return ink.width == 0 || overrun <= 0
               ? NULL
               : g_strdup_printf("page %u has ink %g pt into a margin", page, overrun);
}

void assert_no_fault_at(char *fault, const char *file, int line)
{
    if (fault != NULL) {
        print_error("%s\n", fault);
        g_free(fault);
        _fail(file, line);
    }
}
