#pragma once

#include "config/value.h"

/* A file that exists. */
ValueReader value_read_file;

/* A family, or else a file. */
ValueReader value_read_font;

/* A built-in shape's drawing, or else a file. */
ValueReader value_read_image;

/* A list of built-in names, files, folders and `text:`. */
ValueReader value_read_pictures;

/* A list of what value_read_image takes, and of folders. */
ValueReader value_read_images;

/* Whether text was meant as a file's name, rather than a built-in one. */
bool value_is_path(const Reading *reading, const char *text);
