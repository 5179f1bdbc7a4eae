#pragma once

#include "render/leaf.h"

void contents_page_draw(const Leaf *leaf, Canvas *canvas);
