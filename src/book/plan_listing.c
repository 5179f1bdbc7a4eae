#include "book/checks.h"
#include "book/plan_json.h"
#include "book/report.h"
#include "engine/id/maze_id.h"
#include "pages/page_scene.h"
#include "plan/cover_format.h"
#include "plan/wording.h"

static const double MAKING_SHARE = 0.7;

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

static PageKind kind_at(const Plan *plan, uint32_t number)
{
    return number <= plan->main.pages->len ? document_page(&plan->main, number)->kind
                                           : PAGE_KIND_COUNT;
}

/* Sheets of mazes that each have an empty back, or each their answers, make one run. */
static uint32_t count_sheets(const Plan *plan, uint32_t first)
{
    PageKind back = kind_at(plan, first + 1);
    uint32_t sheets = 0;
    while ((back == PAGE_EMPTY || back == PAGE_KEY) &&
           kind_at(plan, first + 2 * sheets) == PAGE_PUZZLES &&
           kind_at(plan, first + 2 * sheets + 1) == back) {
        sheets++;
    }
    return sheets;
}

static void list_pages(GString *text, const Plan *plan)
{
    g_string_append(text, "\n    pages\n");
    for (uint32_t first = 1, last = 1; first <= plan->main.pages->len; first = ++last) {
        const Page *page = document_page(&plan->main, first);
        uint32_t sheets = count_sheets(plan, first);
        while (sheets > 1 ? last + 1 < first + 2 * sheets : kind_at(plan, last + 1) == page->kind) {
            last++;
        }
        g_autofree char *range =
            last > first ? g_strdup_printf("%u-%u", first, last) : g_strdup_printf("%u", first);
        const char *chapter =
            page->kind == PAGE_OPENING ? plan_chapter_of(plan, page->first)->name : NULL;
        const char *backs = sheets < 2 ? ""
                            : kind_at(plan, last) == PAGE_EMPTY
                                ? ", each page with an empty back"
                                : ", each page with its answers on the back";
        g_string_append_printf(text, "%9s  %s%s%s%s\n", range, page_kind_name(page->kind), backs,
                               chapter ? ": " : "", chapter ? chapter : "");
    }
}

static void list_maze(GString *text, const MazebookBook *book, uint32_t index)
{
    const PlannedMaze *maze = &book->plan->mazes[index];
    const MadeMaze *made = maze_store_describe(book->store, index);
    Recipe recipe = maze_store_recipe(book->store, index);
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

static void list_mazes(GString *text, const MazebookBook *book)
{
    const Plan *plan = book->plan;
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
        list_maze(text, book, i);
    }
}

MazebookReport *mazebook_book_plan(MazebookBook *book, MazebookPlanFormat format,
                                   GCancellable *cancellable, GError **error)
{
    Progress progress = book_progress(book, cancellable);
    if (!book_plan(book, progress, error) ||
        !book_prepare(book, book_all_mazes(book), progress_part(progress, 0, MAKING_SHARE),
                      error) ||
        !check_text_fits(book->plan, book->store, book->assets,
                         progress_part(progress, MAKING_SHARE, 1), error)) {
        return NULL;
    }
    if (format == MAZEBOOK_PLAN_JSON) {
        return report_new(plan_json(book), NULL, book->plan->config);
    }
    GString *text = g_string_new(NULL);
    list_facts(text, book->plan);
    report_notes(text, book);
    list_pages(text, book->plan);
    list_mazes(text, book);
    return report_new(text, NULL, book->plan->config);
}

MazebookReport *mazebook_plan(const MazebookRequest *request, MazebookPlanFormat format,
                              GError **error)
{
    g_autoptr(MazebookBook) book = book_new(request);
    return mazebook_book_plan(book, format, g_cancellable_get_current(), error);
}
