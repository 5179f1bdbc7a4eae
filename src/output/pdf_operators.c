#include "output/pdf_operators.h"

#include "output/pdf_objects.h"

enum {
    LONGEST_NUMBER = 24,
    MOST_POINTS_IN_PAGE = 64,
    PATH_PLACES = 2,
    PLACES = 4,
    SCALE_PLACES = 8
};

static char *write_digits(char *at, uint64_t number, int least_digits)
{
    int count = 1;
    for (uint64_t rest = number; rest >= 10 || count < least_digits; rest /= 10) {
        count++;
    }
    for (int i = count; i-- > 0; number /= 10) {
        at[i] = (char)('0' + number % 10);
    }
    return at + count;
}

/* A book has millions of numbers, and printf would take most of its time. */
static char *write_number(char *at, double number, int places)
{
    uint64_t whole = (uint64_t)fabs(number);
    uint64_t fraction = 0;
    if ((double)whole != fabs(number)) {
        uint64_t unit = 1;
        for (int i = 0; i < places; i++) {
            unit *= 10;
        }
        uint64_t parts = (uint64_t)llround(fabs(number) * (double)unit);
        whole = parts / unit;
        for (fraction = parts % unit; fraction > 0 && fraction % 10 == 0; fraction /= 10) {
            places--;
        }
    }
    *at = '-';
    at = write_digits(at + (number < 0), whole, 1);
    if (fraction > 0) {
        *at = '.';
        at = write_digits(at + 1, fraction, places);
    }
    *at = ' ';
    return at + 1;
}

static void append_number(GString *text, double number, int places)
{
    char digits[LONGEST_NUMBER];
    g_string_append_len(text, digits, write_number(digits, number, places) - digits);
}

void pdf_append_numbers(GString *text, const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        append_number(text, numbers[i], PLACES);
    }
}

void pdf_append_box(GString *text, const char *key, Rect box)
{
    g_string_append_c(g_string_append(text, key), '[');
    PDF_APPEND_NUMBERS(text, box.x, box.y, rect_right(box), rect_bottom(box));
    g_string_append_c(text, ']');
}

void pdf_append_string(GString *text, const char *key, const char *value)
{
    if (value == NULL) {
        return;
    }
    g_autofree gunichar2 *units = g_utf8_to_utf16(value, -1, NULL, NULL, NULL);
    g_string_append_printf(text, "%s<FEFF", key);
    for (const gunichar2 *unit = units; *unit != 0; unit++) {
        g_string_append_printf(text, "%04X", *unit);
    }
    g_string_append_c(text, '>');
}

void pdf_append_destination(GString *text, uint32_t page)
{
    g_string_append_printf(text, "/Dest[%u 0 R/Fit]", page);
}

void pdf_append_color(GString *text, const Palette *palette, Tone tone, bool is_stroke)
{
    Color color = palette_resolve(palette, tone);

    /* A gray is written as one in color too, so that a printer makes it of black ink alone. */
    if (color.red == color.green && color.green == color.blue) {
        PDF_APPEND_NUMBERS(text, color.red);
        g_string_append(text, is_stroke ? "G " : "g ");
    } else {
        PDF_APPEND_NUMBERS(text, color.red, color.green, color.blue);
        g_string_append(text, is_stroke ? "RG " : "rg ");
    }
}

void pdf_append_placement(GString *text, Placement placement)
{
    append_number(text, placement.scale, SCALE_PLACES);
    g_string_append(text, "0 0 ");
    append_number(text, placement.scale, SCALE_PLACES);
    PDF_APPEND_NUMBERS(text, placement.shift.x, placement.shift.y);
    g_string_append(text, "cm ");
}

void pdf_append_path(GString *text, const Path *path)
{
    static const char OPERATORS[] = {
        [PATH_MOVE] = 'm', [PATH_LINE] = 'l', [PATH_CURVE] = 'c', [PATH_CLOSE] = 'h'};
    size_t start = text->len;
    char *at =
        g_string_set_size(text, start + (size_t)path->count * LONGEST_NUMBER * 2)->str + start;
    for (const PathPoint *point = path->points; point < path->points + path->count; point++) {
        if (point->verb != PATH_CLOSE) {
            at = write_number(write_number(at, point->x, PATH_PLACES), point->y, PATH_PLACES);
        }
        if (point->verb != PATH_CONTROL) {
            *at++ = OPERATORS[point->verb];
            *at++ = ' ';
        }
    }
    g_string_append(g_string_truncate(text, (size_t)(at - text->str)),
                    path->is_filled ? "f* " : "S ");
}

bool pdf_path_is_form(const Path *path)
{
    return path->name != 0 || path->encoded != NULL || path->count > MOST_POINTS_IN_PAGE;
}

void pdf_path_encode(Path *path)
{
    if (path->count > 0 && pdf_path_is_form(path)) {
        g_autoptr(GString) text = g_string_new(NULL);
        pdf_append_path(text, path);
        path->encoded = pdf_deflate(text->str, text->len);
        path->bounds = path_measure(path);
        path->count = path->capacity = 0;
        g_clear_pointer(&path->points, g_free);
    }
}
