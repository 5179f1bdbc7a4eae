#include "book/book.h"

#include "base/error.h"
#include "book/checks.h"
#include "config/config_loader.h"
#include "pages/book_canvas.h"
#include "plan/misfit.h"
#include "plan/planner.h"

enum { MOST_MAZES_KEPT = 2 * MOST_MAZES, MOST_PIXELS_AT_ONCE = 200000000 };

MazebookBook *book_new(const MazebookRequest *request)
{
    MazebookBook book = {.request = *request, .shapes = shapes_new(), .cache = maze_cache_new()};
    MazebookSetting *settings = g_new(MazebookSetting, request->setting_count);
    for (size_t i = 0; i < request->setting_count; i++) {
        settings[i] = (MazebookSetting){g_strdup(request->settings[i].name),
                                        g_strdup(request->settings[i].value)};
    }
    book.request.settings = settings;
    book.request.config = g_strdup(request->config);
    return g_memdup2(&book, sizeof book);
}

void book_forget_plan(MazebookBook *book)
{
    g_clear_pointer(&book->spare_assets, g_async_queue_unref);
    g_clear_pointer(&book->assets, assets_free);
    g_clear_pointer(&book->store, maze_store_free);
    g_clear_pointer(&book->plan, plan_free);
}

void mazebook_book_free(MazebookBook *book)
{
    if (book == NULL) {
        return;
    }
    book_forget_plan(book);
    maze_cache_free(book->cache);
    shapes_free(book->shapes);
    for (size_t i = 0; i < book->request.setting_count; i++) {
        g_free((char *)book->request.settings[i].name);
        g_free((char *)book->request.settings[i].value);
    }
    g_free((MazebookSetting *)book->request.settings);
    g_free((char *)book->request.config);
    g_free(book->drawn_seed);
    g_free(book->text);
    g_free(book);
}

Progress book_progress(const MazebookBook *book, GCancellable *cancellable)
{
    return (Progress){&book->request, cancellable, 0, 1};
}

/* The cache knows a picture by its address, so the two go together. */
static void renew_cache_if_stale(MazebookBook *book)
{
    if (shapes_are_stale(book->shapes) || maze_cache_count(book->cache) > MOST_MAZES_KEPT) {
        maze_cache_free(book->cache);
        shapes_free(book->shapes);
        book->shapes = shapes_new();
        book->cache = maze_cache_new();
    }
}

bool book_plan(MazebookBook *book, Progress progress, GError **error)
{
    if (book->plan != NULL) {
        return true;
    }
    renew_cache_if_stale(book);
    g_autoptr(GError) faults = NULL;
    Config *config = config_load_despite_faults(
        (ConfigSource){&book->request, book->text, .drawn_seed = book->drawn_seed}, &faults);
    if (config != NULL && config->has_random_seed && book->drawn_seed == NULL) {
        book->drawn_seed = g_strdup(config->book.seed.value);
    }
    g_autoptr(GError) misfits = NULL;
    g_autoptr(Plan) plan =
        config != NULL ? plan_new(config, book->shapes, progress, &misfits) : NULL;
    if (g_error_matches(misfits, MAZEBOOK_ERROR, MAZEBOOK_ERROR_CANCELLED)) {
        return fail_as_cancelled(error);
    }
    if (misfits != NULL) {
        faults_add_from(&faults, NULL, misfits);
    }
    if (!faults_report(&faults, error) || plan == NULL) {
        return false;
    }
    book->store = maze_store_new(book->cache, plan->specs, plan->maze_count);
    book->spare_assets = g_async_queue_new_full((GDestroyNotify)assets_free);
    book->plan = g_steal_pointer(&plan);
    return true;
}

static bool load_assets(MazebookBook *book, GError **error)
{
    if (book->assets == NULL) {
        g_autoptr(Assets) assets = book_assets_new(book->plan->book, error);
        book->assets = assets != NULL && check_assets(book->plan, assets, error)
                           ? g_steal_pointer(&assets)
                           : NULL;
    }
    return book->assets != NULL;
}

bool book_prepare(MazebookBook *book, MazeRun run, Progress progress, GError **error)
{
    g_autoptr(MazeBatch) batch = maze_batch_start(book->store, run, progress);
    if (!load_assets(book, error)) {
        return false;
    }
    uint32_t failed = 0;
    BatchOutcome outcome = maze_batch_finish(batch, &failed);
    if (outcome == BATCH_CANCELLED) {
        fail_as_cancelled(error);
    } else if (outcome != BATCH_DONE) {
        (outcome == BATCH_NOT_FOUND ? misfit_report_not_found
                                    : misfit_report_repeat)(book->plan, failed, error);
    }
    return outcome == BATCH_DONE;
}

bool mazebook_book_check(MazebookBook *book, GCancellable *cancellable, GError **error)
{
    return book_plan(book, book_progress(book, cancellable), error) && load_assets(book, error);
}

uint32_t book_threads_for_pixels(const MazebookBook *book, double pixels, Progress progress)
{
    double affordable = MOST_PIXELS_AT_ONCE / (pixels + assets_count_pixels(book->assets));
    return (uint32_t)CLAMP(affordable, 1, maze_store_threads(book->store, progress));
}

Assets *book_borrow_assets(const MazebookBook *book, GError **error)
{
    Assets *assets = g_async_queue_try_pop(book->spare_assets);
    return assets != NULL ? assets : book_assets_new(book->plan->book, error);
}

void book_return_assets(const MazebookBook *book, Assets *assets)
{
    if (assets != NULL) {
        g_async_queue_push(book->spare_assets, assets);
    }
}
