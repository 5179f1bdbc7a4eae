#pragma once

#include "config/config.h"
#include "plan/printer.h"
#include "render/look.h"
#include "render/studio.h"

/* Small print and rules: quieter than the walls, and still solid on a copier. */
static const Color QUIET = {0.3, 0.3, 0.3}, FAINT = {0.62, 0.62, 0.62};

/* A surface to draw on, in points, and the rules of the printer that it is meant for. */
typedef struct {
    cairo_t *cr;
    Studio *studio;
    const Printer *printer;
    const Phrases *phrases;
    bool is_gray, has_links;
    GError *faults;     /* What could not be drawn. */
    GHashTable *coarse; /* Unless NULL, gathers the pixels across that blurred pictures need. */
} Canvas;

/* For the inside of a book. It has no links. */
Canvas canvas_for(cairo_t *cr, Studio *studio, const Config *config);

/* Moves its faults, and any failure of Cairo's, to error. Returns true if there were none. */
bool canvas_check(Canvas *canvas, GError **error);

void canvas_set_color(Canvas *canvas, Color color);

/* Strokes the path, no thinner than the printer allows. */
void canvas_stroke(Canvas *canvas, double width, Color color);
void canvas_fill(Canvas *canvas, Color color);

void canvas_rule(Canvas *canvas, Point from, Point to, double width, Color color);

/* These add to the path. */
void canvas_add_disc(Canvas *canvas, Point center, double radius);
void canvas_add_star(Canvas *canvas, Point center, double radius);
void canvas_add_panel(Canvas *canvas, Rect box, double corner_radius);

typedef enum { PICTURE_WITHIN, PICTURE_STRETCHED, PICTURE_COVERING } PictureFit;

void canvas_picture(Canvas *canvas, const char *path, Rect box, PictureFit fit);

/* Makes the current page a target for links, and a box a link to such a page. */
void canvas_mark_page(Canvas *canvas, uint32_t page);
void canvas_link(Canvas *canvas, Rect box, uint32_t page);
