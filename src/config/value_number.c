/* Values made of numbers: counts, lengths, sizes and ramps. */
#include "config/value_number.h"

#include "base/error.h"
#include "base/scan.h"
#include "config/ini.h"
#include "config/papers.h"
#include "config/spelling.h"
#include "engine/maze/levels.h"

static const double LEAST_PAPER = INCH, MOST_PAPER = 200 * INCH;
static const double ROUNDING = 1e-6; /* So that a limit holds in any unit. */

static bool scan_times(const char **text)
{
    return scan_any(text, (const char *[]){"x", "×", "*", "by", NULL});
}

/* Returns the unit in points, or 0 if none comes next. */
static double scan_unit(const char **text)
{
    static const struct {
        const char *names[8];
        double points;
    } units[] = {
        {{"mm"}, MILLIMETRE},
        {{"cm"}, 10 * MILLIMETRE},
        {{"inches", "inch", "in", "\"", "”", "″", "''"}, INCH},
        {{"points", "point", "pt"}, 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
        if (scan_any(text, units[i].names)) {
            return units[i].points;
        }
    }
    return 0;
}

static bool refuse_bare_length(const Reading *reading, const char *text, GError **error)
{
    g_autofree char *excerpt = excerpt_of(text);
    return refuse(error, "%s %s has no unit; add mm, cm, in or pt", reading->setting->choice.name,
                  excerpt);
}

static bool is_within(double number, double least, double most)
{
    return number >= least - ROUNDING && number <= most + ROUNDING;
}

bool value_read_whole(const Reading *reading, const char *text, Value *value, GError **error)
{
    const char *at = text;
    return (scan_whole(&at, &value->whole) && scan_is_done(at) &&
            is_within(value->whole, reading->setting->least, reading->setting->most)) ||
           value_refuse(reading, text, error);
}

bool value_read_length(const Reading *reading, const char *text, Value *value, GError **error)
{
    const char *at = text;
    double number = 0;
    bool has_number = scan_decimal(&at, &number);
    if (number > 0 && scan_is_done(at)) {
        return refuse_bare_length(reading, text, error);
    }
    value->length = number * scan_unit(&at);
    return (has_number && scan_is_done(at) &&
            is_within(value->length, reading->setting->least, reading->setting->most)) ||
           value_refuse(reading, text, error);
}

static bool read_paper_name(const char *text, Value *value, GError **error)
{
    int index = spelling_find(text, paper_choice);
    if (index >= 0) {
        value->paper = paper_size((unsigned)index);
        return true;
    }
    g_autoptr(GPtrArray) names = choice_names(paper_choice);
    g_ptr_array_add(names, "or a size such as 6x9in");
    return spelling_refuse(error, "paper", text, names);
}

bool value_read_paper(const Reading *reading, const char *text, Value *value, GError **error)
{
    const char *at = text;
    Size size = {0};
    if (!scan_decimal(&at, &size.width)) {
        return read_paper_name(text, value, error);
    }
    double width_unit = scan_unit(&at);
    bool has_both = scan_times(&at) && scan_decimal(&at, &size.height);
    if (has_both && scan_is_done(at)) {
        return refuse_bare_length(reading, text, error);
    }
    double unit = scan_unit(&at);
    size = (Size){size.width * (width_unit > 0 ? width_unit : unit), size.height * unit};
    if (!has_both || !scan_is_done(at)) {
        return value_refuse(reading, text, error);
    }
    value->paper = size;
    return (is_within(size.width, LEAST_PAPER, MOST_PAPER) &&
            is_within(size.height, LEAST_PAPER, MOST_PAPER)) ||
           refuse(error, "paper is limited to 200 in a side, and at least 1 in; check its unit");
}

bool value_read_arrangement(const Reading *reading, const char *text, Value *value, GError **error)
{
    const char *at = text;
    uint32_t first = 0;
    uint32_t rows = 1;
    bool is_number = scan_whole(&at, &first);
    bool has_rows = scan_times(&at);
    if (!is_number || (has_rows && !scan_whole(&at, &rows)) || !scan_is_done(at) ||
        !is_within((double)first * rows, 1, MOST_PER_PAGE)) {
        return value_refuse(reading, text, error);
    }
    value->arrangement =
        has_rows ? (Arrangement){first * rows, first, rows} : (Arrangement){first, 0, 0};
    return true;
}

bool value_read_key_arrangement(const Reading *reading, const char *text, Value *value,
                                GError **error)
{
    value->arrangement.count = MOST_LEGIBLE;
    return spelling_matches(text, "most") || value_read_arrangement(reading, text, value, error);
}

static bool scan_size(const char **text, GridSize *size)
{
    *size = (GridSize){0};
    return scan_whole(text, &size->columns) && size->columns >= 2 &&
           (!scan_times(text) || (scan_whole(text, &size->rows) && size->rows >= 2));
}

static bool is_too_large(GridSize size)
{
    return (uint64_t)size.columns * MAX(size.rows, 2) > MOST_CELLS;
}

static bool read_size(const Reading *reading, const char *text, SizeRamp *ramp, GError **error)
{
    if (spelling_matches(text, "auto")) {
        return true;
    }
    const char *at = text;
    bool is_size = scan_size(&at, &ramp->from);
    ramp->to = ramp->from;
    if (!is_size || (scan_ramp_mark(&at) && !scan_size(&at, &ramp->to)) || !scan_is_done(at)) {
        return value_refuse(reading, text, error);
    }
    if ((ramp->from.rows == 0) != (ramp->to.rows == 0)) {
        return refuse(error,
                      "the ends of a size ramp differ in form; write 10..20 or 10x12..20x24");
    }
    g_autofree char *excerpt = excerpt_of(text);
    return !(is_too_large(ramp->from) || is_too_large(ramp->to)) ||
           refuse(error, "size %s is past the limit of 4,000,000 cells in a maze; lower it",
                  excerpt);
}

bool value_read_sizes(const Reading *reading, const char *text, Value *value, GError **error)
{
    g_auto(GStrv) items = ini_split_list(text);
    uint32_t count = g_strv_length(items);
    SizeRamp *ramps = value_keep(reading, g_new0(SizeRamp, count));
    for (uint32_t i = 0; i < count; i++) {
        if (!read_size(reading, items[i], &ramps[i], error)) {
            return false;
        }
    }
    value->sizes = (SizeTurns){ramps, count};
    return count > 0 || value_refuse(reading, text, error);
}

/* unit may follow either end. */
static bool read_ramp(const char *text, const char *unit, Ramp range, Ramp *ramp)
{
    bool is_ramp = scan_whole(&text, &ramp->from);
    scan_word(&text, unit);
    ramp->to = ramp->from;
    if (scan_ramp_mark(&text)) {
        is_ramp = is_ramp && scan_whole(&text, &ramp->to);
        scan_word(&text, unit);
    }
    return is_ramp && scan_is_done(text) && MIN(ramp->from, ramp->to) >= range.from &&
           MAX(ramp->from, ramp->to) <= range.to;
}

bool value_read_difficulty(const Reading *reading, const char *text, Value *value, GError **error)
{
    Difficulty *difficulty = &value->difficulty;
    difficulty->kind = spelling_matches(text, "hardest") ? DIFFICULTY_HARDEST
                       : spelling_matches(text, "any")   ? DIFFICULTY_ANY
                                                         : DIFFICULTY_LEVELS;
    return difficulty->kind != DIFFICULTY_LEVELS ||
           read_ramp(text, "", (Ramp){1, LEVEL_COUNT}, &difficulty->levels) ||
           value_refuse(reading, text, error);
}

bool value_read_percents(const Reading *reading, const char *text, Value *value, GError **error)
{
    return read_ramp(text, "%", (Ramp){0, 100}, &value->ramp) || value_refuse(reading, text, error);
}
