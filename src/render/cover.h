#pragma once

#include "plan/shelf.h"
#include "render/canvas.h"

/* Draws the whole sheet that cover_format_of describes. */
void cover_draw(const Shelf *shelf, Canvas *canvas);
