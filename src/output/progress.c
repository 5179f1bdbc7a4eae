#include "output/progress.h"

enum { MOST_THREADS = 64 };

bool progress_report(Progress progress, uint32_t done, uint32_t total, GError **error)
{
    const MazebookRequest *request = progress.request;
    double share = progress.from + (progress.to - progress.from) * done / total;
    if (request->on_progress == NULL || request->on_progress(share, request->closure)) {
        return true;
    }
    g_set_error_literal(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_CANCELLED,
                        "stopped; no file was changed");
    return false;
}

uint32_t progress_threads(Progress progress)
{
    unsigned wanted = progress.request->threads;
    return MIN(wanted > 0 ? wanted : g_get_num_processors(), MOST_THREADS);
}
