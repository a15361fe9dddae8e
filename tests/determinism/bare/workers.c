/* Stands in for render/fast/workers.c where there is no SDL: the caller does every job. */
#include "fast/workers.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"

Workers *workers_create(int32_t count)
{
    (void)count;
    return memory_alloc(1, 1);
}

void workers_free(Workers *workers)
{
    free(workers);
}

int32_t workers_count(const Workers *workers)
{
    (void)workers;
    return 1;
}

void workers_wake(Workers *workers)
{
    (void)workers;
}

void workers_run(Workers *workers, Job *job, void *context, int32_t count)
{
    (void)workers;
    for (int32_t i = 0; i < count; i++) {
        job(context, i, 0);
    }
}
