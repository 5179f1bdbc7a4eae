#pragma once

/* Returns the path of a bundled file, such as ("templates", "book.ini"). name may be NULL. */
char *data_path(const char *folder, const char *name);
