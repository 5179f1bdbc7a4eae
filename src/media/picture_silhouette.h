#pragma once

#include <glib.h>
#include <stdbool.h>

/* True only if an SVG file can draw nothing but opaque black. In doubt, false. */
bool svg_is_silhouette(GBytes *file);
