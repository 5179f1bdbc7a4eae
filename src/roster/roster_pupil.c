#include "roster/roster_pupil.h"

#include "base/error.h"
#include "base/scan.h"
#include "engine/maze/levels.h"
#include "roster/roster_header.h"
#include "roster/roster_headings.h"
#include "roster/roster_name.h"

#include <math.h>

static char *refuse_name(const char *cell, const RosterLayout *layout, const Place *place,
                         GError **faults)
{
    g_autofree char *shown = excerpt_of(cell);
    faults_add(faults, place, "\"%s\" does not look like one name alone; %s", shown,
               layout->header != NULL
                   ? "keep only the name in the cell, or set \"name-column\" to another column"
                   : "keep only the name on the line, or put the heading \"name\" above the "
                     "names, or set \"name-column\" to the heading that they have");
    return NULL;
}

static char *read_whole_name(const RosterRow *row, const RosterLayout *layout, const Place *place,
                             GError **faults)
{
    const char *cell = roster_name_skip_bullet(roster_row_cell(row, layout->whole_name));
    bool is_name =
        layout->header != NULL ? roster_name_is_plausible(cell) : roster_name_is_evident(cell);
    char *name = is_name || *cell == '\0' ? roster_name_in_order(cell) : NULL;
    return name != NULL ? name : refuse_name(cell, layout, place, faults);
}

static char *read_name_parts(const RosterRow *row, const RosterLayout *layout, const Place *place,
                             GError **faults)
{
    bool has_calling_name = *roster_row_cell(row, layout->calling_name) != '\0';
    const uint32_t columns[] = {has_calling_name ? layout->calling_name : layout->given_name,
                                layout->particle, layout->surname, layout->second_surname};
    g_autoptr(GString) name = g_string_new(NULL);
    for (size_t index = 0; index < G_N_ELEMENTS(columns); index++) {
        const char *part = roster_row_cell(row, columns[index]);
        /* Forms put a dash for a part that someone does not have. */
        if (*part == '\0' || g_str_equal(part, "-")) {
            continue;
        }
        if (!roster_name_is_plausible(part)) {
            return refuse_name(part, layout, place, faults);
        }
        g_string_append_printf(name, "%s%s", name->len > 0 ? " " : "", part);
    }
    return g_strdup(name->str);
}

/* "Name" beside "First name" is the whole name after all when it has the first name in it. */
static bool holds_whole_name(const RosterRow *row, const RosterLayout *layout)
{
    const char *name = roster_row_cell(row, layout->whole_name);
    if (layout->whole_name == ROSTER_NO_COLUMN) {
        return false;
    }
    if (layout->whole_name == layout->given_name) {
        return roster_name_contains(name, roster_row_cell(row, layout->surname));
    }
    if (layout->whole_name == layout->surname) {
        return roster_name_contains(name, roster_row_cell(row, layout->given_name)) ||
               roster_name_contains(name, roster_row_cell(row, layout->calling_name));
    }
    return true;
}

/* A second table, with other columns than the first, would be misread from here on. */
static bool is_heading(const RosterRow *row, const char *name)
{
    return roster_heading_is_for_names(roster_heading_kind(name)) ||
           (row->filled > 1 && roster_row_count_headings(row) == row->filled);
}

static char *read_name(const RosterRow *row, const RosterLayout *layout, const Place *place,
                       GError **faults)
{
    g_autofree char *name = holds_whole_name(row, layout)
                                ? read_whole_name(row, layout, place, faults)
                                : read_name_parts(row, layout, place, faults);
    if (name == NULL) {
        return NULL;
    }
    if (*name == '\0') {
        faults_add(faults, place, "this row has data but no name; add one or delete the row");
        return NULL;
    }
    if (is_heading(row, name)) {
        faults_add(faults, place,
                   "\"%s\" looks like a heading, not a pupil; keep one row of headings, at the "
                   "top, with \"name\" over the names",
                   name);
        return NULL;
    }
    return g_steal_pointer(&name);
}

static bool read_level(const char *cell, const Place *place, uint32_t *level, GError **faults)
{
    /* Spreadsheets may write a whole number as 3.0. */
    const char *at = cell;
    double number = 0;
    bool is_level = scan_decimal(&at, &number) && scan_is_done(at) && number >= 1 &&
                    number <= LEVEL_COUNT && number == floor(number);
    if (*cell != '\0' && !is_level) {
        g_autofree char *shown = excerpt_of(cell);
        return faults_add(faults, place,
                          "level \"%s\" is not a whole number from 1 to %d; change it, leave it "
                          "empty, or rename the column if it is not the mazes' difficulty",
                          shown, LEVEL_COUNT);
    }
    *level = (uint32_t)number;
    return true;
}

bool roster_pupil_read(const RosterRow *row, const RosterLayout *layout, const Place *place,
                       Pupil *pupil, GError **faults)
{
    /* An unquoted comma moves every later cell one column on. */
    if (layout->header != NULL && row->last_filled >= layout->header->cells->len) {
        return faults_add(faults, place,
                          "this row has more columns than the headings on line %u; give each a "
                          "heading, or put a cell with a comma in quotes: \"Smith, Ana\"",
                          layout->header->line);
    }
    g_autofree char *name = read_name(row, layout, place, faults);
    if (name == NULL ||
        !read_level(roster_row_cell(row, layout->level), place, &pupil->level, faults)) {
        return false;
    }
    pupil->name = g_steal_pointer(&name);
    pupil->line = row->line;
    return true;
}
