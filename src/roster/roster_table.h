#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define ROSTER_NO_COLUMN UINT32_MAX

/* A row that has something in it. Its cells are trimmed, with single spaces between words. */
typedef struct {
    GPtrArray *cells;      /* NULL stands for an empty one. */
    uint32_t filled;       /* How many cells are not empty. */
    uint32_t first_filled; /* The columns of the first and the last of those. */
    uint32_t last_filled;
    uint32_t line;    /* Where the row starts, from 1. */
    bool follows_gap; /* An empty row stands above it. */
    bool is_prose;    /* Split only at commas with a space after them, as `Smith, Ana` is. */
} RosterRow;

/* Returns a GPtrArray of the first most_rows RosterRow, split at commas, semicolons or tabs. */
GPtrArray *roster_table_read(const char *path, const char *text, uint32_t most_rows,
                             GError **error);

/* A column that the row does not have, ROSTER_NO_COLUMN included, is empty. */
const char *roster_row_cell(const RosterRow *row, uint32_t column);

/* Returns the filled cells with ", " between them. */
char *roster_row_text(const RosterRow *row);

/* Makes the row's text its only cell, for commas that turn out not to separate columns. */
void roster_row_rejoin(RosterRow *row);
