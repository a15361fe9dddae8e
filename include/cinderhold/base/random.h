/* A small seeded generator that gives the same numbers on every platform.
 * Draw one number per statement: compilers evaluate arguments in different orders. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state; /* any value is a good seed */
} Random;

uint32_t random_next(Random *random);

/* From 0 to `count` - 1. `count` is at least 1. */
int32_t random_below(Random *random, int32_t count);

/* From 0 to 255. */
int32_t random_roll(Random *random);

/* From -`limit` to `limit`, clustered near zero: the difference of two rolls. */
int32_t random_spread(Random *random, int32_t limit);
