#pragma once

/* The pages that open a book or a part of it. */

#include "render/leaf.h"

void title_page_draw(const Leaf *leaf, Canvas *canvas);
void copyright_page_draw(const Leaf *leaf, Canvas *canvas);
void opening_page_draw(const Leaf *leaf, Canvas *canvas);
void divider_page_draw(const Leaf *leaf, Canvas *canvas);
