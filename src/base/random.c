#include "cinderhold/base/random.h"

/* SplitMix64, without the last shift, which hardly touches the half that is used. */
uint32_t random_next(Random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return (uint32_t)(mixed >> 32);
}

int32_t random_below(Random *random, int32_t count)
{
    return (int32_t)((uint64_t)random_next(random) * (uint32_t)count >> 32);
}

int32_t random_roll(Random *random)
{
    return (int32_t)(random_next(random) >> 24);
}

int32_t random_spread(Random *random, int32_t limit)
{
    const int64_t first = random_roll(random);
    const int64_t second = random_roll(random);
    return (int32_t)((first - second) * limit / 255);
}
