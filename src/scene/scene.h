#pragma once

/* A page as a value: what is on it, from the bottom up. Places are in points. */

#include "media/fonts.h"
#include "media/picture.h"
#include "scene/palette.h"
#include "scene/path.h"

/* Square caps go with mitred joins, and the others with round ones. */
typedef enum { CAP_BUTT, CAP_ROUND, CAP_SQUARE } LineCap;

typedef struct {
    Tone tone;
    double width; /* Of a stroke, in its path's units. */
    LineCap cap;
} Paint;

/* A point is multiplied by scale, and then moved by shift. */
typedef struct {
    double scale;
    Point shift;
} Placement;

typedef struct {
    Path *path;
    Placement placement;
    Paint paint;
} PathItem;

/* One line of a text, as fonts_lay_out breaks it. */
typedef struct {
    TextSpec spec;
    int line;
    Point origin;  /* The start of its baseline. */
    Point heading; /* The unit vector along its baseline. */
    Tone tone;
} TextItem;

typedef struct {
    const char *file;
    PictureTreatment treatment;
    Rect box;
    Color ground; /* What a treatment lays it on. */
    bool is_mirrored;
    bool is_merged; /* A PDF holds one opaque image of it and all that lies under it. */
} PictureItem;

typedef struct {
    Rect box;
    uint32_t page; /* Of the same document, from 1. */
} LinkItem;

typedef enum { ITEM_PATH, ITEM_TEXT, ITEM_PICTURE, ITEM_LINK, ITEM_KIND_COUNT } ItemKind;

typedef struct {
    ItemKind kind;
    Rect clip; /* With no width, nothing is cut off. */
    union {
        PathItem path;
        TextItem text;
        PictureItem picture;
        LinkItem link;
    };
} SceneItem;

typedef struct {
    Rect area; /* What a file of the scene shows. */
    Palette palette;
    GArray *items;
    GStringChunk *texts;
} Scene;

Scene *scene_new(Palette palette);
void scene_free(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)

/* Takes copies of the item's text and file name, and a reference to its path. */
void scene_add(Scene *scene, SceneItem item);

static inline const SceneItem *scene_item(const Scene *scene, uint32_t index)
{
    return &g_array_index(scene->items, SceneItem, index);
}
