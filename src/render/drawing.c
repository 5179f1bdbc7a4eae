#include "render/drawing.h"

#include "media/cairo_cleanup.h"
#include "media/picture_surface.h"

#include <string.h>

/* A third the size of Cairo's own, which counts in a maze of millions of walls. */
typedef struct {
    float x, y;
    cairo_path_data_type_t kind; /* A curve is three elements in a row. */
} Element;

Drawing *drawing_new(Size size)
{
    Drawing drawing = {.size = size,
                       .elements = g_array_new(false, false, sizeof(Element)),
                       .coats = g_array_new(false, false, sizeof(Coat))};
    return g_memdup2(&drawing, sizeof drawing);
}

void drawing_free(Drawing *drawing)
{
    g_array_unref(drawing->elements);
    g_array_unref(drawing->coats);
    g_free(drawing->name);
    g_free(drawing);
}

void drawing_extend(Drawing *drawing, cairo_path_data_type_t kind, const Point *points)
{
    guint count = kind == CAIRO_PATH_CURVE_TO ? 3 : 1;
    Element elements[3];
    for (guint i = 0; i < count; i++) {
        elements[i] = (Element){(float)points[i].x, (float)points[i].y, kind};
    }
    g_array_append_vals(drawing->elements, elements, count);
}

Path drawing_end_path(Drawing *drawing)
{
    Path path = {drawing->path_start, drawing->elements->len - drawing->path_start};
    drawing->path_start = drawing->elements->len;
    return path;
}

void drawing_add(Drawing *drawing, Coat coat)
{
    if (coat.path.count > 0) {
        g_array_append_val(drawing->coats, coat);
    }
}

static void add_path(const Drawing *drawing, Path path, cairo_t *cr)
{
    const Element *at = &g_array_index(drawing->elements, Element, path.first);
    for (const Element *end = at + path.count; at < end; at++) {
        if (at->kind == CAIRO_PATH_CURVE_TO) {
            cairo_curve_to(cr, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
            at += 2;
        } else {
            (at->kind == CAIRO_PATH_MOVE_TO ? cairo_move_to : cairo_line_to)(cr, at->x, at->y);
        }
    }
}

/* roughness is the tolerance for a stroke of width 1, or 0 for Cairo's own. */
static void apply_coats(const Drawing *drawing, cairo_t *cr, double roughness)
{
    static const cairo_line_cap_t caps[] = {[TIPS_ROUND] = CAIRO_LINE_CAP_ROUND,
                                            [TIPS_SQUARE] = CAIRO_LINE_CAP_SQUARE,
                                            [TIPS_CUT] = CAIRO_LINE_CAP_BUTT};
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    for (uint32_t i = 0; i < drawing->coats->len; i++) {
        const Coat *coat = &g_array_index(drawing->coats, Coat, i);
        add_path(drawing, coat->path, cr);
        cairo_set_source_rgb(cr, coat->color.red, coat->color.green, coat->color.blue);
        cairo_set_line_width(cr, coat->width);
        cairo_set_line_cap(cr, caps[coat->tips]);
        cairo_set_line_join(cr, coat->tips == TIPS_SQUARE ? CAIRO_LINE_JOIN_MITER
                                                          : CAIRO_LINE_JOIN_ROUND);
        if (roughness > 0) {
            cairo_set_tolerance(cr, roughness * coat->width);
        }
        (coat->width > 0 ? cairo_stroke : cairo_fill)(cr);
    }
}

/* Cairo outlines each stroke of a PDF three times over, only to learn its extents, and a rough
 * outline does as well. At twice the stroke's width, in the form or on the page, it is dropped. */
static double pdf_roughness(cairo_t *cr)
{
    Point unit = {1, 0};
    cairo_user_to_device_distance(cr, &unit.x, &unit.y);
    return MIN(hypot(unit.x, unit.y), 1);
}

/* Returns false if the PDF has met the name before. */
static bool note_name(cairo_surface_t *pdf, const char *name)
{
    static const cairo_user_data_key_t KEY;
    GHashTable *names = cairo_surface_get_user_data(pdf, &KEY);
    if (names == NULL) {
        names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        cairo_surface_set_user_data(pdf, &KEY, names, (cairo_destroy_func_t)g_hash_table_unref);
    }
    return g_hash_table_add(names, g_strdup(name));
}

/* A PDF gets a form, which keeps the drawing's short numbers and can be used again. Pixels must
 * not: Cairo scales a recording onto them by a factor of only eight binary places. */
void drawing_paint(const Drawing *drawing, cairo_t *cr)
{
    if (!surface_is_pdf(cairo_get_target(cr))) {
        apply_coats(drawing, cr, 0);
        return;
    }
    g_autoptr(cairo_surface_t) form = surface_new_recording(drawing->size);
    g_autoptr(cairo_t) form_cr = cairo_create(form);
    if (drawing->name == NULL || note_name(cairo_get_target(cr), drawing->name)) {
        apply_coats(drawing, form_cr, pdf_roughness(cr));
    } else {
        cairo_paint(form_cr); /* Any ink will do, since the stored form takes its place. */
    }
    if (drawing->name != NULL) {
        char *name = g_strdup(drawing->name);
        cairo_surface_set_mime_data(form, CAIRO_MIME_TYPE_UNIQUE_ID, (const unsigned char *)name,
                                    strlen(name), g_free, name);
    }
    cairo_set_source_surface(cr, form, 0, 0);
    cairo_paint(cr);
}
