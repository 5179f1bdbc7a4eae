#pragma once

#include <stdbool.h>

/* Returns the path of a name in the same folder as another path. */
char *path_beside(const char *path, const char *name);

/* Unlike realpath, this follows a link whose target is yet to be written. */
char *path_follow_links(const char *path);

/* Whether a name is in use, if only by a link that leads nowhere. */
bool path_is_taken(const char *path);
