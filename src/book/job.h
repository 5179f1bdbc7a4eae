#pragma once

/* What every command on a whole book starts with: its plan, its mazes, its fonts and pictures. */

#include "output/file_set.h"
#include "output/progress.h"
#include "plan/shelf.h"
#include "render/studio.h"

typedef struct {
    const MazebookRequest *request;
    Plan *plan;
    Shelf *shelf; /* These two are NULL until it is prepared. */
    Studio *studio;
    GAsyncQueue *spares; /* Studios for other threads. */
} Job;

/* Reads and checks the settings, and plans the book. */
Job *job_new(const MazebookRequest *request, GError **error);

/* Makes the mazes, and checks texts and pictures. It is the first `share` of the request's work. */
bool job_prepare(Job *job, double share, GError **error);

void job_free(Job *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

/* Lends a studio to the calling thread. */
Studio *job_borrow_studio(const Job *job, GError **error);
void job_return_studio(const Job *job, Studio *studio);

/* A set of files that spares the config's inputs. */
FileSet *file_set_for(const Config *config);
