#include "engine/sizing/key_sizing.h"

#include "base/units.h"
#include "engine/sizing/sizing.h"

/* Counts that fill a page evenly, and the most puzzles a page for which each is the usual one. */
static const struct {
    uint32_t answers, puzzles;
} COUNTS[] = {{1, 0}, {2, 0}, {4, 1}, {6, 2}, {9, 4}, {12, 6}, {16, 9}, {25, 16}, {36, 36}};

enum { USUAL_FOR_CLASS = 12, LAST_COUNT = G_N_ELEMENTS(COUNTS) - 1 };
static const double CLEAR_CORRIDOR = 1.4 * MILLIMETRE, LEGIBLE_CORRIDOR = 1.04 * MILLIMETRE;
static const double LEAST_SLOT_EMS = 7; /* For the label and the page beside it. */
static const double LEAST_SLOT_EMS_FOR_NAMES = 11;
static const double LEAST_CLUE_AT_HOME = 5, LEAST_CLUE_AT_SHOPS = 7;

/* An arrangement, and the room that it gives by markers and by whether ends lie on any side. */
typedef struct {
    Arrangement arrangement;
    Size rooms[MARKERS_COUNT][2];
} KeyTrial;

static KeyTrial start_trial(const KeyGroup *group, Arrangement wanted, const KeyEntry *model)
{
    ReferencePage page = reference_key_page(group->book, model ? model->markers : MARKERS_ARROWS);
    Size shape = model ? sizing_span(model->recipe, model->recipe->size) : (Size){0, 0};
    KeyTrial trial = {.arrangement = reference_arrange(&page, wanted, shape)};
    for (Markers markers = 0; markers < MARKERS_COUNT; markers++) {
        page = reference_key_page(group->book, markers);
        trial.rooms[markers][false] = reference_room(&page, trial.arrangement, false);
        trial.rooms[markers][true] = reference_room(&page, trial.arrangement, true);
    }
    return trial;
}

static double corridor_in(const KeyTrial *trial, const KeyEntry *entry)
{
    const Recipe *recipe = entry->recipe;
    return size_fit(sizing_span(recipe, recipe->size),
                    trial->rooms[entry->markers][recipe_has_ends_on_any_side(recipe)]);
}

static bool can_be_read(const ReferenceBook *book, const KeyTrial *trial, const KeyEntry *entry,
                        double least_corridor)
{
    double open = corridor_in(trial, entry) * recipe_open_share(entry->recipe);
    double boost = reference_text_boost(book->text_size);
    double clue_ems = entry->recipe->lesson_digest ? lesson_cell_ems(entry->lesson) : 0;
    bool is_home = book->printer == PRINTER_HOME || book->has_separate_key;
    return trial->rooms[entry->markers][false].width >= LEAST_SLOT_EMS * book->text_size &&
           open >= least_corridor * boost * boost &&
           open >= clue_ems * (is_home ? LEAST_CLUE_AT_HOME : LEAST_CLUE_AT_SHOPS);
}

Arrangement key_sizing_automatic(const KeyGroup *group)
{
    size_t choice = 0;
    while (COUNTS[choice].answers < group->answers_in_key &&
           (COUNTS[choice].puzzles < group->puzzles_per_page ||
            (group->is_for_class && COUNTS[choice].answers < USUAL_FOR_CLASS))) {
        choice++;
    }
    for (;; choice--) {
        KeyTrial trial =
            start_trial(group, (Arrangement){.count = COUNTS[choice].answers}, group->model);
        uint32_t clear = 0;
        while (clear < group->count &&
               can_be_read(group->book, &trial, &group->entries[clear], CLEAR_CORRIDOR)) {
            clear++;
        }
        if (choice == 0 || clear == group->count) {
            return trial.arrangement;
        }
    }
}

/* Each count has one arrangement throughout the book, so that any answers can share a page. Wide
 * mazes may do better in the automatic one, which follows their shape. */
static void arrange_most(const KeyGroup *group)
{
    double least_slot = group->is_for_class ? LEAST_SLOT_EMS_FOR_NAMES * group->book->text_size : 0;
    for (size_t choice = 0; choice <= LAST_COUNT; choice++) {
        KeyTrial trial = start_trial(group, (Arrangement){.count = COUNTS[choice].answers}, NULL);
        for (uint32_t i = 0; i < group->count; i++) {
            const KeyEntry *entry = &group->entries[i];
            if (choice == 0 || (entry->arrangement->count == COUNTS[choice - 1].answers &&
                                entry->arrangement->count < group->answers_in_key &&
                                trial.rooms[entry->markers][false].width >= least_slot &&
                                can_be_read(group->book, &trial, entry, LEGIBLE_CORRIDOR))) {
                *entry->arrangement = trial.arrangement;
            }
        }
    }
    Arrangement automatic = key_sizing_automatic(group);
    for (uint32_t i = 0; i < group->count; i++) {
        Arrangement *own = group->entries[i].arrangement;
        *own = own->count < automatic.count ? automatic : *own;
    }
}

KeyWidths key_sizing_arrange(const KeyGroup *group, Arrangement wanted)
{
    KeyWidths least = {INFINITY, INFINITY};
    if (wanted.count == MOST_LEGIBLE) {
        arrange_most(group);
        return least;
    }
    KeyTrial trial =
        start_trial(group, wanted.count > 0 ? wanted : key_sizing_automatic(group), group->model);
    for (uint32_t i = 0; i < group->count; i++) {
        const KeyEntry *entry = &group->entries[i];
        double corridor = corridor_in(&trial, entry);
        least.corridor = MIN(least.corridor, corridor);
        least.open = MIN(least.open, corridor * recipe_open_share(entry->recipe));
        *entry->arrangement = trial.arrangement;
    }
    return least;
}
