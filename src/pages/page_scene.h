#pragma once

#include "pages/page_layout.h"

/* The scene's origin is the top left of the page's trim, and its area includes the bleed. */
Scene *page_scene_new(const PageLayout *layout, Assets *assets, GError **error);

/* The mazes that must be made before a page is laid out. */
MazeRun page_needs_mazes(const Plan *plan, const Page *page);

/* A few words, such as "chapter opening". */
const char *page_kind_name(PageKind kind);
