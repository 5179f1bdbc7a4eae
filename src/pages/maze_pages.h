#pragma once

#include "pages/page_layout.h"

void puzzle_page_draw(const PageLayout *layout, Canvas *canvas);
void key_page_draw(const PageLayout *layout, Canvas *canvas);
