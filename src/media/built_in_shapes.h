#pragma once

#include "base/choice.h"

#include <stdint.h>

typedef struct {
    Choice choice;
    uint32_t least_cells; /* Along the longer side, for it to read as itself in square cells. */
} BuiltInShape;

const Choice *built_in_shape_choice(unsigned index);

/* In any letter case. Returns NULL if there is none. */
const BuiltInShape *built_in_shape_named(const char *name);

/* What a printed ID holds in place of the name. 0 for NULL. */
uint32_t built_in_shape_digest(const BuiltInShape *shape);

const BuiltInShape *built_in_shape_with_digest(uint32_t digest);

/* extension is ".svg" for its drawing or ".png" for its stored bitmap. */
char *built_in_shape_path(const BuiltInShape *shape, const char *extension);
