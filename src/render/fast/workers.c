#include "fast/workers.h"

#include <SDL_mutex.h>
#include <SDL_thread.h>
#include <SDL_timer.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/render/renderer.h"

enum {
    /* How long a thread watches for something before it gives up its processor. */
    PATIENCE_MICROSECONDS = 300,
    STACK_BYTES = 1 << 20,
};

typedef struct {
    Workers *workers;
    int32_t number;
    SDL_Thread *thread;
} Worker;

struct Workers {
    Worker members[RENDERER_THREADS_MAX];
    int32_t count;
    SDL_sem *alarm;    /* posted once for each sleeper that is wanted */
    SDL_sem *finished; /* posted when a worker finishes the last job of a run */
    atomic_int sleepers;
    atomic_bool closing;

    /* Only changed while no job is unfinished, and only read with a job in hand. */
    Job *job;
    void *context;
    int32_t job_count;
    atomic_int unclaimed, unfinished;
};

/* Returns whether this thread finished the run. */
static bool take_jobs(Workers *workers, int32_t thread)
{
    int left = atomic_load(&workers->unclaimed);
    while (left > 0) {
        if (atomic_compare_exchange_weak(&workers->unclaimed, &left, left - 1)) {
            workers->job(workers->context, workers->job_count - left, thread);
            if (atomic_fetch_sub(&workers->unfinished, 1) == 1) {
                return true;
            }
            left = atomic_load(&workers->unclaimed);
        }
    }
    return false;
}

static uint64_t end_of_patience(void)
{
    return SDL_GetPerformanceCounter() +
           SDL_GetPerformanceFrequency() * PATIENCE_MICROSECONDS / 1000000;
}

static int work(void *data)
{
    const Worker *self = data;
    Workers *workers = self->workers;
    while (!atomic_load(&workers->closing)) {
        uint64_t give_up = end_of_patience();
        while (SDL_GetPerformanceCounter() < give_up) {
            if (atomic_load(&workers->unclaimed) > 0) {
                if (take_jobs(workers, self->number)) {
                    SDL_SemPost(workers->finished);
                }
                give_up = end_of_patience();
            }
        }
        atomic_fetch_add(&workers->sleepers, 1);
        SDL_SemWait(workers->alarm);
    }
    return 0;
}

Workers *workers_create(int32_t count)
{
    Workers *workers = memory_alloc(1, sizeof *workers);
    workers->alarm = SDL_CreateSemaphore(0);
    workers->finished = SDL_CreateSemaphore(0);
    workers->count = 1;
    while (workers->count < count && workers->alarm != NULL && workers->finished != NULL) {
        Worker *worker = &workers->members[workers->count];
        *worker = (Worker){workers, workers->count, NULL};
        worker->thread = SDL_CreateThreadWithStackSize(work, "render", STACK_BYTES, worker);
        if (worker->thread == NULL) {
            break;
        }
        workers->count++;
    }
    return workers;
}

void workers_free(Workers *workers)
{
    atomic_store(&workers->closing, true);
    for (int32_t i = 1; i < workers->count; i++) {
        SDL_SemPost(workers->alarm);
    }
    for (int32_t i = 1; i < workers->count; i++) {
        SDL_WaitThread(workers->members[i].thread, NULL);
    }
    SDL_DestroySemaphore(workers->alarm);
    SDL_DestroySemaphore(workers->finished);
    free(workers);
}

int32_t workers_count(const Workers *workers)
{
    return workers->count;
}

void workers_wake(Workers *workers)
{
    for (int count = atomic_exchange(&workers->sleepers, 0); count > 0; count--) {
        SDL_SemPost(workers->alarm);
    }
}

void workers_run(Workers *workers, Job *job, void *context, int32_t count)
{
    workers->job = job;
    workers->context = context;
    workers->job_count = count;
    atomic_store(&workers->unfinished, count);
    atomic_store(&workers->unclaimed, count);
    workers_wake(workers);
    if (take_jobs(workers, 0)) {
        return;
    }
    const uint64_t give_up = end_of_patience();
    while (SDL_SemTryWait(workers->finished) != 0) {
        if (SDL_GetPerformanceCounter() > give_up) {
            SDL_SemWait(workers->finished);
            return;
        }
    }
}
