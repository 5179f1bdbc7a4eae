#pragma once

#include "figure/look.h"
#include "figure/pen.h"

/* Draws the tones that lie under a maze's walls: the ground of tubes, holes and letters. */
void tints_draw(Pen *pen, const Look *look);
