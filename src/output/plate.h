#pragma once

/* One figure as a file of its own. */

#include "render/figure.h"

typedef enum { PLATE_PNG, PLATE_SVG, PLATE_PDF, PLATE_FORMAT_COUNT } PlateFormat;

/* The names are the files' extensions. */
const Choice *plate_format_choice(unsigned index);

typedef struct {
    PlateFormat format;
    double dpi;          /* For PNG. */
    Size paper;          /* With no width, the file is cropped to the figure. */
    const char *caption; /* Small, under the figure; or NULL. */
    const char *heading; /* Or NULL. */
    Rect heading_box;
} PlateSpec;

GBytes *plate_render(const Figure *figure, PlateSpec spec, Studio *studio, const Config *config,
                     GError **error);
