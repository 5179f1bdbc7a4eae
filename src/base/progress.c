#include "base/progress.h"

#include "base/error.h"

enum { MOST_THREADS = 64 };

Progress progress_part(Progress progress, double from, double to)
{
    double span = progress.to - progress.from;
    return (Progress){progress.request, progress.cancellable, progress.from + span * from,
                      progress.from + span * to};
}

bool progress_report(Progress progress, uint32_t done, uint32_t total, GError **error)
{
    const MazebookRequest *request = progress.request;
    double share = progress.from + (progress.to - progress.from) * done / total;
    bool goes_on = !g_cancellable_is_cancelled(progress.cancellable) &&
                   (request->on_progress == NULL || request->on_progress(share, request->closure));
    return goes_on || fail_as_cancelled(error);
}

uint32_t progress_threads(Progress progress)
{
    unsigned wanted = progress.request->threads;
    return MIN(wanted > 0 ? wanted : g_get_num_processors(), MOST_THREADS);
}
