#include "roster/roster_table.h"

#include "base/error.h"

#include <csv.h>
#include <string.h>

enum { SAMPLE_ROWS = 100, MOST_COLUMNS = 16384 /* As in a spreadsheet. */ };

typedef struct {
    struct csv_parser parser;
    GPtrArray *rows;
    RosterRow *row; /* The one being read, or NULL between rows. */
    bool after_gap;
} Reader;

/* Text to split, and the number of its first line in the file. */
typedef struct {
    const char *text;
    uint32_t line;
} Source;

static void row_free(void *data)
{
    RosterRow *row = data;
    g_ptr_array_unref(row->cells);
    g_free(row);
}

static bool commas_are_spaced(const char *line, size_t length)
{
    for (size_t at = 0; at < length; at++) {
        if (line[at] == ',' && line[at + 1] != ' ') {
            return false;
        }
    }
    return true;
}

static char *tidy_cell(const char *bytes, size_t length)
{
    /* Not a GString, whose spare room would outweigh a sheet of short cells many times over. */
    char *cell = g_malloc0(length + 1);
    for (size_t at = 0, kept = 0; at < length; at++) {
        if (bytes[at] != ' ' || at == 0 || bytes[at - 1] != ' ') {
            cell[kept++] = bytes[at];
        }
    }
    return g_strstrip(cell);
}

static void add_cell(RosterRow *row, char *cell)
{
    if (*cell != '\0') {
        row->first_filled = row->filled == 0 ? row->cells->len : row->first_filled;
        row->last_filled = row->cells->len;
        row->filled++;
    } else {
        g_clear_pointer(&cell, g_free);
    }
    g_ptr_array_add(row->cells, cell);
}

static void end_cell(void *bytes, size_t length, void *data)
{
    Reader *reader = data;
    if (reader->row->cells->len < MOST_COLUMNS) {
        add_cell(reader->row, tidy_cell(bytes, length));
    }
    csv_set_opts(&reader->parser, CSV_REPALL_NL);
}

static void end_row(int terminator G_GNUC_UNUSED, void *data)
{
    Reader *reader = data;
    RosterRow *row = g_steal_pointer(&reader->row);
    row->is_prose = row->is_prose && row->cells->len > 1;
    row->follows_gap = reader->after_gap;
    reader->after_gap = row->filled == 0;
    if (row->filled == 0) {
        row_free(row);
    } else {
        g_ptr_array_add(reader->rows, row);
    }
}

/* libcsv counts no lines, so it is fed one at a time. */
static bool read_line(Reader *reader, Source source, size_t length)
{
    if (reader->row == NULL) {
        reader->row = g_new0(RosterRow, 1);
        reader->row->cells = g_ptr_array_new_with_free_func(g_free);
        reader->row->line = source.line;
        reader->row->is_prose =
            csv_get_delim(&reader->parser) == ',' && commas_are_spaced(source.text, length);
    } else {
        /* A cell that runs over a line's end must close properly. Otherwise a stray quote would
         * pair with the next one in the file, and swallow the pupils between them. */
        csv_set_opts(&reader->parser, CSV_REPALL_NL | CSV_STRICT);
    }
    return csv_parse(&reader->parser, source.text, length, end_cell, end_row, reader) == length &&
           csv_parse(&reader->parser, "\n", 1, end_cell, end_row, reader) == 1;
}

/* Stops at a quote that is not closed, and sets *unclosed_line to its row's line, or else to 0. */
static GPtrArray *split(Source source, char separator, uint32_t most_rows, uint32_t *unclosed_line)
{
    Reader reader = {.rows = g_ptr_array_new_with_free_func(row_free)};
    csv_init(&reader.parser, CSV_REPALL_NL);
    csv_set_delim(&reader.parser, (unsigned char)separator);
    for (; *source.text != '\0' && reader.rows->len < most_rows; source.line++) {
        size_t length = strcspn(source.text, "\n");
        if (!read_line(&reader, source, length)) {
            break;
        }
        source.text += length + (source.text[length] == '\n');
    }
    *unclosed_line = reader.row != NULL ? reader.row->line : 0;
    g_clear_pointer(&reader.row, row_free);
    csv_free(&reader.parser);
    return reader.rows;
}

/* How strongly a row speaks for the separator that split it. `Smith, Ana;;` is for semicolons. */
static uint32_t weigh_row(const RosterRow *row)
{
    enum { UNSPLIT, PROSE, PADDED, COLUMNS };
    if (row->cells->len == 1) {
        return UNSPLIT;
    }
    if (row->is_prose) {
        return PROSE;
    }
    return row->filled == 1 ? PADDED : COLUMNS;
}

static uint32_t weigh_separator(Source source, char separator)
{
    uint32_t unclosed_line = 0;
    g_autoptr(GPtrArray) rows = split(source, separator, SAMPLE_ROWS, &unclosed_line);
    uint32_t weight = 0;
    for (uint32_t index = 0; index < rows->len; index++) {
        weight += weigh_row(rows->pdata[index]);
    }
    return weight;
}

/* The comma comes last, and so loses a tie, because names and decimals have commas too. */
static char choose_separator(Source source)
{
    char best = ',';
    uint32_t best_weight = 0;
    for (const char *separator = "\t;,"; *separator != '\0'; separator++) {
        uint32_t weight = weigh_separator(source, *separator);
        if (weight > best_weight) {
            best = *separator;
            best_weight = weight;
        }
    }
    return best;
}

/* Takes Excel's `sep=;` line off the source, if it has one. */
static char take_separator(Source *source)
{
    const char *start = source->text + strspn(source->text, "\" ");
    size_t prefix = strlen("sep=");
    if (g_ascii_strncasecmp(start, "sep=", prefix) != 0 ||
        !(g_ascii_ispunct(start[prefix]) || start[prefix] == '\t')) {
        return choose_separator(*source);
    }
    /* The line feed stays, so that lines keep their numbers. */
    source->text += strcspn(source->text, "\n");
    return start[prefix];
}

GPtrArray *roster_table_read(const char *path, const char *text, uint32_t most_rows, GError **error)
{
    Source source = {.text = text, .line = 1};
    char separator = take_separator(&source);
    uint32_t unclosed_line = 0;
    g_autoptr(GPtrArray) rows = split(source, separator, most_rows, &unclosed_line);
    if (unclosed_line != 0) {
        faults_add(error, &(Place){.file = path, .line = unclosed_line},
                   "a quote opens a cell and does not close it; close it or remove it");
        return NULL;
    }
    return g_steal_pointer(&rows);
}

const char *roster_row_cell(const RosterRow *row, uint32_t column)
{
    const char *cell = column < row->cells->len ? row->cells->pdata[column] : NULL;
    return cell != NULL ? cell : "";
}

char *roster_row_text(const RosterRow *row)
{
    GString *text = g_string_new(roster_row_cell(row, row->first_filled));
    for (uint32_t column = row->first_filled + 1; column <= row->last_filled; column++) {
        const char *cell = roster_row_cell(row, column);
        if (*cell != '\0') {
            g_string_append(g_string_append(text, ", "), cell);
        }
    }
    return g_string_free(text, false);
}

void roster_row_rejoin(RosterRow *row)
{
    char *text = roster_row_text(row);
    g_ptr_array_set_size(row->cells, 0);
    row->filled = 0;
    row->is_prose = false;
    add_cell(row, text);
}
