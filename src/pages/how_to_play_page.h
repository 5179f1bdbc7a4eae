#pragma once

#include "pages/page_layout.h"

void how_to_play_page_draw(const PageLayout *layout, Canvas *canvas);
