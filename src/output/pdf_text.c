#include "output/pdf_text.h"

#include "base/error.h"
#include "output/pdf_operators.h"
#include "output/scene_painter.h"

/* Every line starts here, on a page so large that Cairo drops no glyph for lying outside it. */
static const Point ORIGIN = {1000, 1000};
static const Size PAGE = {30000, 2000};

/* How Cairo writes the square that parts one line from the next. It sets the color once, before
 * the first. */
static const char DIVIDER[] = "0 0 1 1 re f\n";

struct PdfText {
    PdfImport *import;
    GHashTable *numbers; /* Of the lines, from 1, by their description. */
    GStrv lines;
};

static void add_divider(cairo_t *cr)
{
    cairo_new_path(cr);
    cairo_rectangle(cr, 0, 0, 1, 1);
    cairo_fill(cr);
}

PdfText *pdf_text_new(PdfObjects *objects)
{
    PdfText text = {pdf_import_new(objects, PAGE, false),
                    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), NULL};
    add_divider(pdf_import_context(text.import));
    return g_memdup2(&text, sizeof text);
}

void pdf_text_free(PdfText *text)
{
    pdf_import_free(text->import);
    g_hash_table_unref(text->numbers);
    g_strfreev(text->lines);
    g_free(text);
}

uint32_t pdf_text_add(PdfText *text, Fonts *fonts, const TextItem *item)
{
    TextSpec spec = item->spec;
    g_autofree char *key =
        g_strdup_printf("%d %d %d%d%d %d %s", pango_units_from_double(spec.size),
                        pango_units_from_double(spec.width), spec.is_bold, spec.breaks_words,
                        spec.is_shortened, item->line, spec.text);
    uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(text->numbers, key));
    if (number == 0) {
        number = g_hash_table_size(text->numbers) + 1;
        g_hash_table_insert(text->numbers, g_steal_pointer(&key), GUINT_TO_POINTER(number));
        cairo_t *cr = pdf_import_context(text->import);
        scene_paint_line(item, fonts, ORIGIN, cr);
        add_divider(cr);
    }
    return number;
}

void pdf_text_append_placement(GString *content, const TextItem *item)
{
    Point along = item->heading;
    Point down = {-along.y, along.x};
    Point shift = point_toward(point_toward(item->origin, along, -ORIGIN.x), down, -ORIGIN.y);
    PDF_APPEND_NUMBERS(content, along.x, along.y, down.x, down.y, shift.x, shift.y);
    g_string_append(content, "cm ");
}

const PdfImport *pdf_text_finish(PdfText *text, GError **error)
{
    g_autoptr(GString) content = pdf_import_finish(text->import, error);
    if (content == NULL) {
        return NULL;
    }
    text->lines = g_strsplit(content->str, DIVIDER, -1);
    if (g_strv_length(text->lines) != g_hash_table_size(text->numbers) + 2) {
        fail_with(error, "Cairo %s writes text in a way that mazebook does not know",
                  cairo_version_string());
        return NULL;
    }
    return text->import;
}

const char *pdf_text_line(const PdfText *text, uint32_t line)
{
    return text->lines[line];
}
