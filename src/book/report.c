#include "book/report.h"

#include "plan/cover_format.h"

#include <string.h>

MazebookReport *report_new(GString *text, const char *path, const Config *config)
{
    MazebookReport report = {
        .text = g_string_free(text, false),
        .path = g_strdup(path),
        .random_seed =
            config != NULL && config->has_random_seed ? g_strdup(config->book.seed.value) : NULL,
    };
    return g_memdup2(&report, sizeof report);
}

MazebookReport *report_on_commit(FileSet *set, GString *text, const char *path,
                                 const Config *config, GError **error)
{
    g_autoptr(MazebookReport) report = report_new(text, path, config);
    return file_set_commit(set, error) ? g_steal_pointer(&report) : NULL;
}

void mazebook_report_free(MazebookReport *report)
{
    if (report != NULL) {
        g_free(report->text);
        g_free(report->path);
        g_free(report->random_seed);
        g_free(report);
    }
}

void report_count(GString *text, uint32_t count, const char *noun)
{
    g_string_append_printf(text, "%u %s%s", count, noun, count == 1 ? "" : "s");
}

const char *report_file_name(const char *path)
{
    return g_str_equal(path, "-") ? "standard output" : path;
}

static bool has_idle_levels(const Plan *plan)
{
    for (uint32_t i = 0; i < plan->maze_count; i++) {
        const PlannedMaze *maze = &plan->mazes[i];
        if (plan_recipe(plan, i)->goal.kind == GOAL_LENGTH && plan->sets[maze->set].level > 0) {
            return true;
        }
    }
    return false;
}

static void note_class(GString *text, const Plan *plan)
{
    if (plan->pupils != NULL) {
        report_count(text, plan->set_count, "pupil");
        g_string_append_printf(text, plan->set_count > 1 ? ", from %s" : ": %s",
                               plan->sets[0].pupil);
        if (plan->set_count > 1) {
            g_string_append_printf(text, " to %s", plan->sets[plan->set_count - 1].pupil);
        }
        g_string_append(text, ". ");
    }
    if (has_idle_levels(plan)) {
        g_string_append(text, "The lesson sets the length, so the level column is not used. ");
    }
    g_string_append(text,
                    plan->book->duplex.value ? "Print on both sides.\n" : "Print one-sided.\n");
}

static void note_coarse_pictures(GString *text, GHashTable *coarse)
{
    g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(coarse), (GCompareFunc)strcmp);
    for (const GList *path = paths; path != NULL; path = path->next) {
        const Size *needed = g_hash_table_lookup(coarse, path->data);
        g_string_append_printf(
            text,
            "%s is under 300 dpi at its printed size and may blur; it needs %.0fx%.0f pixels.\n",
            (const char *)path->data, needed->width, needed->height);
    }
}

void report_notes(GString *text, const MazebookBook *book)
{
    const Plan *plan = book->plan;
    if (plan_has_sets(plan)) {
        note_class(text, plan);
    } else if (plan->book->booklet.value) {
        g_string_append(text,
                        "Print on both sides, flipping on the short edge; then fold and staple.\n");
    } else if (plan->book->answers.value == ANSWERS_BACK && !plan->main.format.printer->is_shop) {
        g_string_append(text, "Print on both sides.\n");
    }
    g_autofree char *fallbacks = fonts_list_fallbacks(book->assets->fonts);
    if (fallbacks != NULL) {
        g_string_append_printf(text, "Characters that the book's font lacks come from %s.\n",
                               fallbacks);
    }
    note_coarse_pictures(text, book->assets->coarse);
    if (plan->book->cover.value && plan->main.format.printer->is_shop &&
        cover_format_of(plan).spine_text.width == 0) {
        g_string_append(text, "The spine is too narrow for text, and is left plain.\n");
    }
    if (plan->main.format.printer->caveat != NULL) {
        g_string_append_printf(text, "%s\n", plan->main.format.printer->caveat);
    }
}
