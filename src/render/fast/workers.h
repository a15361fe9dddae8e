/* Threads that share out numbered jobs with the thread that asks. */
#pragma once

#include <stdint.h>

#include "cinderhold/base/attributes.h"

typedef struct Workers Workers;

/* `thread` is 0 for the caller's own, and below workers_count(). */
typedef void Job(void *context, int32_t index, int32_t thread);

/* `count` includes the caller. There may be fewer, if the system refuses. */
NEVER_NULL Workers *workers_create(int32_t count);
void workers_free(Workers *workers);
int32_t workers_count(const Workers *workers);

/* Waking takes a while, so say when jobs are coming. They sleep again soon after the last. */
void workers_wake(Workers *workers);

/* Returns when the jobs from 0 to `count` - 1 are done. It never waits for a thread to wake. */
void workers_run(Workers *workers, Job *job, void *context, int32_t count);
