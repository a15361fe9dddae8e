#include <SDL_timer.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/tools/bench.h"

enum { MEMSET_ROUNDS = 31 };

double bench_now_ms(void)
{
    return (double)SDL_GetPerformanceCounter() * 1000 / (double)SDL_GetPerformanceFrequency();
}

void timings_add(Timings *timings, double ms)
{
    timings->ms = memory_reserve(timings->ms, &timings->capacity, timings->count + 1, sizeof ms);
    timings->ms[timings->count++] = ms;
}

double timings_mean(const Timings *timings)
{
    double sum = 0;
    for (size_t i = 0; i < timings->count; i++) {
        sum += timings->ms[i];
    }
    return timings->count > 0 ? sum / (double)timings->count : 0;
}

static int ascending(const void *a, const void *b)
{
    const double one = *(const double *)a;
    const double other = *(const double *)b;
    return (one > other) - (one < other);
}

double timings_percentile(Timings *timings, int32_t percent)
{
    if (timings->count == 0) {
        return 0;
    }
    qsort(timings->ms, timings->count, sizeof *timings->ms, ascending);
    return timings->ms[(timings->count * (size_t)int_clamp(percent, 1, 100) + 99) / 100 - 1];
}

void timings_free(Timings *timings)
{
    free(timings->ms);
    *timings = (Timings){0};
}

double bench_memset_ms(int32_t width, int32_t height)
{
    Image image = image_create(width, height);
    Timings timings = {0};
    for (int round = 0; round < MEMSET_ROUNDS; round++) {
        const double start = bench_now_ms();
        memset(image.pixels, round, (size_t)width * (size_t)height * sizeof *image.pixels);
        timings_add(&timings, bench_now_ms() - start);
    }
    const double median = timings_percentile(&timings, 50);
    timings_free(&timings);
    image_free(&image);
    return median;
}

Timings bench_simulation(World *world, int32_t tics)
{
    const TicCommand idle[PLAYERS_MAX] = {{0}};
    Timings timings = {0};
    world_wake_all(world);
    for (int32_t tic = 0; tic < tics && world->outcome == OUTCOME_PLAYING; tic++) {
        const double start = bench_now_ms();
        world_tic(world, idle);
        timings_add(&timings, bench_now_ms() - start);
    }
    return timings;
}
