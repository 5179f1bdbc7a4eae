#include "roster/roster_header.h"

#include "roster/roster_headings.h"
#include "roster/roster_name.h"
#include "roster/roster_words.h"

enum { MOST_TITLE_ROWS = 30, MOST_SUBTITLE_ROWS = 4 };

uint32_t roster_row_count_headings(const RosterRow *row)
{
    uint32_t count = 0;
    for (uint32_t column = row->first_filled; column <= row->last_filled; column++) {
        count += roster_heading_kind(roster_row_cell(row, column)) != HEADING_UNKNOWN;
    }
    return count;
}

/* Such as `Students:,24` in the block above a report's table. */
static bool is_labelled_value(const RosterRow *row)
{
    return row->filled == 2 && g_str_has_suffix(roster_row_cell(row, row->first_filled), ":") &&
           !g_str_has_suffix(roster_row_cell(row, row->last_filled), ":");
}

static bool heads_names(const RosterRow *row, const char *cell, const char *name_heading)
{
    if (name_heading != NULL) {
        return *cell != '\0' && roster_words_match(cell, name_heading);
    }
    HeadingKind kind = roster_heading_kind(cell);
    /* Child, Kind and Schüler are surnames too: `Kind, Ana`. */
    if (kind == HEADING_PUPIL && row->is_prose) {
        return roster_row_count_headings(row) > 1;
    }
    return roster_heading_is_for_names(kind) && !is_labelled_value(row);
}

static bool is_header(const RosterRow *row, const char *name_heading)
{
    for (uint32_t column = row->first_filled; column <= row->last_filled; column++) {
        if (heads_names(row, roster_row_cell(row, column), name_heading)) {
            return true;
        }
    }
    return false;
}

/* "Students" alone on a line is a title when the real headings follow. */
static uint32_t look_below_title(const GPtrArray *rows, uint32_t title, const char *name_heading)
{
    uint32_t end = MIN(rows->len, title + 1 + MOST_SUBTITLE_ROWS);
    for (uint32_t index = title + 1; index < end; index++) {
        const RosterRow *row = rows->pdata[index];
        bool is_better = index == title + 1 || roster_row_count_headings(row) > 1;
        if (is_better && is_header(row, name_heading)) {
            return index;
        }
    }
    return title;
}

uint32_t roster_header_find(const GPtrArray *rows, const char *name_heading)
{
    for (uint32_t index = 0; index < MIN(rows->len, MOST_TITLE_ROWS); index++) {
        const RosterRow *row = rows->pdata[index];
        if (is_header(row, name_heading)) {
            return row->filled == 1 ? look_below_title(rows, index, name_heading) : index;
        }
    }
    return ROSTER_NO_ROW;
}

static bool could_be_pupil(const RosterRow *row)
{
    g_autofree char *text = roster_row_text(row);
    if (roster_title_verdict(text) != TITLE_NO || is_labelled_value(row)) {
        return false;
    }
    for (uint32_t column = row->first_filled; column <= row->last_filled; column++) {
        if (roster_name_is_evident(roster_row_cell(row, column))) {
            return roster_row_count_headings(row) == 0;
        }
    }
    return false;
}

static bool has_form_of(const RosterRow *row, const RosterRow *pupil)
{
    g_autofree char *text = roster_row_text(row);
    g_autofree char *name = roster_row_text(pupil);
    return roster_name_has_several_words(text) == roster_name_has_several_words(name);
}

/* Sorting a sheet with its headings leaves them among the pupils, with no gap above them. In a
 * single column one such row passes for a title, unless it has the form of the names below. */
const RosterRow *roster_header_find_stray(const GPtrArray *rows, uint32_t header_index)
{
    const RosterRow *header = rows->pdata[header_index];
    bool is_like_names = header_index == 1 && header_index + 1 < rows->len &&
                         has_form_of(rows->pdata[header_index - 1], rows->pdata[header_index + 1]);
    uint32_t reach = header->filled == 1 && !is_like_names ? 2 : 1;
    if (header_index < reach) {
        return NULL;
    }
    for (uint32_t index = header_index - reach; index < header_index; index++) {
        const RosterRow *row = rows->pdata[index];
        const RosterRow *below = rows->pdata[index + 1];
        bool fits = header->filled == 1 || (row->filled > 1 && row->is_prose == header->is_prose);
        if (below->follows_gap || !fits || !could_be_pupil(row)) {
            return NULL;
        }
    }
    return rows->pdata[header_index - reach];
}

bool roster_row_repeats(const RosterRow *row, const RosterRow *original)
{
    if (row->filled != original->filled || row->last_filled != original->last_filled) {
        return false;
    }
    for (uint32_t column = row->first_filled; column <= row->last_filled; column++) {
        if (!roster_words_match(roster_row_cell(row, column), roster_row_cell(original, column))) {
            return false;
        }
    }
    return true;
}
