#pragma once

#include "config/layers.h"

/* Fills in the book's layer, the chapters' and the phrases. Faults go to layers->faults. */
void config_file_read(Layers *layers, const char *path);
