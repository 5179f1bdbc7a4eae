#include "plan/counts.h"

#include "base/error.h"
#include "plan/keys.h"
#include "plan/pagination.h"

static bool has_own_count(const PlannedChapter *chapter)
{
    return IS_CHAPTERS_OWN(chapter->settings->count);
}

static uint32_t page_worth(const PlannedChapter *chapter)
{
    return chapter->settings->per_page.value.count;
}

static uint64_t count_mazes(const Plan *plan)
{
    uint64_t count = 0;
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        count += plan->chapters[i].count;
    }
    return count * plan->set_count;
}

static bool lay_out(Planning *planning, uint32_t wanted_pages, GError **error)
{
    Plan *plan = planning->plan;
    if (count_mazes(plan) > MOST_MAZES) {
        GError *faults = NULL;
        faults_add(&faults, plan->chapters[0].settings->count.origin.place,
                   "%" G_GUINT64_FORMAT " mazes are past the limit of 100,000 in a book; lower "
                   "count or pages, or make several books",
                   count_mazes(plan));
        return faults_report(&faults, error);
    }
    if (!recipes_plan(planning, error) || !keys_plan(plan, error)) {
        return false;
    }
    paginate(plan, wanted_pages);
    return true;
}

static uint32_t count_pages(const Plan *plan)
{
    return plan->main.pages->len;
}

static uint32_t count_sharers(const Plan *plan)
{
    uint32_t sharers = 0;
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        sharers += !has_own_count(&plan->chapters[i]);
    }
    return sharers;
}

static void share_total(Plan *plan, GError **faults)
{
    uint32_t total = plan->book->count.value;
    uint32_t sharers = count_sharers(plan);
    uint64_t taken = 0;
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        taken += has_own_count(&plan->chapters[i]) ? plan->chapters[i].count : 0;
    }
    if (total < taken + sharers || (sharers == 0 && total != taken)) {
        faults_add(faults, plan->book->count.origin.place,
                   "count is the book's total, and its chapters need %s%" G_GUINT64_FORMAT
                   " mazes; change it, or leave it out",
                   sharers > 0 ? "at least " : "", taken + sharers);
        return;
    }
    uint32_t left = total - (uint32_t)taken;
    for (uint32_t i = 0; sharers > 0; i++) {
        if (!has_own_count(&plan->chapters[i])) {
            plan->chapters[i].count = (left + sharers - 1) / sharers;
            left -= plan->chapters[i].count;
            sharers--;
        }
    }
}

/* Gives each sharing chapter about that many mazes, in whole pages. */
static void give_each(Plan *plan, uint32_t mazes)
{
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        PlannedChapter *chapter = &plan->chapters[i];
        if (!has_own_count(chapter)) {
            chapter->count = MAX(mazes / page_worth(chapter), 1) * page_worth(chapter);
        }
    }
}

static bool fits_pages(Planning *planning)
{
    Plan *plan = planning->plan;
    return lay_out(planning, 0, NULL) && count_pages(plan) <= plan->book->pages.value;
}

/* Offers each chapter a page more, or the two that also fill a gap before the next opening. */
static void top_up(Planning *planning)
{
    Plan *plan = planning->plan;
    enum { MOST_TRIALS = 200 };
    uint32_t trials = 0;
    for (uint32_t refusals = 0; refusals < plan->chapter_count && trials < MOST_TRIALS; trials++) {
        PlannedChapter *chapter = &plan->chapters[trials % plan->chapter_count];
        uint32_t more = has_own_count(chapter) ? 0 : page_worth(chapter);
        chapter->count += more;
        refusals = more > 0 && fits_pages(planning) ? 0 : refusals + 1;
        chapter->count -= refusals > 0 ? more : 0;
    }
}

/* Judges by the book as it is laid out now, which spares a search through dozens of full books. */
static bool needs_too_many_mazes(const Plan *plan)
{
    enum { FAIR_SAMPLE = 1000 };
    uint64_t shared = 0;
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        shared += has_own_count(&plan->chapters[i]) ? 0 : plan->chapters[i].count;
    }
    return shared >= FAIR_SAMPLE &&
           shared * plan->book->pages.value > (uint64_t)MOST_MAZES * count_pages(plan);
}

static void fill_pages(Planning *planning, GError **faults)
{
    Plan *plan = planning->plan;
    const Place *place = plan->book->pages.origin.place;
    uint32_t wanted = plan->book->pages.value;
    if (count_pages(plan) > wanted || (count_sharers(plan) == 0 && count_pages(plan) < wanted)) {
        faults_add(faults, place, "the chapters and their key make %s%u pages; change pages, or %s",
                   count_sharers(plan) > 0 ? "at least " : "", count_pages(plan),
                   count_pages(plan) > wanted ? "take mazes out"
                                              : "leave count out of the chapters that may grow");
        return;
    }
    uint32_t low = 1;
    uint32_t high = 2;
    for (give_each(plan, high); count_sharers(plan) > 0 && fits_pages(planning);
         give_each(plan, high)) {
        if (needs_too_many_mazes(plan)) {
            faults_add(faults, place,
                       "%u pages would pass the limit of 100,000 mazes in a book; lower pages, "
                       "or make several books",
                       wanted);
            return;
        }
        low = high;
        high *= 2;
    }
    while (low + 1 < high) {
        uint32_t middle = (low + high) / 2;
        give_each(plan, middle);
        *(fits_pages(planning) ? &low : &high) = middle;
    }
    /* What stopped the growth must have been the page count, not a limit or a misfit. */
    give_each(plan, high);
    if (lay_out(planning, 0, faults)) {
        give_each(plan, low);
        top_up(planning);
        lay_out(planning, wanted, faults);
    }
}

/* Lays the book out with more and more mazes in its last chapter, until it is long enough. */
static uint32_t count_missing_mazes(Planning *planning, uint32_t pages)
{
    Plan *plan = planning->plan;
    uint32_t added = 0;
    do {
        plan->chapters[plan->chapter_count - 1].count++;
        added++;
    } while (lay_out(planning, 0, NULL) && count_pages(plan) < pages);
    return added;
}

static void check_length(Planning *planning, GError **faults)
{
    Plan *plan = planning->plan;
    const Settings *book = plan->book;
    const Printer *printer = plan->main.format.printer;
    uint32_t pages = count_pages(plan);
    PageLimits limits = printer_page_limits(printer, book);
    const Place *place = (IS_GIVEN(book->pages) ? book->pages.origin : book->printer.origin).place;
    if (pages < limits.fewest && IS_GIVEN(book->pages)) {
        faults_add(faults, place, "%s needs %u pages%s and this book has %u; set pages = %u",
                   printer->name, limits.fewest, limits.kind, pages, limits.fewest);
    } else if (pages < limits.fewest) {
        uint32_t missing = count_missing_mazes(planning, limits.fewest);
        faults_add(faults, place, "%s needs %u pages%s and this book has %u; add %u maze%s%s",
                   printer->name, limits.fewest, limits.kind, pages, missing,
                   missing == 1 ? "" : "s", plan->chapter_count > 1 ? " to the last chapter" : "");
    } else if (printer->is_shop && pages > limits.most) {
        faults_add(faults, place,
                   "%s binds at most %u pages of this size%s and this book has %u; take mazes out, "
                   "or put more on a page",
                   printer->name, limits.most, limits.kind, pages);
    }
}

bool counts_plan(Planning *planning, GError **error)
{
    Plan *plan = planning->plan;
    const Settings *book = plan->book;
    GError *faults = NULL;
    for (uint32_t i = 0; i < plan->chapter_count; i++) {
        PlannedChapter *chapter = &plan->chapters[i];
        chapter->count =
            has_own_count(chapter) ? chapter->settings->count.value : page_worth(chapter);
    }
    if (book->count.value > 0) {
        share_total(plan, &faults);
    }
    if (book->booklet.value && book->pages.value % 4 != 0) {
        faults_add(&faults, book->pages.origin.place,
                   "a booklet has 4 pages on each sheet; set pages = %u",
                   book->pages.value / 4 * 4 + 4);
    }
    if (faults == NULL && lay_out(planning, 0, &faults) && book->pages.value > 0) {
        fill_pages(planning, &faults);
    }
    if (faults == NULL && !planning->is_cancelled) {
        check_length(planning, &faults);
    }
    if (planning->is_cancelled) {
        g_clear_error(&faults);
        return fail_as_cancelled(error);
    }
    return faults_report(&faults, error);
}
