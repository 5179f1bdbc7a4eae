#include "plan/keys.h"

#include "base/error.h"
#include "engine/sizing/key_sizing.h"

static const double LINES_IN_CORRIDOR = 3.2; /* A wall, the solution and the gaps between. */

/* A class's key runs pupil by pupil, so its chapters share pages unless they say otherwise. */
static bool follows_class(const Plan *plan, const PlannedChapter *chapter)
{
    return plan_has_sets(plan) && !IS_CHAPTERS_OWN(chapter->settings->answers_per_page);
}

static void add_entries(Plan *plan, const PlannedChapter *chapter, GArray *entries)
{
    for (uint32_t i = 0; i < plan->set_count * chapter->count; i++) {
        uint32_t index = plan_maze_index(plan, chapter, i / chapter->count, i % chapter->count);
        KeyEntry entry = {plan_recipe(plan, index), chapter->spec.lesson,
                          chapter->settings->markers.value, &plan->mazes[index].key};
        g_array_append_val(entries, entry);
    }
}

/* The entries start with those of this chapter. */
static void arrange(const Plan *plan, const PlannedChapter *chapter, const GArray *entries,
                    GError **faults)
{
    const Settings *settings = chapter->settings;
    Answers answers = settings->answers.value;
    const KeyEntry *first = (const KeyEntry *)entries->data;
    KeyGroup group = {.book = &plan->reference,
                      .entries = first,
                      .count = entries->len,
                      .model = first + chapter->count - 1,
                      .answers_in_key =
                          answers == ANSWERS_CHAPTER ? chapter->count : plan->maze_count,
                      .puzzles_per_page = chapter->spec.puzzles.count,
                      .is_for_class = plan_has_sets(plan)};
    Arrangement wanted =
        answers == ANSWERS_BACK ? chapter->spec.puzzles : settings->answers_per_page.value;
    KeyWidths least = key_sizing_arrange(&group, wanted);
    const Printer *printer =
        printer_of(answers == ANSWERS_SEPARATE ? PRINTER_HOME : settings->printer.value);
    if (answers != ANSWERS_BACK && wanted.count > 1 &&
        least.open < LINES_IN_CORRIDOR * printer->least_line) {
        bool is_alone = chapter->name != NULL && entries->len == plan->set_count * chapter->count;
        g_autofree char *where =
            is_alone ? g_strdup_printf(" in \"%s\"", chapter->name) : g_strdup("");
        faults_add(faults, settings->answers_per_page.origin.place,
                   "%u answers a page leave corridors of %.1f mm%s, which would print as a blot; "
                   "set answers-per-page = %u, or most, or leave it out",
                   wanted.count, least.corridor / MILLIMETRE, where,
                   key_sizing_automatic(&group).count);
    }
}

bool keys_plan(Plan *plan, GError **error)
{
    GError *faults = NULL;
    g_autoptr(GArray) own = g_array_new(false, false, sizeof(KeyEntry));
    g_autoptr(GArray) shared = g_array_new(false, false, sizeof(KeyEntry));
    const PlannedChapter *first_sharer = NULL;
    for (uint32_t i = 0; plan->book->answers.value != ANSWERS_NONE && i < plan->chapter_count;
         i++) {
        const PlannedChapter *chapter = &plan->chapters[i];
        if (follows_class(plan, chapter)) {
            first_sharer = first_sharer ? first_sharer : chapter;
            add_entries(plan, chapter, shared);
        } else {
            add_entries(plan, chapter, g_array_set_size(own, 0));
            arrange(plan, chapter, own, &faults);
        }
    }
    if (first_sharer != NULL) {
        arrange(plan, first_sharer, shared, &faults);
    }
    return faults_report(&faults, error);
}
