#pragma once

#include "config/setting.h"

/* The built-in themes. */
const Choice *theme_choice(unsigned index);

/* Takes a built-in theme's name, or the path of a theme file. */
ValueReader value_read_theme;
