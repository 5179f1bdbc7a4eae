#pragma once

/* Spells numbers, colors and paths as PDF does, in any locale and on any thread. */

#include "scene/scene.h"

/* Appends each number, to four places, with a space after it. */
void pdf_append_numbers(GString *text, const double *numbers, size_t count);

#define PDF_APPEND_NUMBERS(text, ...)                                                              \
    pdf_append_numbers((text), (const double[]){__VA_ARGS__},                                      \
                       sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

/* Appends an entry such as "/TrimBox[0 0 612 792 ]". */
void pdf_append_box(GString *text, const char *key, Rect box);

/* Appends an entry whose value is users' text, unless that is NULL. */
void pdf_append_string(GString *text, const char *key, const char *value);

/* Appends an entry that leads to the page with that object number. */
void pdf_append_destination(GString *text, uint32_t page);

void pdf_append_color(GString *text, const Palette *palette, Tone tone, bool is_stroke);

void pdf_append_placement(GString *text, Placement placement);

/* Appends a path and the operator that strokes or fills it. */
void pdf_append_path(GString *text, const Path *path);

/* Whether a PDF holds the path as a form: a stream of its own that sets no color and no width. */
bool pdf_path_is_form(const Path *path);

/* Compresses such a path into path->encoded, and frees its points. Others are left as they are. */
void pdf_path_encode(Path *path);
