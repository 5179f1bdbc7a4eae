#pragma once

#include "config/config.h"

/* Whether any of the book's pictures is the library's, which it must then credit. */
bool config_uses_art_library(const Config *config);
