#pragma once

/* The open book, on which every command for a whole book works. */

#include "base/progress.h"
#include "engine/store/maze_store.h"
#include "media/assets.h"
#include "media/shapes.h"
#include "plan/plan.h"

struct MazebookBook {
    MazebookRequest request; /* With copies of all that it points to. */
    char *text;              /* NULL stands for the request's file, or for no config. */
    char *drawn_seed;        /* A random seed is drawn once, and lasts through every change. */

    /* These outlast changes to the text. */
    Shapes *shapes;
    MazeCache *cache;

    /* These are NULL from a change until they are needed. */
    Plan *plan;
    MazeStore *store;
    Assets *assets;
    GAsyncQueue *spare_assets; /* For other threads. */
};

/* Reads nothing yet. */
MazebookBook *book_new(const MazebookRequest *request);

/* Call when the text or a file may have changed. */
void book_forget_plan(MazebookBook *book);

Progress book_progress(const MazebookBook *book, GCancellable *cancellable);

/* Reads and checks the settings, and plans the book, unless that is done. */
bool book_plan(MazebookBook *book, Progress progress, GError **error);

/* For a planned book: makes a run of its mazes, and meanwhile loads and checks its assets. */
bool book_prepare(MazebookBook *book, MazeRun run, Progress progress, GError **error);

static inline MazeRun book_all_mazes(const MazebookBook *book)
{
    return (MazeRun){0, book->plan->maze_count};
}

/* As many threads as may each hold an image of so many pixels, and the book's pictures. */
uint32_t book_threads_for_pixels(const MazebookBook *book, double pixels, Progress progress);

/* Lends assets to the calling thread. */
Assets *book_borrow_assets(const MazebookBook *book, GError **error);
void book_return_assets(const MazebookBook *book, Assets *assets);
