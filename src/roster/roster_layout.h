#pragma once

#include "roster/roster_table.h"

/* Where in a table the pupils are. A column that the table lacks is ROSTER_NO_COLUMN. */
typedef struct {
    const RosterRow *header; /* NULL in a file with no headings. */
    uint32_t first_row;      /* The index of the first row below the headings. */
    uint32_t whole_name;     /* Beside other parts, it is also one of them: "Name" by "Vorname". */
    uint32_t calling_name, given_name, particle, surname, second_surname;
    uint32_t level;
} RosterLayout;

/* name_column is a heading, a column's number from 1, or NULL. In a list of one column, rows that
 * were split at the comma of `Smith, Ana` are joined again. rows must not be empty. */
bool roster_layout_find(const char *path, GPtrArray *rows, const char *name_column,
                        RosterLayout *layout, GError **error);
