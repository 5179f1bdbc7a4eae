#pragma once

#include "engine/grid/grid.h"

/* The last step of building a grid: fills in its gates. Returns false if there are not two. */
bool gates_find(Grid *grid);
