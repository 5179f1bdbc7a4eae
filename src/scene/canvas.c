#include "scene/canvas.h"

#include "base/error.h"
#include "media/art_library.h"

Scene *canvas_finish(Canvas *canvas, Rect area, GError **error)
{
    g_autoptr(Scene) scene = g_steal_pointer(&canvas->scene);
    scene->area = area;
    return faults_report(&canvas->faults, error) ? g_steal_pointer(&scene) : NULL;
}

void canvas_add(Canvas *canvas, SceneItem item)
{
    item.clip = item.clip.width > 0 ? item.clip : canvas->clip;
    scene_add(canvas->scene, item);
}

void canvas_cover(Canvas *canvas, Rect box)
{
    canvas->covered = canvas->covered.width > 0 ? rect_union(canvas->covered, box) : box;
}

static void add_path(Canvas *canvas, Path *path, Paint paint)
{
    if (path->count > 0) {
        canvas_add(canvas, (SceneItem){ITEM_PATH, .path = {path, {.scale = 1}, paint}});
        canvas_cover(canvas, rect_shrink(path_measure(path), -paint.width / 2));
    }
    path_unref(path);
}

void canvas_fill(Canvas *canvas, Path *path, Tone tone)
{
    path->is_filled = true;
    add_path(canvas, path, (Paint){.tone = tone});
}

void canvas_stroke(Canvas *canvas, Path *path, double width, Tone tone)
{
    add_path(canvas, path, (Paint){tone, MAX(width, canvas->least_line), CAP_ROUND});
}

void canvas_rule(Canvas *canvas, Point from, Point to, double width, Tone tone)
{
    Path *path = path_new();
    path_add(path, PATH_MOVE, from);
    path_add(path, PATH_LINE, to);
    add_path(canvas, path, (Paint){tone, MAX(width, canvas->least_line), CAP_BUTT});
}

void canvas_picture(Canvas *canvas, const char *file, Rect box, PictureFit fit)
{
    g_autoptr(GError) failure = NULL;
    const Picture *picture = assets_picture(canvas->assets, file, canvas->treatment, &failure);
    if (picture == NULL) {
        faults_add_from(&canvas->faults, NULL, failure);
        return;
    }
    Size size = picture_get_size(picture);
    SceneItem item = {ITEM_PICTURE,
                      .picture = {file, canvas->treatment,
                                  fit == PICTURE_STRETCHED ? box : rect_fit(size, box),
                                  canvas->ground, fit == PICTURE_MIRRORED_WITHIN,
                                  canvas->merges_pictures && !picture_needs_no_ground(picture)}};
    if (fit == PICTURE_COVERING) {
        double scale = MAX(box.width / size.width, box.height / size.height);
        item.picture.box =
            rect_around(rect_center(box), (Size){size.width * scale, size.height * scale});
        item.clip = box;
    }
    if (box.width > 0 && box.height > 0) {
        canvas_add(canvas, item);
        canvas_cover(canvas, rect_overlap(item.picture.box, box));
        assets_note_use(canvas->assets, file, picture, rect_size(item.picture.box));
    }
}

void canvas_picture_facing(Canvas *canvas, const char *file, Rect box, Point toward)
{
    Facing away = toward.x < rect_center(box).x - 1 ? FACING_RIGHT : FACING_LEFT;
    canvas_picture(canvas, file, box,
                   art_facing(file) == away ? PICTURE_MIRRORED_WITHIN : PICTURE_WITHIN);
}

void canvas_link(Canvas *canvas, Rect box, uint32_t page)
{
    canvas_add(canvas, (SceneItem){ITEM_LINK, .link = {box, page}});
}

void canvas_turn_text(Canvas *canvas, Point origin, Point heading)
{
    canvas->text_origin = origin;
    canvas->text_heading = heading;
}

void canvas_level_text(Canvas *canvas)
{
    canvas_turn_text(canvas, (Point){0, 0}, (Point){1, 0});
}

Point canvas_text_point(const Canvas *canvas, Point point)
{
    Point along = canvas->text_heading;
    return point_toward(point_toward(canvas->text_origin, along, point.x),
                        (Point){-along.y, along.x}, point.y);
}
