#pragma once

/* A frame is fitted to a page without distortion: only its plain stretches grow. */

#include "base/geometry.h"
#include "base/units.h"

#include <stdbool.h>
#include <stdint.h>

enum { MOST_PLAIN_SPANS = 40 };

/* In shares of a frame's width or height. */
typedef struct {
    double from, to;
} Span;

/* The spans along one axis over which the picture does not change. */
typedef struct {
    Span spans[MOST_PLAIN_SPANS];
    uint32_t count;
} PlainSpans;

typedef struct {
    Size size;
    Rect clear;   /* The space for mazes, in shares. */
    Color middle; /* The color there. */
    PlainSpans columns, rows;
} Frame;

/* Refuses a picture that leaves too little space. */
bool frame_measure(const char *path, Frame *frame, GError **error);

/* One piece of a frame on a page: the whole picture is stretched over box, and cut to clip. */
typedef struct {
    Rect box, clip;
} FramePiece;

typedef struct {
    FramePiece pieces[2 * MOST_PLAIN_SPANS + 1];
    uint32_t count;
    Rect clear;
} FittedFrame;

/* A frame with no plain stretch stands in the middle of the area or, with must_fill, is cropped. */
FittedFrame frame_fit(const Frame *frame, Rect area, bool must_fill);
