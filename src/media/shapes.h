#pragma once

#include "engine/grid/silhouette.h"

#define SHAPE_TEXT_PREFIX "text:"

/* Loads silhouettes, each once, and owns them. */
typedef struct Shapes Shapes;

Shapes *shapes_new(void);

void shapes_free(Shapes *shapes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shapes, shapes_free)

/* source is a built-in name, the path of a picture, or "text:" and some letters. */
const Silhouette *shapes_get(Shapes *shapes, const char *source, GError **error);

/* Whether a file has changed since its silhouette was loaded. */
bool shapes_are_stale(const Shapes *shapes);

/* Appends the paths of a folder's pictures, as people would order them. Refuses if it has none. */
bool shapes_list_folder(const char *folder, GPtrArray *paths, GError **error);
