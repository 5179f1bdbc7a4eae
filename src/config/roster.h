#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct {
    char *name;        /* As printed: given name first, single spaces, composed Unicode. */
    uint32_t namesake; /* How many pupils of the same name stand earlier in the list. */
    uint32_t level;    /* From 1 to 10, or 0 for the class's. */
    uint32_t line;     /* In the file, from 1. */
} Pupil;

typedef struct {
    const char *name_column; /* A heading, a number from 1, or NULL for the usual headings. */
    const char *encoding;    /* Or NULL for UTF-8. */
} RosterOptions;

/* Returns a GArray of Pupil, in the file's order and never empty, which frees its own names. */
GArray *roster_read(const char *path, RosterOptions options, GError **error);

/* The same for a file's contents. path is only for messages. */
GArray *roster_parse(const char *path, GBytes *contents, RosterOptions options, GError **error);
