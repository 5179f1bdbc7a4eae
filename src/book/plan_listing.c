#include "book/plan_json.h"
#include "book/rehearsal.h"
#include "book/report.h"
#include "engine/id/maze_id.h"
#include "plan/cover_format.h"
#include "plan/wording.h"

static const char *const PAGE_NAMES[PAGE_KIND_COUNT] = {
    [PAGE_EMPTY] = "empty",
    [PAGE_TITLE] = "title",
    [PAGE_COPYRIGHT] = "copyright",
    [PAGE_CONTENTS] = "contents",
    [PAGE_HOW_TO_PLAY] = "how to play",
    [PAGE_OPENING] = "chapter opening",
    [PAGE_PUZZLES] = "mazes",
    [PAGE_KEY_DIVIDER] = "answers title",
    [PAGE_KEY] = "answers",
    [PAGE_SKETCH] = "a grid to draw on",
};

static void append_size(GString *text, const char *name, Size size)
{
    g_string_append_printf(text, "%-8s%.5g x %.5g in (%.0f x %.0f mm)\n", name, size.width / INCH,
                           size.height / INCH, size.width / MILLIMETRE, size.height / MILLIMETRE);
}

static void list_facts(GString *text, const Plan *plan)
{
    const PageFormat *format = &plan->main.format;
    g_string_append_printf(text, "Seed    %s\nMazes   %u\nPages   %u", plan->book->seed.value,
                           plan->maze_count, plan->main.pages->len);
    if (plan->key.pages->len > 0) {
        g_string_append_printf(text, ", and %u in the key's own file", plan->key.pages->len);
    }
    g_string_append_c(text, '\n');
    append_size(text, "Trim", format->trim);
    CoverFormat cover = cover_format_of(plan);
    if (format->printer->is_shop) {
        g_string_append_printf(text, "Gutter  %.4g in\n", format->gutter / INCH);
    }
    if (cover.spine.width > 0) {
        g_string_append_printf(text, "Spine   %.4f in\n", cover.spine.width / INCH);
    }
    if (plan->book->cover.value) {
        append_size(text, "Cover", cover.sheet);
    }
}

/* Pages that alternate, such as mazes and their empty backs, make one run. */
static bool continues_run(const Plan *plan, PageKind kind, uint32_t number)
{
    PageKind next = document_page(&plan->main, number)->kind;
    return next == kind || (kind == PAGE_PUZZLES &&
                            (next == PAGE_EMPTY ||
                             (next == PAGE_KEY && plan->book->answers.value == ANSWERS_BACK)));
}

static void list_pages(GString *text, const Plan *plan)
{
    g_string_append(text, "\n    pages\n");
    for (uint32_t first = 1, last = 1; first <= plan->main.pages->len; first = ++last) {
        const Page *page = document_page(&plan->main, first);
        while (last < plan->main.pages->len && continues_run(plan, page->kind, last + 1)) {
            last++;
        }
        g_autofree char *range =
            last > first ? g_strdup_printf("%u-%u", first, last) : g_strdup_printf("%u", first);
        const char *chapter =
            page->kind == PAGE_OPENING ? plan_chapter_of(plan, page->first)->name : NULL;
        g_string_append_printf(text, "%9s  %s%s%s\n", range, PAGE_NAMES[page->kind],
                               chapter ? ": " : "", chapter ? chapter : "");
    }
}

static void list_maze(GString *text, const Shelf *shelf, uint32_t index)
{
    const PlannedMaze *maze = &shelf->plan->mazes[index];
    const MadeMaze *made = shelf->mazes[index];
    Recipe recipe = shelf_recipe(shelf, index);
    g_autofree char *id = maze_id_format(&recipe);
    g_autofree char *answer =
        maze->answer_page ? g_strdup_printf("%u", maze->answer_page) : g_strdup("-");
    g_autofree char *size = recipe.grid == GRID_CIRCLE
                                ? g_strdup_printf("%u rings", recipe.size.columns)
                                : g_strdup_printf("%ux%u", recipe.size.columns, recipe.size.rows);
    g_string_append_printf(text, "%6u %5u %6s  %-8s  %-9s  %-13s %5u %6u  %s\n", maze->number,
                           maze->page, answer, grid_choice(recipe.grid)->name, size,
                           algorithm_choice(recipe.algorithm)->name, made->level, made->score, id);
}

static void list_mazes(GString *text, const Shelf *shelf)
{
    const Plan *plan = shelf->plan;
    g_string_append(text,
                    "\n  maze  page answer  grid      size       algorithm     level  score  ID\n");
    for (uint32_t i = 0; i < plan->maze_count; i++) {
        const PlannedMaze *maze = &plan->mazes[i];
        const PlannedChapter *chapter = plan_chapter_of(plan, i);
        g_autofree char *owner =
            maze->number == 1 ? wording_set_name(plan, &plan->sets[maze->set]) : NULL;
        if (owner != NULL) {
            g_string_append_printf(text, "%s\n", owner);
        }
        if (chapter->name != NULL && maze->number == chapter->first_maze + 1) {
            g_string_append_printf(text, "%s\n", chapter->name);
        }
        list_maze(text, shelf, i);
    }
}

MazebookReport *mazebook_plan(const MazebookRequest *request, MazebookPlanFormat format,
                              GError **error)
{
    g_autoptr(Job) job = job_new(request, error);
    if (job == NULL || !job_prepare(job, 1, error) || !rehearse(job, error)) {
        return NULL;
    }
    if (format == MAZEBOOK_PLAN_JSON) {
        return report_new(plan_json(job->shelf), NULL, job->plan->config);
    }
    GString *text = g_string_new(NULL);
    list_facts(text, job->plan);
    report_notes(text, job, NULL);
    list_pages(text, job->plan);
    list_mazes(text, job->shelf);
    return report_new(text, NULL, job->plan->config);
}
