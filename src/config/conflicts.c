#include "config/conflicts.h"

#include "base/error.h"

/* Something that may be true of a chapter's settings. */
typedef enum {
    TRAIT_WEAVE,
    TRAIT_BRAID,
    TRAIT_SHAPE,
    TRAIT_REVEAL,
    TRAIT_LESSON,
    TRAIT_NO_CROSSINGS,
    TRAIT_NOT_SQUARE,
    TRAIT_OTHER_ENDS,
    TRAIT_NO_MARKERS,
    TRAIT_KEY_ON_BACK,
    TRAIT_KEY_IN_CHAPTERS,
    TRAIT_ROSTER,
    TRAIT_VERSIONS,
    TRAIT_NOT_WORKSHEET,
    TRAIT_ONE_SIDED,
    TRAIT_PAGES,
    TRAIT_TOTAL,
    TRAIT_BOOKLET,
    TRAIT_LANDSCAPE,
    TRAIT_SHOP,
    TRAIT_CREAM,
    TRAIT_COLOR,
    TRAIT_COUNT
} Trait;

static const struct {
    const char *setting, *words;
} TRAITS[TRAIT_COUNT] = {
    [TRAIT_WEAVE] = {"weave", "weave"},
    [TRAIT_BRAID] = {"braid", "braid"},
    [TRAIT_SHAPE] = {"shape", "shape"},
    [TRAIT_REVEAL] = {"reveal", "reveal"},
    [TRAIT_LESSON] = {"lesson", "lesson"},
    [TRAIT_NO_CROSSINGS] = {"grid", "grid = triangle, brick, octagon or pentagon"},
    [TRAIT_NOT_SQUARE] = {"grid", "a grid other than square"},
    [TRAIT_OTHER_ENDS] = {"ends", "ends = longest, center or random"},
    [TRAIT_NO_MARKERS] = {"markers", "markers = none"},
    [TRAIT_KEY_ON_BACK] = {"answers", "answers = back"},
    [TRAIT_KEY_IN_CHAPTERS] = {"answers", "answers = chapter"},
    [TRAIT_ROSTER] = {"roster", "roster"},
    [TRAIT_VERSIONS] = {"versions", "versions"},
    [TRAIT_NOT_WORKSHEET] = {"worksheet", "worksheet = no"},
    [TRAIT_ONE_SIDED] = {"one-sided", "one-sided"},
    [TRAIT_PAGES] = {"pages", "pages"},
    [TRAIT_TOTAL] = {"count", "a count for the whole book"},
    [TRAIT_BOOKLET] = {"booklet", "booklet"},
    [TRAIT_LANDSCAPE] = {"orientation", "orientation = landscape"},
    [TRAIT_SHOP] = {"printer", "a print shop as the printer"},
    [TRAIT_CREAM] = {"stock", "stock = cream"},
    [TRAIT_COLOR] = {"ink", "ink = color"},
};

static const char KEEP_KEY_APART[] = "pupils would be handed the key, so use answers = separate";
static const char COUNT_EACH[] = "leave pages out, and set count to the mazes in each set";
static const char ALWAYS_WORKSHEETS[] = "sets are always worksheets, so leave worksheet out";

static const struct {
    Trait first, second;
    const char *way_out;
} CONFLICTS[] = {
    {TRAIT_WEAVE, TRAIT_NO_CROSSINGS,
     "corridors cannot cross there, so change the grid or set weave = 0%"},
    {TRAIT_REVEAL, TRAIT_NOT_SQUARE, "set grid = square, or reveal = none"},
    {TRAIT_REVEAL, TRAIT_SHAPE, "a maze has one picture, so set one of them to none"},
    {TRAIT_REVEAL, TRAIT_BRAID, "loops would cut the picture short, so set braid = 0%"},
    {TRAIT_REVEAL, TRAIT_OTHER_ENDS, "the picture places the ends, so set ends = opposite"},
    {TRAIT_LESSON, TRAIT_SHAPE, "the lesson decides the size, so set one of them to none"},
    {TRAIT_LESSON, TRAIT_REVEAL, "both decide the solution, so set one of them to none"},
    {TRAIT_LESSON, TRAIT_WEAVE, "a bridge would hide a clue, so set weave = 0%"},
    {TRAIT_LESSON, TRAIT_BRAID, "a lesson needs one way through, so set braid = 0%"},
    {TRAIT_LESSON, TRAIT_NO_MARKERS, "a lesson needs a start, so choose other markers"},
    {TRAIT_KEY_ON_BACK, TRAIT_ROSTER, KEEP_KEY_APART},
    {TRAIT_KEY_ON_BACK, TRAIT_VERSIONS, KEEP_KEY_APART},
    {TRAIT_KEY_ON_BACK, TRAIT_ONE_SIDED, "that keeps the backs empty, so use answers = end"},
    {TRAIT_KEY_IN_CHAPTERS, TRAIT_ROSTER, KEEP_KEY_APART},
    {TRAIT_KEY_IN_CHAPTERS, TRAIT_VERSIONS, KEEP_KEY_APART},
    {TRAIT_VERSIONS, TRAIT_ROSTER, "each pupil has a version already, so leave one out"},
    {TRAIT_NOT_WORKSHEET, TRAIT_ROSTER, ALWAYS_WORKSHEETS},
    {TRAIT_NOT_WORKSHEET, TRAIT_VERSIONS, ALWAYS_WORKSHEETS},
    {TRAIT_PAGES, TRAIT_ROSTER, COUNT_EACH},
    {TRAIT_PAGES, TRAIT_VERSIONS, COUNT_EACH},
    {TRAIT_PAGES, TRAIT_TOTAL, "both say how long it is, so leave one out"},
    {TRAIT_BOOKLET, TRAIT_SHOP, "shops take single pages, so set booklet = no or printer = home"},
    {TRAIT_BOOKLET, TRAIT_ONE_SIDED,
     "a booklet is printed on both sides, so set one of them to no"},
    {TRAIT_BOOKLET, TRAIT_ROSTER, "pupils would share sheets, so set booklet = no"},
    {TRAIT_BOOKLET, TRAIT_LANDSCAPE, "a booklet turns the sheet itself, so leave orientation out"},
    {TRAIT_ROSTER, TRAIT_SHOP, "a class set is loose sheets, so set printer = home"},
    {TRAIT_CREAM, TRAIT_COLOR, "shops print only gray on cream, so change the stock or the ink"},
};

/* Returns the set of choices that take turns, a bit for each. */
static unsigned gather(ChoiceTurns turns)
{
    unsigned set = 0;
    for (uint32_t i = 0; i < turns.count; i++) {
        set |= 1U << turns.items[i];
    }
    return set;
}

static bool has_picture(PictureTurns turns)
{
    for (uint32_t i = 0; i < turns.count; i++) {
        if (turns.items[i] != NULL) {
            return true;
        }
    }
    return false;
}

static void find_traits(const Settings *book, const Settings *chapter, bool has[TRAIT_COUNT])
{
    unsigned grids = gather(chapter->grid.value);
    has[TRAIT_WEAVE] = chapter->weave.value.from + chapter->weave.value.to > 0;
    has[TRAIT_BRAID] = chapter->braid.value.from + chapter->braid.value.to > 0;
    has[TRAIT_SHAPE] = has_picture(chapter->shape.value);
    has[TRAIT_REVEAL] = has_picture(chapter->reveal.value);
    has[TRAIT_LESSON] = chapter->lesson.value.kind != LESSON_NONE;
    has[TRAIT_NO_CROSSINGS] = false;
    for (GridKind kind = 0; kind < GRID_KIND_COUNT; kind++) {
        has[TRAIT_NO_CROSSINGS] |= (grids >> kind & 1) && tiling_of(kind)->crossing_sides == 0;
    }
    has[TRAIT_NOT_SQUARE] = grids != 1U << GRID_SQUARE;
    has[TRAIT_OTHER_ENDS] = gather(chapter->ends.value) != 1U << ENDS_OPPOSITE;
    has[TRAIT_NO_MARKERS] = chapter->markers.value == MARKERS_NONE;
    has[TRAIT_KEY_ON_BACK] = book->answers.value == ANSWERS_BACK;
    has[TRAIT_KEY_IN_CHAPTERS] = book->answers.value == ANSWERS_CHAPTER;
    has[TRAIT_ROSTER] = book->roster.value != NULL;
    has[TRAIT_VERSIONS] = book->versions.value > 0;
    has[TRAIT_NOT_WORKSHEET] = !book->worksheet.value;
    has[TRAIT_ONE_SIDED] = book->one_sided.value;
    has[TRAIT_PAGES] = book->pages.value > 0;
    has[TRAIT_TOTAL] = book->count.value > 0;
    has[TRAIT_BOOKLET] = book->booklet.value;
    has[TRAIT_LANDSCAPE] =
        IS_GIVEN(book->orientation) && book->orientation.value == ORIENTATION_LANDSCAPE;
    has[TRAIT_SHOP] = book->printer.value != PRINTER_HOME;
    has[TRAIT_CREAM] = has[TRAIT_SHOP] && book->stock.value == STOCK_CREAM;
    has[TRAIT_COLOR] = book->ink.value == INK_COLOR;
}

/* The stronger source is the likelier to have brought the conflict about, so it comes first. */
static void report(size_t conflict, const Settings *settings, GError **faults)
{
    const Trait traits[] = {CONFLICTS[conflict].first, CONFLICTS[conflict].second};
    const Origin origins[] = {setting_origin(setting_named(TRAITS[traits[0]].setting), settings),
                              setting_origin(setting_named(TRAITS[traits[1]].setting), settings)};
    size_t lead = origins[1].source > origins[0].source;
    g_autofree char *there = place_describe(origins[1 - lead].place);
    faults_add(faults, origins[lead].place, "%s cannot go with %s (%s); %s",
               TRAITS[traits[lead]].words, TRAITS[traits[1 - lead]].words, there,
               CONFLICTS[conflict].way_out);
}

void conflicts_check(const Config *config, const Layers *layers, GError **faults)
{
    for (uint32_t chapter = 0; chapter < config->chapter_count; chapter++) {
        const Settings *settings = &config->chapters[chapter].settings;
        bool has[TRAIT_COUNT];
        find_traits(&config->book, settings, has);
        for (size_t i = 0; i < G_N_ELEMENTS(CONFLICTS); i++) {
            Trait first = CONFLICTS[i].first;
            Trait second = CONFLICTS[i].second;
            if (has[first] && has[second] && !layers_doubt(layers, TRAITS[first].setting) &&
                !layers_doubt(layers, TRAITS[second].setting)) {
                report(i, second == TRAIT_TOTAL ? &config->book : settings, faults);
            }
        }
    }
}
