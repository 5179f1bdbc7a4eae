#pragma once

#include "config/layers.h"

/* Adds a fault for each pair of settings that cannot work together. */
void conflicts_check(const Config *config, const Layers *layers, GError **faults);
