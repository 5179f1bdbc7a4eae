#pragma once

#include "scene/canvas.h"

/* An ISBN's barcode, black on white, in a box of 2 x 1.2 in. */
void barcode_box_draw(Canvas *canvas, const char *isbn, Rect box);
