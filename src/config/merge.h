#pragma once

#include "config/layers.h"

/* Sets config's book and chapters: the defaults, then the book's layer, a chapter's and flags, and
 * then what follows from those. flags is layers->flags, or empty to see the file alone. */
void merge_layers(const Layers *layers, const Settings *flags, Config *config);
