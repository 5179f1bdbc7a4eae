#pragma once

#include "render/leaf.h"

/* Where a maze stands on its puzzle page. */
SlotParts puzzle_slot(const Plan *plan, uint32_t index);

/* The figure in one slot of a puzzle page or a key page. */
Figure *maze_page_figure_new(const Leaf *leaf, uint32_t slot);

void puzzle_page_draw(const Leaf *leaf, Canvas *canvas);
void key_page_draw(const Leaf *leaf, Canvas *canvas);
