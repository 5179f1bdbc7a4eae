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

G_END_DECLS
