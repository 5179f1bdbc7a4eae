#pragma once

#include "base/choice.h"

/* The templates of `mazebook new`. */
const Choice *starter_choice(unsigned index);
