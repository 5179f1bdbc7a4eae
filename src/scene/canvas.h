#pragma once

/* Builds a scene, and holds it to the rules of the printer that it is meant for. */

#include "media/assets.h"
#include "media/phrases.h"
#include "scene/scene.h"

typedef struct {
    Scene *scene;
    Assets *assets;
    const Phrases *phrases;
    double least_line, least_type;
    PictureTreatment treatment;
    GError *faults; /* What could not be drawn. */
    Rect covered;   /* The box round all that was drawn. */

    /* These apply to whatever is drawn while they are set. */
    Rect clip;
    Color ground;         /* Under a picture that loses its transparency. */
    bool merges_pictures; /* Such a picture becomes one image with all that lies under it. */
    Point text_origin, text_heading;
} Canvas;

/* Takes the scene out of a canvas, which is then spent. Returns NULL if there were faults. */
Scene *canvas_finish(Canvas *canvas, Rect area, GError **error);

void canvas_add(Canvas *canvas, SceneItem item);
void canvas_cover(Canvas *canvas, Rect box);

/* These take the path. A stroke has round caps, and is no thinner than the printer allows. */
void canvas_fill(Canvas *canvas, Path *path, Tone tone);
void canvas_stroke(Canvas *canvas, Path *path, double width, Tone tone);

void canvas_rule(Canvas *canvas, Point from, Point to, double width, Tone tone);

typedef enum {
    PICTURE_WITHIN,
    PICTURE_MIRRORED_WITHIN,
    PICTURE_STRETCHED,
    PICTURE_COVERING
} PictureFit;

void canvas_picture(Canvas *canvas, const char *file, Rect box, PictureFit fit);

/* Within the box, and turned toward a place if it is a figure that faces one way. */
void canvas_picture_facing(Canvas *canvas, const char *file, Rect box, Point toward);

void canvas_link(Canvas *canvas, Rect box, uint32_t page);

/* Has the places of text count from origin, with x along the unit vector heading. */
void canvas_turn_text(Canvas *canvas, Point origin, Point heading);
void canvas_level_text(Canvas *canvas);

/* Where such a place lies on the page. */
Point canvas_text_point(const Canvas *canvas, Point point);
