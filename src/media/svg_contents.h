#pragma once

/* Looks through an SVG for what librsvg would drop in silence, or take without a limit. */

#include <glib.h>
#include <stdbool.h>

/* A bitmap inside an SVG. */
typedef struct {
    char *id; /* Of its element, with a "#" before it. */
    double pixels;
} SvgImage;

typedef struct {
    GBytes *file;   /* For librsvg: each image has an id, and is as bitmap_make_plain leaves it. */
    GArray *images; /* Of SvgImage. */
    bool has_filters;
    bool may_be_huge; /* It is safe to parse without the XML parser's limits. */
} SvgContents;

/* Refuses a link that leads nowhere or out of the file's folder, and a bitmap that is damaged or
 * too large. A file that is not XML is passed on as it is. */
bool svg_contents_read(SvgContents *contents, GBytes *file, const char *path, bool converts,
                       GError **error);
void svg_contents_clear(SvgContents *contents);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SvgContents, svg_contents_clear)
