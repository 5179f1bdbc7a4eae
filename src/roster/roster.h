#pragma once

#include "roster/pupil.h"

#include <glib.h>

typedef struct {
    const char *name_column; /* A heading, a number from 1, or NULL for the usual headings. */
    const char *encoding;    /* Or NULL for UTF-8. */
} RosterOptions;

/* Returns a GArray of Pupil, in the file's order and never empty, which frees its own names. */
GArray *roster_read(const char *path, RosterOptions options, GError **error);

/* The same for a file's contents. path is only for messages. */
GArray *roster_parse(const char *path, GBytes *contents, RosterOptions options, GError **error);
