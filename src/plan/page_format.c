#include "plan/page_format.h"

/* Shops check rendered pixels, which spread a little beyond the ink. */
static const double SHOP_SAFETY = 0.75;

PageFormat page_format_of_sheets(const Settings *book)
{
    return (PageFormat){.printer = printer_of(PRINTER_HOME),
                        .trim = book->paper.value,
                        .margin = book->margin.value,
                        .gutter = book->margin.value};
}

PageFormat page_format_of_book(const Settings *book, uint32_t pages)
{
    PageFormat format = page_format_of_sheets(book);
    format.printer = printer_of(book->printer.value);
    format.gutter = MAX(format.margin, printer_gutter(format.printer, pages));
    format.has_bleed = book->bleed.value && format.printer->is_shop;
    format.is_booklet = book->booklet.value;
    if (format.is_booklet) {
        Size sheet = format.trim;
        format.trim = (Size){MAX(sheet.width, sheet.height) / 2, MIN(sheet.width, sheet.height)};
    }
    return format;
}

static Rect inset_trim(const PageFormat *format, uint32_t page, double inside, double elsewhere)
{
    bool is_right = page % 2 == 1;
    return rect_inset((Rect){0, 0, format->trim.width, format->trim.height},
                      (Insets){is_right ? inside : elsewhere, elsewhere,
                               is_right ? elsewhere : inside, elsewhere});
}

Rect page_format_live_area(const PageFormat *format, uint32_t page)
{
    return rect_shrink(inset_trim(format, page, format->gutter, format->margin),
                       format->printer->is_shop ? SHOP_SAFETY : 0);
}

Rect page_format_media(const PageFormat *format, uint32_t page)
{
    return format->has_bleed
               ? inset_trim(format, page, -format->printer->bleed_at_spine * INCH, -BLEED)
               : inset_trim(format, page, 0, 0);
}

Rect page_format_frame_area(const PageFormat *format, uint32_t page)
{
    if (!format->has_bleed) {
        return page_format_live_area(format, page);
    }
    double bare = format->printer->bare_at_spine * INCH;
    return bare > 0 ? inset_trim(format, page, bare + SHOP_SAFETY, -BLEED)
                    : page_format_media(format, page);
}

uint32_t page_format_page_at(const PageFormat *format, uint32_t place, uint32_t pages)
{
    if (!format->is_booklet) {
        return place + 1;
    }
    uint32_t side = place / 2;
    bool is_from_the_back = side % 2 == place % 2;
    return is_from_the_back ? pages - side : side + 1;
}
