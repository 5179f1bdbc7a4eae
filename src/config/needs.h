#pragma once

#include "config/layers.h"

/* Adds a fault for each setting that would be ignored for want of another. unflagged is the same
 * config without its flags: a flag may idle a setting of the file, as "--cover no" does a blurb. */
void needs_check(const Config *config, const Config *unflagged, const Layers *layers,
                 GError **faults);
