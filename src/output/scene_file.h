#pragma once

/* One scene as a file of its own. */

#include "base/choice.h"
#include "media/assets.h"
#include "scene/scene.h"

#include <mazebook/mazebook.h>

/* By MazebookFormat. The names are the files' extensions. */
const Choice *scene_format_choice(unsigned index);

/* dpi is for PNG alone. */
GBytes *scene_file_render(Scene *scene, Assets *assets, MazebookFormat format, double dpi,
                          GError **error);
