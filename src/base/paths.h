#pragma once

/* Returns the path of a name in the same folder as another path. */
char *path_beside(const char *path, const char *name);

/* Unlike realpath, this follows a link whose target is yet to be written. */
char *path_follow_links(const char *path);
