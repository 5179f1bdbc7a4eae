#pragma once

/* The pages that open a book or a part of it. */

#include "pages/page_layout.h"

void title_page_draw(const PageLayout *layout, Canvas *canvas);
void copyright_page_draw(const PageLayout *layout, Canvas *canvas);
void opening_page_draw(const PageLayout *layout, Canvas *canvas);
void divider_page_draw(const PageLayout *layout, Canvas *canvas);
