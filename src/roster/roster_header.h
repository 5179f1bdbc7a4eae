#pragma once

#include "roster/roster_table.h"

#define ROSTER_NO_ROW UINT32_MAX

/* Returns the index of the row of headings, or ROSTER_NO_ROW. With a name_heading, that is the
 * first row that has it. */
uint32_t roster_header_find(const GPtrArray *rows, const char *name_heading);

/* Returns a row above the headings that looks more like a pupil than a title, or NULL. */
const RosterRow *roster_header_find_stray(const GPtrArray *rows, uint32_t header_index);

/* Whether a row says what another does, as headings and titles do on each page of a report. */
bool roster_row_repeats(const RosterRow *row, const RosterRow *original);

/* How many of a row's cells are headings that we know. */
uint32_t roster_row_count_headings(const RosterRow *row);
