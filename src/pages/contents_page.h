#pragma once

#include "pages/page_layout.h"

void contents_page_draw(const PageLayout *layout, Canvas *canvas);
