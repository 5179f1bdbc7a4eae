#pragma once

#include "config/layers.h"

/* Returns a config's text as it is stored. */
char *config_file_load(const char *path, GError **error);

/* Fills in the book's layer, the chapters' and the phrases, from the text that is given or else
 * from path. One of them may be NULL. Faults go to layers->faults. */
void config_file_read(Layers *layers, const char *path, const char *given);
