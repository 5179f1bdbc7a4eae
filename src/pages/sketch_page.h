#pragma once

#include "pages/page_layout.h"

void sketch_page_draw(const PageLayout *layout, Canvas *canvas);
