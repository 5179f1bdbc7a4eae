#include "output/scene_painter.h"

#include "base/error.h"
#include "media/cairo_cleanup.h"

#include <pango/pangocairo.h>

typedef struct {
    const Palette *palette;
    Assets *assets;
    cairo_t *cr;
} Painter;

static void set_tone(const Painter *painter, Tone tone)
{
    Color color = palette_resolve(painter->palette, tone);
    cairo_set_source_rgb(painter->cr, color.red, color.green, color.blue);
}

static bool paint_path(const Painter *painter, const SceneItem *item, GError **error G_GNUC_UNUSED)
{
    static const cairo_line_cap_t CAPS[] = {[CAP_BUTT] = CAIRO_LINE_CAP_BUTT,
                                            [CAP_ROUND] = CAIRO_LINE_CAP_ROUND,
                                            [CAP_SQUARE] = CAIRO_LINE_CAP_SQUARE};
    cairo_t *cr = painter->cr;
    const Path *path = item->path.path;
    Paint paint = item->path.paint;
    Placement placement = item->path.placement;
    cairo_translate(cr, placement.shift.x, placement.shift.y);
    cairo_scale(cr, placement.scale, placement.scale);
    cairo_new_path(cr);
    for (const PathPoint *at = path->points; at < path->points + path->count; at++) {
        if (at->verb == PATH_CURVE) {
            cairo_curve_to(cr, at[-2].x, at[-2].y, at[-1].x, at[-1].y, at->x, at->y);
        } else if (at->verb == PATH_CLOSE) {
            cairo_close_path(cr);
        } else if (at->verb != PATH_CONTROL) {
            (at->verb == PATH_MOVE ? cairo_move_to : cairo_line_to)(cr, at->x, at->y);
        }
    }
    set_tone(painter, paint.tone);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_line_width(cr, paint.width);
    cairo_set_line_cap(cr, CAPS[paint.cap]);
    cairo_set_line_join(cr,
                        paint.cap == CAP_SQUARE ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
    (path->is_filled ? cairo_fill : cairo_stroke)(cr);
    return true;
}

void scene_paint_line(const TextItem *item, Fonts *fonts, Point origin, cairo_t *cr)
{
    cairo_move_to(cr, origin.x, origin.y);
    pango_cairo_show_layout_line(
        cr, pango_layout_get_line_readonly(fonts_lay_out(fonts, item->spec), item->line));
}

static bool paint_text(const Painter *painter, const SceneItem *item, GError **error G_GNUC_UNUSED)
{
    Point along = item->text.heading;
    Point origin = item->text.origin;
    cairo_transform(painter->cr,
                    &(cairo_matrix_t){along.x, along.y, -along.y, along.x, origin.x, origin.y});
    set_tone(painter, item->text.tone);
    scene_paint_line(&item->text, painter->assets->fonts, (Point){0, 0}, painter->cr);
    return true;
}

static bool paint_picture(const Painter *painter, const SceneItem *item, GError **error)
{
    Picture *picture =
        assets_picture(painter->assets, item->picture.file, item->picture.treatment, error);
    cairo_new_path(painter->cr);
    if (item->picture.is_mirrored) {
        cairo_translate(painter->cr, 2 * rect_center(item->picture.box).x, 0);
        cairo_scale(painter->cr, -1, 1);
    }
    if (picture != NULL) {
        picture_draw(picture, painter->cr, item->picture.box, item->picture.ground);
    }
    return picture != NULL;
}

bool scene_paint_part(const Scene *scene, uint32_t count, Rect area, Assets *assets,
                      cairo_surface_t *surface, double scale, GError **error)
{
    static bool (*const PAINT[ITEM_KIND_COUNT])(const Painter *, const SceneItem *, GError **) = {
        [ITEM_PATH] = paint_path, [ITEM_TEXT] = paint_text, [ITEM_PICTURE] = paint_picture};
    g_autoptr(cairo_t) cr = cairo_create(surface);
    Painter painter = {&scene->palette, assets, cr};
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -area.x, -area.y);
    for (uint32_t i = 0; i < count; i++) {
        const SceneItem *item = scene_item(scene, i);
        cairo_save(cr);
        if (item->clip.width > 0) {
            cairo_new_path(cr);
            cairo_rectangle(cr, item->clip.x, item->clip.y, item->clip.width, item->clip.height);
            cairo_clip(cr);
        }
        if (PAINT[item->kind] != NULL && !PAINT[item->kind](&painter, item, error)) {
            return false;
        }
        cairo_restore(cr);
    }
    return cairo_status(cr) == CAIRO_STATUS_SUCCESS ||
           fail_with(error, "drawing failed: %s", cairo_status_to_string(cairo_status(cr)));
}

bool scene_paint(const Scene *scene, Assets *assets, cairo_surface_t *surface, double scale,
                 GError **error)
{
    return scene_paint_part(scene, scene->items->len, scene->area, assets, surface, scale, error);
}
