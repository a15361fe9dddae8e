#include "platform/clock.h"

#include <SDL.h>

#include "cinderhold/sim/tables.h"

#define WHOLE_TIC (100 * NS_PER_SECOND)

int64_t clock_read_ns(void)
{
    uint64_t count = SDL_GetPerformanceCounter();
    uint64_t rate = SDL_GetPerformanceFrequency();
    return (int64_t)(count / rate * NS_PER_SECOND + count % rate * NS_PER_SECOND / rate);
}

int64_t clock_frame_ns(int64_t elapsed_ns)
{
    if (elapsed_ns > CLOCK_STALL_NS) {
        return NS_PER_SECOND / TICS_PER_SECOND;
    }
    return elapsed_ns > 0 ? elapsed_ns : 0;
}

int32_t clock_advance(Clock *clock, int64_t frame_ns, int32_t speed_percent)
{
    clock->owed += frame_ns * TICS_PER_SECOND * speed_percent;
    int32_t tics = (int32_t)(clock->owed / WHOLE_TIC);
    clock->owed %= WHOLE_TIC;
    return tics;
}

float clock_between(const Clock *clock)
{
    return (float)clock->owed / (float)WHOLE_TIC;
}

int64_t clock_next_frame(int64_t due_ns, int64_t now_ns, int32_t frames_per_second)
{
    int64_t next = due_ns + NS_PER_SECOND / frames_per_second;
    return next > now_ns ? next : now_ns;
}
