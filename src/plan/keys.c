#include "plan/keys.h"

#include "base/error.h"
#include "engine/sizing/sizing.h"
#include "plan/furniture.h"

/* Counts that fill a page evenly, and the most puzzles a page for which each is the usual one. */
static const struct {
    uint32_t answers, puzzles;
} COUNTS[] = {{1, 0}, {2, 0}, {4, 1}, {6, 2}, {9, 4}, {12, 6}, {16, 9}, {25, 16}, {36, 36}};

enum { USUAL_FOR_CLASS = 12 };

static const double CLEAR_CORRIDOR = 1.4 * MILLIMETRE;
static const double LINES_IN_CORRIDOR = 3.2; /* A wall, the solution and the gaps between. */
static const double LEAST_SLOT_EMS = 7;      /* For the label and the page beside it. */

typedef struct {
    const Plan *plan;
    PageFormat format;
    uint32_t first, count; /* The chapters that share one arrangement. */
} KeyGroup;

typedef struct {
    double least_corridor; /* That any maze gets. */
    bool is_clear, is_printable;
} KeyTrial;

static Rect key_area(const KeyGroup *group)
{
    return page_format_live_area(&group->format, 1);
}

static Arrangement arrange(const KeyGroup *group, Arrangement wanted)
{
    const PlannedChapter *chapter = &group->plan->chapters[group->first];
    const Recipe *last = &group->plan->mazes[chapter->first_maze + chapter->count - 1].recipe;
    Furniture furniture = furniture_of_key(group->plan, chapter);
    return layout_arrange(wanted, key_area(group), &furniture, sizing_span(last, last->size));
}

static void try_maze(const KeyGroup *group, const PlannedMaze *maze, Size room, KeyTrial *trial)
{
    const Settings *settings = group->plan->chapters[maze->chapter].settings;
    const Recipe *recipe = &maze->recipe;
    const Printer *printer = group->format.printer;
    double corridor = size_fit(sizing_span(recipe, recipe->size), room);
    double open = corridor * recipe_open_share(recipe);
    double boost = MAX(1, settings->text_size.value / USUAL_TEXT_SIZE);
    double clues = recipe->lesson_digest ? lesson_cell_ems(&settings->lesson.value) : 0;
    trial->least_corridor = MIN(trial->least_corridor, corridor);
    trial->is_clear &=
        open >= CLEAR_CORRIDOR * boost * boost && open >= clues * printer->least_type;
    trial->is_printable &= open >= LINES_IN_CORRIDOR * printer->least_line;
}

static KeyTrial try_arrangement(const KeyGroup *group, Arrangement arrangement)
{
    const Plan *plan = group->plan;
    KeyTrial trial = {INFINITY, true, true};
    for (uint32_t i = group->first; i < group->first + group->count; i++) {
        const PlannedChapter *chapter = &plan->chapters[i];
        Furniture furniture = furniture_of_key(plan, chapter);
        const Size rooms[] = {layout_room_on_page(key_area(group), &furniture, arrangement, false),
                              layout_room_on_page(key_area(group), &furniture, arrangement, true)};
        trial.is_clear &= rooms[0].width >= LEAST_SLOT_EMS * furniture.text_size;
        for (uint32_t j = 0; j < plan->set_count * chapter->count; j++) {
            uint32_t set_start = j / chapter->count * (plan->maze_count / plan->set_count);
            const PlannedMaze *maze =
                &plan->mazes[set_start + chapter->first_maze + j % chapter->count];
            try_maze(group, maze, rooms[recipe_has_ends_on_any_side(&maze->recipe)], &trial);
        }
    }
    return trial;
}

static Arrangement choose_automatic(const KeyGroup *group)
{
    const Plan *plan = group->plan;
    const PlannedChapter *chapter = &plan->chapters[group->first];
    uint32_t mazes =
        plan->book->answers.value == ANSWERS_CHAPTER ? chapter->count : plan->maze_count;
    size_t choice = 0;
    while (COUNTS[choice].answers < mazes &&
           (COUNTS[choice].puzzles < chapter->puzzles.count ||
            (plan_has_sets(plan) && COUNTS[choice].answers < USUAL_FOR_CLASS))) {
        choice++;
    }
    for (;; choice--) {
        Arrangement arrangement = arrange(group, (Arrangement){.count = COUNTS[choice].answers});
        if (choice == 0 || try_arrangement(group, arrangement).is_clear) {
            return arrangement;
        }
    }
}

static Arrangement choose(const KeyGroup *group, GError **faults)
{
    const Settings *book = group->plan->book;
    if (book->answers.value == ANSWERS_BACK) {
        return group->plan->chapters[group->first].puzzles;
    }
    if (book->answers_per_page.value.count == 0) {
        return choose_automatic(group);
    }
    Arrangement arrangement = arrange(group, book->answers_per_page.value);
    KeyTrial trial = try_arrangement(group, arrangement);
    if (!trial.is_printable && arrangement.count > 1) {
        const char *name = group->count == 1 ? group->plan->chapters[group->first].name : NULL;
        g_autofree char *where = name ? g_strdup_printf(" in \"%s\"", name) : g_strdup("");
        faults_add(faults, book->answers_per_page.origin.place,
                   "%u answers a page leave corridors of %.1f mm%s, which would print as a blot; "
                   "set answers-per-page = %u, or leave it out",
                   arrangement.count, trial.least_corridor / MILLIMETRE, where,
                   choose_automatic(group).count);
    }
    return arrangement;
}

bool keys_plan(Plan *plan, GError **error)
{
    const Settings *book = plan->book;
    GError *faults = NULL;
    /* A class's key runs pupil by pupil, so all its chapters must share pages. */
    KeyGroup group = {plan,
                      book->answers.value == ANSWERS_SEPARATE ? page_format_of_sheets(book)
                                                              : furniture_tightest_format(book),
                      0, plan_has_sets(plan) ? plan->chapter_count : 1};
    for (; book->answers.value != ANSWERS_NONE && group.first < plan->chapter_count;
         group.first += group.count) {
        Arrangement arrangement = choose(&group, &faults);
        for (uint32_t i = 0; i < group.count; i++) {
            plan->chapters[group.first + i].keys = arrangement;
        }
    }
    return faults_report(&faults, error);
}
