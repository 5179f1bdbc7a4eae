#include "plan/cover_format.h"

static const Size BARCODE = {2 * INCH, 1.2 * INCH};
static const double BARCODE_MARGIN = 0.25 * INCH;

CoverFormat cover_format_of(const Plan *plan)
{
    const Printer *printer = plan->main.format.printer;
    Size page = plan->main.format.trim;
    if (!printer->is_shop) {
        Rect whole = {0, 0, page.width, page.height};
        return (CoverFormat){.sheet = page, .trim = whole, .front = whole};
    }
    uint32_t pages = plan->main.pages->len;
    double spine = printer_spine(printer, plan->book, pages);
    CoverFormat cover = {
        .sheet = {2 * (page.width + BLEED) + spine, page.height + 2 * BLEED},
        .trim = {BLEED, BLEED, 2 * page.width + spine, page.height},
        .back = {BLEED, BLEED, page.width, page.height},
        .spine = {BLEED + page.width, BLEED, spine, page.height},
        .front = {BLEED + page.width + spine, BLEED, page.width, page.height},
    };
    double fold = printer->fold_margin * INCH;
    Rect clear = rect_inset(cover.spine, (Insets){.left = fold, .right = fold});
    if (pages >= printer->fewest_pages_for_spine_text &&
        clear.width >= SPINE_TEXT_EMS * printer->least_type) {
        cover.spine_text = clear;
    }
    cover.barcode = (Rect){cover.spine.x - BARCODE_MARGIN - BARCODE.width,
                           rect_bottom(cover.back) - BARCODE_MARGIN - BARCODE.height, BARCODE.width,
                           BARCODE.height};
    return cover;
}
