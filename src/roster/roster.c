#include "roster/roster.h"

#include "base/error.h"
#include "base/text_file.h"
#include "roster/roster_header.h"
#include "roster/roster_headings.h"
#include "roster/roster_name.h"
#include "roster/roster_pupil.h"
#include "roster/roster_text.h"
#include "roster/roster_words.h"

enum {
    MOST_BYTES = 10000000,
    MOST_PUPILS = 10000,
    MOST_ROWS = 4 * MOST_PUPILS, /* Leaves room for titles and headings on every page. */
    LEAST_PATTERN_ROWS = 3,
};

typedef struct {
    const char *path;
    const GPtrArray *rows;
    RosterLayout layout;
} Sheet;

static const RosterRow *row_at(const Sheet *sheet, uint32_t index)
{
    return index < sheet->rows->len ? sheet->rows->pdata[index] : NULL;
}

static bool repeats_the_top(const Sheet *sheet, const RosterRow *row)
{
    for (uint32_t index = 0; index < sheet->layout.first_row; index++) {
        if (roster_row_repeats(row, row_at(sheet, index))) {
            return true;
        }
    }
    return false;
}

/* A label such as "Total", with nothing beside it that could be the rest of a name. */
static bool is_total(const RosterRow *row)
{
    for (uint32_t column = row->first_filled + 1; column <= row->last_filled; column++) {
        if (roster_name_is_evident(roster_row_cell(row, column))) {
            return false;
        }
    }
    g_autofree char *label = g_ascii_strdown(roster_row_cell(row, row->first_filled), -1);
    return roster_words_include("total totals totale totaal gesamt summe",
                                g_strchomp(g_strdelimit(label, ":", ' ')));
}

static bool has_several_words(const RosterRow *row)
{
    return roster_name_has_several_words(roster_row_cell(row, row->first_filled));
}

/* Whether all the rows below, and enough of them to tell, are unlike this one in the same way:
 * one word against several, or no gaps between them against a gap under it. */
static bool breaks_pattern(const Sheet *sheet, uint32_t index)
{
    if (sheet->rows->len - index <= LEAST_PATTERN_ROWS) {
        return false;
    }
    bool has_several = has_several_words(row_at(sheet, index));
    bool differs = true;
    bool has_only_gap = row_at(sheet, index + 1)->follows_gap;
    for (uint32_t below = index + 1; below < sheet->rows->len && (differs || has_only_gap);
         below++) {
        differs &= has_several_words(row_at(sheet, below)) != has_several;
        has_only_gap &= below == index + 1 || !row_at(sheet, below)->follows_gap;
    }
    return differs || has_only_gap;
}

/* Whether an empty row sets a row off. Bare lists have stray ones, so there the row must also
 * break the pattern of the names below it. */
static bool stands_apart(const Sheet *sheet, uint32_t index)
{
    const RosterRow *row = row_at(sheet, index);
    const RosterRow *next = row_at(sheet, index + 1);
    if (sheet->layout.header != NULL) {
        return row->follows_gap;
    }
    const RosterRow *after_next = row_at(sheet, index + 2);
    return breaks_pattern(sheet, index) ||
           (after_next != NULL && next->follows_gap &&
            has_several_words(row) != has_several_words(next) &&
            has_several_words(next) == has_several_words(after_next));
}

/* Titles are looked for at the top of a bare list, and above headings that come again. */
static bool opens_section(const Sheet *sheet, uint32_t index, uint32_t pupils_above)
{
    const RosterRow *next = row_at(sheet, index + 1);
    if (sheet->layout.header == NULL) {
        return pupils_above == 0;
    }
    return next != NULL && roster_row_repeats(next, sheet->layout.header);
}

static TitleVerdict judge_title(const Sheet *sheet, uint32_t index, uint32_t pupils_above)
{
    const RosterRow *row = row_at(sheet, index);
    if (repeats_the_top(sheet, row) || is_total(row)) {
        return TITLE_YES;
    }
    if (row->filled > 1) {
        return TITLE_NO;
    }
    TitleVerdict verdict = roster_title_verdict(roster_row_cell(row, row->first_filled));
    if (opens_section(sheet, index, pupils_above)) {
        bool is_suspect = stands_apart(sheet, index) || roster_row_count_headings(row) > 0;
        return verdict == TITLE_NO && is_suspect ? TITLE_PERHAPS : verdict;
    }
    /* "Room 4" further to the right is the data of a pupil whose name is missing. */
    bool is_at_left = row->first_filled == 0 || row->first_filled == sheet->layout.whole_name;
    return verdict == TITLE_YES && is_at_left ? TITLE_YES : TITLE_NO;
}

static void read_row(const Sheet *sheet, uint32_t index, GArray *pupils, GError **faults)
{
    const RosterRow *row = row_at(sheet, index);
    const Place *place = &(Place){.file = sheet->path, .line = row->line};
    TitleVerdict title = judge_title(sheet, index, pupils->len);
    Pupil pupil = {0};
    if (title == TITLE_PERHAPS) {
        faults_add(faults, place,
                   "\"%s\" may be a title or a pupil; delete a title, or keep a single heading "
                   "\"name\" above all the pupils",
                   roster_row_cell(row, row->first_filled));
    } else if (title == TITLE_NO && roster_pupil_read(row, &sheet->layout, place, &pupil, faults)) {
        g_array_append_val(pupils, pupil);
    }
}

static void count_namesakes(GArray *pupils)
{
    g_autoptr(GHashTable) latest = g_hash_table_new(g_str_hash, g_str_equal);
    for (uint32_t index = 0; index < pupils->len; index++) {
        Pupil *pupil = &g_array_index(pupils, Pupil, index);
        const Pupil *earlier = g_hash_table_lookup(latest, pupil->name);
        pupil->namesake = earlier != NULL ? earlier->namesake + 1 : 0;
        g_hash_table_insert(latest, pupil->name, pupil);
    }
}

static bool check_count(const char *path, uint32_t count, GError **error)
{
    if (count == 0) {
        return faults_add(error, &(Place){.file = path},
                          "the class list has no pupils; write one name on each line");
    }
    if (count > MOST_PUPILS) {
        return faults_add(error, &(Place){.file = path},
                          "a class list may have %d,%03d pupils at most; split it up",
                          MOST_PUPILS / 1000, MOST_PUPILS % 1000);
    }
    return true;
}

static void clear_pupil(void *data)
{
    Pupil *pupil = data;
    g_free(pupil->name);
}

static GArray *read_pupils(const Sheet *sheet, GError **error)
{
    g_autoptr(GArray) pupils = g_array_new(false, false, sizeof(Pupil));
    g_array_set_clear_func(pupils, clear_pupil);
    g_autoptr(GError) faults = NULL;
    for (uint32_t index = sheet->layout.first_row;
         index < sheet->rows->len && pupils->len <= MOST_PUPILS; index++) {
        read_row(sheet, index, pupils, &faults);
    }
    if (!faults_report(&faults, error) || !check_count(sheet->path, pupils->len, error)) {
        return NULL;
    }
    count_namesakes(pupils);
    return g_steal_pointer(&pupils);
}

GArray *roster_parse(const char *path, GBytes *contents, RosterOptions options, GError **error)
{
    if (g_bytes_get_size(contents) > MOST_BYTES) {
        faults_add(error, &(Place){.file = path},
                   "a class list may be %d MB at most; is this the right file?",
                   MOST_BYTES / 1000000);
        return NULL;
    }
    g_autofree char *text = roster_text_decode(path, contents, options.encoding, error);
    g_autoptr(GPtrArray) rows = text ? roster_table_read(path, text, MOST_ROWS, error) : NULL;
    if (rows == NULL) {
        return NULL;
    }
    if (rows->len == 0 || rows->len == MOST_ROWS) {
        check_count(path, rows->len, error);
        return NULL;
    }
    Sheet sheet = {.path = path, .rows = rows};
    if (!roster_layout_find(path, rows, options.name_column, &sheet.layout, error)) {
        return NULL;
    }
    return read_pupils(&sheet, error);
}

GArray *roster_read(const char *path, RosterOptions options, GError **error)
{
    g_autoptr(GBytes) contents = text_file_read(path, "class list", MOST_BYTES, error);
    return contents != NULL ? roster_parse(path, contents, options, error) : NULL;
}
