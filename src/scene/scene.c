#include "scene/scene.h"

enum { TEXT_BYTES = 256 };

static void clear_item(void *data)
{
    SceneItem *item = data;
    if (item->kind == ITEM_PATH) {
        path_unref(item->path.path);
    }
}

Scene *scene_new(Palette palette)
{
    Scene scene = {.palette = palette,
                   .items = g_array_new(false, false, sizeof(SceneItem)),
                   .texts = g_string_chunk_new(TEXT_BYTES)};
    g_array_set_clear_func(scene.items, clear_item);
    return g_memdup2(&scene, sizeof scene);
}

void scene_free(Scene *scene)
{
    g_array_unref(scene->items);
    g_string_chunk_free(scene->texts);
    g_free(scene);
}

void scene_add(Scene *scene, SceneItem item)
{
    if (item.kind == ITEM_PATH) {
        path_ref(item.path.path);
    } else if (item.kind == ITEM_TEXT) {
        item.text.spec.text = g_string_chunk_insert_const(scene->texts, item.text.spec.text);
    } else if (item.kind == ITEM_PICTURE) {
        item.picture.file = g_string_chunk_insert_const(scene->texts, item.picture.file);
    }
    g_array_append_val(scene->items, item);
}
