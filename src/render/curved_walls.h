#pragma once

#include "render/walls.h"

/* Draws walls that branch from the outer wall as twigs do from a bough. */
void curved_walls_draw(Pen *pen, const Walls *walls, const Look *look);
