#pragma once

#include "render/leaf.h"

void sketch_page_draw(const Leaf *leaf, Canvas *canvas);
