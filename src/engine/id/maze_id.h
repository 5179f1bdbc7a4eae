#pragma once

#include "engine/maze/recipe.h"

/* The format is described in docs/ids.md. */
char *maze_id_format(const Recipe *recipe);

/* Takes either case, with or without dashes. Leaves recipe->picture NULL. */
bool maze_id_parse(const char *id, Recipe *recipe, GError **error);
