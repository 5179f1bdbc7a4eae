#pragma once

/* What stands above the mazes on a page. */

#include "pages/page_layout.h"

void page_heads_draw_for_puzzles(const PageLayout *layout, Canvas *canvas);
void page_heads_draw_for_key(const PageLayout *layout, Canvas *canvas);
