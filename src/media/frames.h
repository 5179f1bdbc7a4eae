#pragma once

#include "base/geometry.h"

#include <stdbool.h>

/* Finds the space for mazes in a frame picture, as shares of its width and height. Refuses a
 * picture that leaves too little. */
bool frame_find_clear_middle(const char *path, Rect *clear, GError **error);
