#pragma once

#include "render/leaf.h"

void how_to_play_page_draw(const Leaf *leaf, Canvas *canvas);
