#pragma once

#include "engine/grid/grid.h"

/* Returns NULL if the shape leaves too few cells for a maze. */
Grid *grid_new(GridSpec spec);
