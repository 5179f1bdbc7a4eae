#pragma once

#include <glib.h>

#define MAZEBOOK_API __attribute__((visibility("default")))

G_BEGIN_DECLS

/* A message has one line for each fault, with its place, its cause and the way out. */
#define MAZEBOOK_ERROR (mazebook_error_quark())
MAZEBOOK_API GQuark mazebook_error_quark(void);

typedef enum {
    MAZEBOOK_ERROR_INPUT,     /* The user must fix a setting or an input file. */
    MAZEBOOK_ERROR_FAILED,    /* The input is sound, but the work failed: a full disk, say. */
    MAZEBOOK_ERROR_CANCELLED, /* The caller asked to stop. */
} MazebookError;

/* One fault, for a program to word and place as it likes. All but the cause may be NULL or 0. */
typedef struct {
    const char *file;    /* The config or class list that it is in. */
    unsigned line;       /* From 1. */
    const char *setting; /* Its name as the settings table spells it. */
    const char *cause, *fix;
} MazebookFault;

/* Returns the faults that an error's message lists. They belong to the error. */
MAZEBOOK_API const MazebookFault *mazebook_error_get_faults(const GError *error, size_t *count);

G_END_DECLS
