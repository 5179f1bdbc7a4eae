#pragma once

#include "base/choice.h"
#include "base/geometry.h"

const Choice *paper_choice(unsigned index);

/* Upright, in points. */
Size paper_size(unsigned index);
