#pragma once

/* The installed pictures that users take by name. */

#include "base/choice.h"

/* Its description is its category. */
const Choice *art_choice(unsigned index);

/* The path of a picture's SVG, or NULL if there is none of that name. It is never freed. */
const char *art_path(const char *name);

bool art_is_in_library(const char *path);

typedef enum { FACING_FRONT, FACING_LEFT, FACING_RIGHT } Facing;

/* FACING_FRONT is for all that must not be mirrored, such as users' own pictures. */
Facing art_facing(const char *path);
