#include "base/pipeline.h"

#include <pthread.h>
#include <stdbool.h>

typedef struct {
    void *item;
    bool ready;
} Slot;

/* POSIX locks rather than GLib's, whose inner workings ThreadSanitizer cannot see. */
struct Pipeline {
    PipelineJob job;
    pthread_mutex_t lock;
    pthread_cond_t item_ready, room_made;
    Slot *slots; /* A ring of job.lead. */
    uint32_t started, taken, worker_count;
    pthread_t *workers;
};

static bool has_room(const Pipeline *pipeline)
{
    return pipeline->started < MIN(pipeline->job.count, pipeline->taken + pipeline->job.lead);
}

/* Call with the lock held. */
static void make_next(Pipeline *pipeline)
{
    uint32_t index = pipeline->started++;
    pthread_mutex_unlock(&pipeline->lock);
    void *item = pipeline->job.make(index, pipeline->job.context);
    pthread_mutex_lock(&pipeline->lock);
    pipeline->slots[index % pipeline->job.lead] = (Slot){item, true};
    pthread_cond_signal(&pipeline->item_ready);
}

static void *work(void *data)
{
    Pipeline *pipeline = data;
    pthread_mutex_lock(&pipeline->lock);
    while (pipeline->started < pipeline->job.count) {
        if (has_room(pipeline)) {
            make_next(pipeline);
        } else {
            pthread_cond_wait(&pipeline->room_made, &pipeline->lock);
        }
    }
    pthread_mutex_unlock(&pipeline->lock);
    return NULL;
}

Pipeline *pipeline_new(PipelineJob job)
{
    Pipeline *pipeline = g_new0(Pipeline, 1);
    pipeline->job = job;
    pipeline->slots = g_new0(Slot, job.lead);
    pipeline->workers = g_new(pthread_t, job.threads);
    pthread_mutex_init(&pipeline->lock, NULL);
    pthread_cond_init(&pipeline->item_ready, NULL);
    pthread_cond_init(&pipeline->room_made, NULL);
    /* The taker counts as a thread, and does the share of any that the system refuses. */
    while (pipeline->worker_count + 1 < MIN(job.threads, job.count + 1) &&
           pthread_create(&pipeline->workers[pipeline->worker_count], NULL, work, pipeline) == 0) {
        pipeline->worker_count++;
    }
    return pipeline;
}

void *pipeline_take(Pipeline *pipeline)
{
    pthread_mutex_lock(&pipeline->lock);
    Slot *slot = &pipeline->slots[pipeline->taken % pipeline->job.lead];
    while (!slot->ready) {
        if (has_room(pipeline)) {
            make_next(pipeline);
        } else {
            pthread_cond_wait(&pipeline->item_ready, &pipeline->lock);
        }
    }
    void *item = slot->item;
    *slot = (Slot){NULL, false};
    pipeline->taken++;
    pthread_cond_broadcast(&pipeline->room_made);
    pthread_mutex_unlock(&pipeline->lock);
    return item;
}

void pipeline_free(Pipeline *pipeline)
{
    pthread_mutex_lock(&pipeline->lock);
    pipeline->job.count = 0;
    pthread_cond_broadcast(&pipeline->room_made);
    pthread_mutex_unlock(&pipeline->lock);
    for (uint32_t i = 0; i < pipeline->worker_count; i++) {
        pthread_join(pipeline->workers[i], NULL);
    }
    for (uint32_t i = 0; pipeline->job.discard != NULL && i < pipeline->job.lead; i++) {
        g_clear_pointer(&pipeline->slots[i].item, pipeline->job.discard);
    }
    pthread_cond_destroy(&pipeline->room_made);
    pthread_cond_destroy(&pipeline->item_ready);
    pthread_mutex_destroy(&pipeline->lock);
    g_free(pipeline->workers);
    g_free(pipeline->slots);
    g_free(pipeline);
}
