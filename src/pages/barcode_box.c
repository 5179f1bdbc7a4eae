#include "pages/barcode_box.h"

#include "media/barcode.h"
#include "scene/text.h"

static const double MODULE = 0.015 * INCH; /* 114% of the nominal width, and 9 dots at 600 dpi. */
static const double TYPE_SIZE = 9, LINE_HEIGHT = 12, PADDING = 4;
static const Tone INK = {.role = ROLE_GIVEN, .given = {0, 0, 0}};
enum { GUARD = 3, DIGIT = 7, HALF = GUARD + 6 * DIGIT, MIDDLE_GUARD = 5 };

static bool is_guard(int module)
{
    return module < GUARD || module >= BARCODE_MODULES - GUARD ||
           (module >= HALF && module < HALF + MIDDLE_GUARD);
}

static void draw_bars(Canvas *canvas, const Barcode *barcode, Rect bars)
{
    for (int first = 0, end = 1; first < BARCODE_MODULES; first = end++) {
        while (end < BARCODE_MODULES && barcode->is_dark[end] == barcode->is_dark[first]) {
            end++;
        }
        if (barcode->is_dark[first]) {
            Rect bar = {bars.x + first * MODULE, bars.y, (end - first) * MODULE,
                        bars.height + is_guard(first) * LINE_HEIGHT / 2};
            canvas_fill(canvas, path_new_panel(bar, 0), INK);
        }
    }
}

void barcode_box_draw(Canvas *canvas, const char *isbn, Rect box)
{
    Barcode barcode = barcode_of_isbn(isbn);
    canvas_fill(canvas, path_new_panel(box, 0), TONE_PAPER);
    Rect bars = rect_shrink(box, PADDING);
    Type type = {TYPE_SIZE, .tone = INK, .align = ALIGN_CENTER};
    g_autofree char *heading = g_strconcat("ISBN ", isbn, NULL);
    text_draw(canvas, heading, type, rect_cut_top(&bars, LINE_HEIGHT));
    rect_cut_bottom(&bars, LINE_HEIGHT);
    bars = rect_around(rect_center(bars), (Size){BARCODE_MODULES * MODULE, bars.height});
    draw_bars(canvas, &barcode, bars);
    for (int i = 0; i < BARCODE_DIGITS; i++) {
        int module = i == 0 ? -DIGIT - 1 : GUARD + (i - 1) * DIGIT + (i > 6) * MIDDLE_GUARD;
        const char digit[] = {barcode.digits[i], '\0'};
        text_draw(canvas, digit, type,
                  (Rect){bars.x + module * MODULE, rect_bottom(bars), DIGIT * MODULE, LINE_HEIGHT});
    }
}
