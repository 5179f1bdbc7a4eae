#include "plan/plan.h"

#include "base/error.h"
#include "media/frames.h"
#include "plan/counts.h"
#include "plan/wall.h"
#include "plan/wording.h"
#include "roster/roster.h"

static void list_sets(Plan *plan, GError **faults)
{
    const Settings *book = plan->book;
    if (book->roster.value != NULL) {
        RosterOptions options = {book->name_column.value, book->encoding.value};
        plan->pupils = roster_read(book->roster.value, options, faults);
    }
    plan->set_count = plan->pupils ? plan->pupils->len : MAX(book->versions.value, 1);
    plan->sets = g_new0(MazeSet, plan->set_count);
    for (uint32_t i = 0; i < plan->set_count; i++) {
        if (plan->pupils != NULL) {
            const Pupil *pupil = &g_array_index(plan->pupils, Pupil, i);
            plan->sets[i] = (MazeSet){.pupil = pupil->name,
                                      .level = pupil->level,
                                      .identity = hash_text(pupil->namesake, pupil->name)};
        } else if (book->versions.value > 0) {
            plan->sets[i] = (MazeSet){.version = i + 1, .identity = i};
        }
    }
}

static void measure_frame(Plan *plan, uint32_t index, GError **faults)
{
    PlannedChapter *chapter = &plan->chapters[index];
    const char *path = chapter->settings->frame.value;
    if (index > 0 && g_strcmp0(path, chapter[-1].settings->frame.value) == 0) {
        chapter->clear = chapter[-1].clear;
        return;
    }
    g_autoptr(GError) failure = NULL;
    if (path != NULL && !frame_find_clear_middle(path, &chapter->clear, &failure)) {
        faults_add_from(faults, chapter->settings->frame.origin.place, failure);
    }
}

static void list_chapters(Plan *plan, GError **faults)
{
    plan->chapter_count = plan->config->chapter_count;
    plan->chapters = g_new0(PlannedChapter, plan->chapter_count);
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        const Chapter *chapter = &plan->config->chapters[i];
        plan->chapters[i] =
            (PlannedChapter){.name = chapter->name,
                             .settings = &chapter->settings,
                             .instructions = wording_page_instructions(plan, &chapter->settings)};
        measure_frame(plan, i, faults);
        wall_check_prints(&chapter->settings, faults);
    }
}

Plan *plan_new(Config *config, GError **error)
{
    g_autoptr(Plan) plan = g_new0(Plan, 1);
    plan->config = config;
    plan->book = &config->book;
    plan->shapes = shapes_new();
    plan->main.pages = g_array_new(false, false, sizeof(Page));
    plan->key.pages = g_array_new(false, false, sizeof(Page));
    GError *faults = NULL;
    list_sets(plan, &faults);
    list_chapters(plan, &faults);
    if (plan->book->front_matter.value.has[PART_HOW_TO_PLAY] && faults == NULL) {
        plan->example_picture = shapes_get(plan->shapes, "heart", &faults);
    }
    printer_check_settings(printer_of(plan->book->printer.value), plan->book, &faults);
    return faults_report(&faults, error) && counts_plan(plan, error) ? g_steal_pointer(&plan)
                                                                     : NULL;
}

void plan_free(Plan *plan)
{
    if (plan == NULL) {
        return;
    }
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        g_free(plan->chapters[i].instructions);
    }
    g_array_unref(plan->main.pages);
    g_array_unref(plan->key.pages);
    g_clear_pointer(&plan->pupils, g_array_unref);
    g_free(plan->chapters);
    g_free(plan->sets);
    g_free(plan->mazes);
    shapes_free(plan->shapes);
    config_free(plan->config);
    g_free(plan);
}
