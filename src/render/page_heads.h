#pragma once

/* What stands above the mazes on a page. */

#include "render/leaf.h"

void page_heads_draw_for_puzzles(const Leaf *leaf, Canvas *canvas);
void page_heads_draw_for_key(const Leaf *leaf, Canvas *canvas);
