#include "render/canvas.h"

#include "base/error.h"

static const double SHARP_DPI = 300;

Canvas canvas_for(cairo_t *cr, Studio *studio, const Config *config)
{
    const Settings *book = &config->book;
    return (Canvas){.cr = cr,
                    .studio = studio,
                    .printer = printer_of(book->printer.value),
                    .phrases = config->phrases,
                    .is_gray = book->ink.value == INK_GRAY};
}

bool canvas_check(Canvas *canvas, GError **error)
{
    cairo_status_t status = cairo_status(canvas->cr);
    return faults_report(&canvas->faults, error) &&
           (status == CAIRO_STATUS_SUCCESS ||
            fail_with(error, "drawing failed: %s", cairo_status_to_string(status)));
}

void canvas_set_color(Canvas *canvas, Color color)
{
    Color ink = canvas->is_gray ? color_gray(color_lightness(color)) : color;
    cairo_set_source_rgb(canvas->cr, ink.red, ink.green, ink.blue);
}

void canvas_stroke(Canvas *canvas, double width, Color color)
{
    canvas_set_color(canvas, color);
    cairo_set_line_width(canvas->cr, MAX(width, canvas->printer->least_line));
    cairo_stroke(canvas->cr);
}

void canvas_fill(Canvas *canvas, Color color)
{
    canvas_set_color(canvas, color);
    cairo_fill(canvas->cr);
}

void canvas_rule(Canvas *canvas, Point from, Point to, double width, Color color)
{
    cairo_move_to(canvas->cr, from.x, from.y);
    cairo_line_to(canvas->cr, to.x, to.y);
    canvas_stroke(canvas, width, color);
}

void canvas_add_disc(Canvas *canvas, Point center, double radius)
{
    cairo_new_sub_path(canvas->cr);
    cairo_arc(canvas->cr, center.x, center.y, radius, 0, G_PI / 2);
    cairo_arc(canvas->cr, center.x, center.y, radius, G_PI / 2, G_PI);
    cairo_arc(canvas->cr, center.x, center.y, radius, G_PI, G_PI * 1.5);
    cairo_arc(canvas->cr, center.x, center.y, radius, G_PI * 1.5, G_PI * 2);
    cairo_close_path(canvas->cr);
}

void canvas_add_star(Canvas *canvas, Point center, double radius)
{
    cairo_new_sub_path(canvas->cr);
    for (int i = 0; i < 10; i++) {
        double reach = i % 2 == 0 ? radius : radius * 0.46;
        cairo_line_to(canvas->cr, center.x + reach * sin(i * G_PI / 5),
                      center.y - reach * cos(i * G_PI / 5));
    }
    cairo_close_path(canvas->cr);
}

void canvas_add_panel(Canvas *canvas, Rect box, double corner_radius)
{
    Rect inner = rect_shrink(box, corner_radius);
    cairo_new_sub_path(canvas->cr);
    cairo_arc(canvas->cr, rect_right(inner), rect_bottom(inner), corner_radius, 0, G_PI / 2);
    cairo_arc(canvas->cr, inner.x, rect_bottom(inner), corner_radius, G_PI / 2, G_PI);
    cairo_arc(canvas->cr, inner.x, inner.y, corner_radius, G_PI, G_PI * 1.5);
    cairo_arc(canvas->cr, rect_right(inner), inner.y, corner_radius, G_PI * 1.5, G_PI * 2);
    cairo_close_path(canvas->cr);
}

static void note_if_coarse(Canvas *canvas, const char *path, const Picture *picture, Rect box)
{
    Size size = picture_get_size(picture);
    double enlargement = MAX(box.width / size.width, box.height / size.height) * SHARP_DPI / INCH;
    if (canvas->coarse != NULL && !picture_is_vector(picture) && enlargement > 1.001) {
        Size *needed = g_hash_table_lookup(canvas->coarse, path);
        if (needed == NULL) {
            needed = g_new0(Size, 1);
            g_hash_table_insert(canvas->coarse, g_strdup(path), needed);
        }
        needed->width = MAX(needed->width, ceil(box.width * SHARP_DPI / INCH));
        needed->height = MAX(needed->height, ceil(box.height * SHARP_DPI / INCH));
    }
}

void canvas_picture(Canvas *canvas, const char *path, Rect box, PictureFit fit)
{
    PictureTreatment treatment = studio_treatment(canvas->printer, canvas->is_gray);
    g_autoptr(GError) failure = NULL;
    Picture *picture = studio_picture(canvas->studio, path, treatment, &failure);
    if (picture == NULL) {
        faults_add_from(&canvas->faults, NULL, failure);
        return;
    }
    Size size = picture_get_size(picture);
    Rect place = fit == PICTURE_WITHIN ? rect_fit(size, box) : box;
    cairo_save(canvas->cr);
    if (fit == PICTURE_COVERING) {
        double scale = MAX(box.width / size.width, box.height / size.height);
        place = rect_around(rect_center(box), (Size){size.width * scale, size.height * scale});
        cairo_rectangle(canvas->cr, box.x, box.y, box.width, box.height);
        cairo_clip(canvas->cr);
    }
    picture_draw(picture, canvas->cr, place);
    cairo_restore(canvas->cr);
    note_if_coarse(canvas, path, picture, place);
}

static void add_empty_tag(Canvas *canvas, const char *tag, const char *attributes)
{
    cairo_tag_begin(canvas->cr, tag, attributes);
    cairo_tag_end(canvas->cr, tag);
}

void canvas_mark_page(Canvas *canvas, uint32_t page)
{
    if (canvas->has_links) {
        g_autofree char *target = g_strdup_printf("name='p%u' x=0 y=0", page);
        add_empty_tag(canvas, CAIRO_TAG_DEST, target);
    }
}

void canvas_link(Canvas *canvas, Rect box, uint32_t page)
{
    if (canvas->has_links) {
        g_autofree char *link =
            g_strdup_printf("dest='p%u' rect=[%d %d %d %d]", page, (int)box.x, (int)box.y,
                            (int)ceil(box.width), (int)ceil(box.height));
        /* With no tag around a link, Cairo 1.16 damages the cross-reference table. */
        cairo_tag_begin(canvas->cr, "Div", "");
        add_empty_tag(canvas, CAIRO_TAG_LINK, link);
        cairo_tag_end(canvas->cr, "Div");
    }
}
