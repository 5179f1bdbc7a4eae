#include "roster/roster_layout.h"

#include "base/error.h"
#include "roster/roster_header.h"
#include "roster/roster_headings.h"
#include "roster/roster_name.h"
#include "roster/roster_words.h"

#include <string.h>

enum { MOST_LISTED_COLUMNS = 40 };

/* No row is this wide, so a column that stands for several is empty, but differs from none. */
#define SEVERAL_COLUMNS (ROSTER_NO_COLUMN - 1)

static char *list_columns(const RosterRow *row)
{
    GString *list = g_string_new(NULL);
    for (uint32_t column = 0; column <= MIN(row->last_filled, MOST_LISTED_COLUMNS); column++) {
        g_autofree char *shown = excerpt_of(roster_row_cell(row, column));
        g_string_append_printf(list, "%s\"%s\"", column > 0 ? ", " : "", shown);
    }
    return g_string_free(list, false);
}

static bool refuse_columns(const char *path, const RosterRow *row, const char *cause,
                           GError **error)
{
    g_autofree char *columns = list_columns(row);
    return faults_add(
        error, &(Place){.file = path, .line = row->line},
        "%s; the columns are %s; head the names \"name\" (or \"first name\" and "
        "\"last name\"), or set \"name-column\" to their heading, or to their column's "
        "number if the file has no headings",
        cause, columns);
}

static const RosterRow *widest_row(const GPtrArray *rows)
{
    const RosterRow *widest = rows->pdata[0];
    for (uint32_t index = 1; index < rows->len; index++) {
        const RosterRow *row = rows->pdata[index];
        widest = row->filled > widest->filled ? row : widest;
    }
    return widest;
}

static uint32_t add_column(uint32_t found, uint32_t column)
{
    return found == ROSTER_NO_COLUMN ? column : SEVERAL_COLUMNS;
}

static uint32_t column_of_kind(const RosterRow *header, HeadingKind kind)
{
    uint32_t found = ROSTER_NO_COLUMN;
    for (uint32_t column = header->first_filled; column <= header->last_filled; column++) {
        if (roster_heading_kind(roster_row_cell(header, column)) == kind) {
            found = add_column(found, column);
        }
    }
    return found;
}

static uint32_t column_headed(const RosterRow *header, const char *heading)
{
    uint32_t found = ROSTER_NO_COLUMN;
    for (uint32_t column = header->first_filled; column <= header->last_filled; column++) {
        if (roster_words_match(roster_row_cell(header, column), heading)) {
            found = add_column(found, column);
        }
    }
    return found;
}

static RosterLayout layout_of_one_column(uint32_t column)
{
    return (RosterLayout){.whole_name = column,
                          .calling_name = ROSTER_NO_COLUMN,
                          .given_name = ROSTER_NO_COLUMN,
                          .particle = ROSTER_NO_COLUMN,
                          .surname = ROSTER_NO_COLUMN,
                          .second_surname = ROSTER_NO_COLUMN,
                          .level = ROSTER_NO_COLUMN};
}

static bool has_given_name(const RosterLayout *layout)
{
    return layout->given_name != ROSTER_NO_COLUMN || layout->calling_name != ROSTER_NO_COLUMN;
}

static RosterLayout layout_from_headings(const RosterRow *header)
{
    RosterLayout parts = {.whole_name = ROSTER_NO_COLUMN,
                          .calling_name = column_of_kind(header, HEADING_CALLING_NAME),
                          .given_name = column_of_kind(header, HEADING_GIVEN_NAME),
                          .particle = column_of_kind(header, HEADING_PARTICLE),
                          .surname = column_of_kind(header, HEADING_SURNAME),
                          .second_surname = column_of_kind(header, HEADING_SECOND_SURNAME)};
    bool has_surname = parts.surname != ROSTER_NO_COLUMN;
    if (has_given_name(&parts) && has_surname) {
        return parts;
    }
    uint32_t full_name = column_of_kind(header, HEADING_FULL_NAME);
    if (full_name != ROSTER_NO_COLUMN) {
        return layout_of_one_column(full_name);
    }
    uint32_t name = column_of_kind(header, HEADING_NAME);
    uint32_t pupil = column_of_kind(header, HEADING_PUPIL);
    if (name != ROSTER_NO_COLUMN && (has_given_name(&parts) || has_surname)) {
        parts.whole_name = name;
        *(has_surname ? &parts.given_name : &parts.surname) = name;
        return parts;
    }
    if (pupil == ROSTER_NO_COLUMN) {
        return name == ROSTER_NO_COLUMN ? parts : layout_of_one_column(name);
    }
    return layout_of_one_column(add_column(has_given_name(&parts) ? SEVERAL_COLUMNS : name, pupil));
}

static bool names_are_clear(const RosterLayout *layout)
{
    const uint32_t columns[] = {layout->whole_name, layout->calling_name, layout->given_name,
                                layout->particle,   layout->surname,      layout->second_surname};
    for (size_t index = 0; index < G_N_ELEMENTS(columns); index++) {
        if (columns[index] == SEVERAL_COLUMNS) {
            return false;
        }
    }
    return layout->whole_name != ROSTER_NO_COLUMN || has_given_name(layout);
}

/* `Smith, Ana` is one name. `Smith,Ana` and `Ana Smith, 7` stay as columns, to be asked about. */
static void rejoin_names(GPtrArray *rows)
{
    for (uint32_t index = 0; index < rows->len; index++) {
        RosterRow *row = rows->pdata[index];
        if (row->is_prose) {
            g_autofree char *text = roster_row_text(row);
            g_autofree char *name = roster_name_in_order(roster_name_skip_bullet(text));
            bool is_name = name != NULL && roster_name_is_plausible(name);
            if (is_name || roster_title_verdict(text) == TITLE_YES) {
                roster_row_rejoin(row);
            }
        }
    }
}

/* With no heading, only a majority of plain surnames shows that the commas follow surnames. */
static bool check_commas(const char *path, const GPtrArray *rows, GError **error)
{
    const RosterRow *example = NULL;
    int32_t doubt = 0;
    for (uint32_t index = 0; index < rows->len; index++) {
        const RosterRow *row = rows->pdata[index];
        const char *cell = roster_row_cell(row, row->first_filled);
        if (strchr(cell, ',') != NULL && roster_title_verdict(cell) != TITLE_YES) {
            bool is_doubtful = roster_name_may_precede_comma(cell);
            example = example == NULL && is_doubtful ? row : example;
            doubt += is_doubtful ? 1 : -1;
        }
    }
    if (example == NULL || doubt <= 0) {
        return true;
    }
    g_autofree char *shown = excerpt_of(roster_row_cell(example, example->first_filled));
    return faults_add(error, &(Place){.file = path, .line = example->line},
                      "\"%s\" may be a name and a note, or surnames and a given name; delete "
                      "the notes, or put the heading \"name\" above a list with the surnames first",
                      shown);
}

static bool lay_out_list(const char *path, GPtrArray *rows, RosterLayout *layout, GError **error)
{
    rejoin_names(rows);
    const RosterRow *widest = widest_row(rows);
    if (widest->filled > 1) {
        return refuse_columns(path, widest, "no heading says which column has the names", error);
    }
    const RosterRow *last = rows->pdata[rows->len - 1];
    *layout = layout_of_one_column(last->first_filled);
    return check_commas(path, rows, error);
}

/* Whether given names stand beside more names, under a heading that we do not know. */
static bool may_miss_surnames(const GPtrArray *rows, const RosterLayout *layout)
{
    if (layout->whole_name != ROSTER_NO_COLUMN || layout->surname != ROSTER_NO_COLUMN ||
        layout->first_row == rows->len) {
        return false;
    }
    uint32_t given = MIN(layout->given_name, layout->calling_name);
    for (uint32_t column = MAX(given, 1) - 1; column <= given + 1; column++) {
        if (roster_heading_kind(roster_row_cell(layout->header, column)) == HEADING_UNKNOWN &&
            roster_name_is_evident(roster_row_cell(rows->pdata[layout->first_row], column))) {
            return true;
        }
    }
    return false;
}

/* chosen is the column that the user asked for, or ROSTER_NO_COLUMN. */
static bool lay_out_table(const char *path, GPtrArray *rows, uint32_t header_index, uint32_t chosen,
                          RosterLayout *layout, GError **error)
{
    const RosterRow *header = rows->pdata[header_index];
    const RosterRow *stray = roster_header_find_stray(rows, header_index);
    if (stray != NULL) {
        return faults_add(error, &(Place){.file = path, .line = stray->line},
                          "this looks like a pupil, but the headings are on line %u; move them "
                          "to the top, or leave an empty line under a title",
                          header->line);
    }
    *layout =
        chosen != ROSTER_NO_COLUMN ? layout_of_one_column(chosen) : layout_from_headings(header);
    layout->header = header;
    layout->first_row = header_index + 1;
    layout->level = column_of_kind(header, HEADING_LEVEL);
    if (!names_are_clear(layout)) {
        return refuse_columns(path, header, "it is unclear which column has the names", error);
    }
    if (may_miss_surnames(rows, layout)) {
        return refuse_columns(path, header, "the column beside the first names may hold surnames",
                              error);
    }
    if (layout->level == SEVERAL_COLUMNS) {
        return faults_add(error, &(Place){.file = path, .line = header->line},
                          "more than one column is headed as the level; rename the rest");
    }
    if (header->cells->len == 1) {
        rejoin_names(rows);
    }
    return true;
}

static bool refuse_choice(const char *path, const GPtrArray *rows, const char *name_column,
                          GError **error)
{
    uint32_t index = roster_header_find(rows, NULL);
    const RosterRow *row = index != ROSTER_NO_ROW ? rows->pdata[index] : widest_row(rows);
    g_autofree char *cause = g_strdup_printf("there is no column \"%s\"", name_column);
    return refuse_columns(path, row, cause, error);
}

bool roster_layout_find(const char *path, GPtrArray *rows, const char *name_column,
                        RosterLayout *layout, GError **error)
{
    guint64 number = 0;
    bool is_number = name_column != NULL &&
                     g_ascii_string_to_unsigned(name_column, 10, 1, UINT16_MAX, &number, NULL);
    const char *heading = is_number ? NULL : name_column;
    uint32_t chosen = is_number ? (uint32_t)number - 1 : ROSTER_NO_COLUMN;
    uint32_t header_index = roster_header_find(rows, heading);
    if ((heading != NULL && header_index == ROSTER_NO_ROW) ||
        (is_number && chosen > widest_row(rows)->last_filled)) {
        return refuse_choice(path, rows, name_column, error);
    }
    if (heading != NULL) {
        chosen = column_headed(rows->pdata[header_index], heading);
    }
    if (header_index != ROSTER_NO_ROW) {
        return lay_out_table(path, rows, header_index, chosen, layout, error);
    }
    *layout = layout_of_one_column(chosen);
    return is_number || lay_out_list(path, rows, layout, error);
}
