#pragma once

#include "config/config.h"
#include "scene/canvas.h"

/* Loads the fonts that a book's settings ask for. */
Assets *book_assets_new(const Settings *book, GError **error);

PictureTreatment book_picture_treatment(const Settings *book, ColorSpace space);

/* The space of the inside pages. A cover is always in color. */
ColorSpace book_color_space(const Settings *book);

/* An empty canvas with a book's colors and its printer's rules. End it with canvas_finish. */
Canvas book_canvas_start(const Config *config, Assets *assets, ColorSpace space);

/* Has walls drawn in the chapter's color, unless the canvas is gray. */
void book_canvas_color_walls(Canvas *canvas, const Settings *chapter);
