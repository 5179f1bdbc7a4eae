#pragma once

/* One scene as a file of its own. */

#include "base/choice.h"
#include "media/assets.h"
#include "scene/scene.h"

#include <mazebook/mazebook.h>

/* By MazebookFormat. The names are the files' extensions. */
const Choice *scene_format_choice(unsigned index);

typedef struct {
    MazebookFormat format;
    double dpi;                  /* For PNG alone. */
    const char *language, *mark; /* Either may be NULL. */
} SceneFileOptions;

GBytes *scene_file_render(Scene *scene, Assets *assets, SceneFileOptions options, GError **error);
