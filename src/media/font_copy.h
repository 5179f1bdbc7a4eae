#pragma once

/* The font libraries map a file into memory, and remember it by its path. So one that is
 * overwritten would crash them, or print as it was. */

/* Returns the path of a copy in memory, which lasts as long as the process and is shared by all
 * files of the same bytes, or NULL if the file cannot be read. */
const char *font_copy_path(const char *path);
