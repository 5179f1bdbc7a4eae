#pragma once

/* Paths and how to ink them, kept until there is a surface to paint them on. */

#include "base/geometry.h"
#include "base/units.h"

#include <cairo.h>
#include <stdint.h>

/* A run of a drawing's elements. */
typedef struct {
    uint32_t first, count;
} Path;

typedef enum { TIPS_ROUND, TIPS_SQUARE, TIPS_CUT } Tips;

typedef struct {
    Path path;
    double width; /* 0 fills the path. */
    Tips tips;
    Color color;
} Coat;

typedef struct {
    Size size;
    char *name; /* Or NULL. A PDF stores only the first of the drawings of one name. */
    GArray *elements, *coats;
    uint32_t path_start;
} Drawing;

/* All that is drawn must lie between (0, 0) and size. */
Drawing *drawing_new(Size size);
void drawing_free(Drawing *drawing);

/* Adds to the current path. A curve takes three points, and the others one. */
void drawing_extend(Drawing *drawing, cairo_path_data_type_t kind, const Point *points);
Path drawing_end_path(Drawing *drawing);

void drawing_add(Drawing *drawing, Coat coat);

void drawing_paint(const Drawing *drawing, cairo_t *cr);
