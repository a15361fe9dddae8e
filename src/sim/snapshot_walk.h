/* What the parts of the snapshot share. */
#pragma once

#include "cinderhold/sim/snapshot.h"

/* Bounds that keep the arithmetic of a loaded world from overflowing. Play stays within them. */
enum {
    COUNT_MAX = 1 << 30,
    AMOUNT_MAX = 1 << 28,
    VELOCITY_MAX = 1024 * FIXED_UNIT,
    HEIGHT_MAX = 1 << 25,
    LEVEL_Z_MAX = HEIGHT_UNITS_MAX * FIXED_UNIT
};

/* One walk over the fields serves three ends. It takes each field's value and returns the value to
 * keep, so hashing and writing can run on copies and leave the world untouched. */
typedef struct {
    Reader *in;
    Buffer *out;
    uint64_t hash;
    bool invalid;
} Walk;

static inline uint64_t field(Walk *walk, uint64_t value, size_t size)
{
    if (walk->in != NULL) {
        return reader_number(walk->in, size);
    }
    if (walk->out != NULL) {
        buffer_append_number(walk->out, value, size);
    }
    walk->hash = (walk->hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    walk->hash ^= walk->hash >> 32;
    return value;
}

static inline uint32_t bits(Walk *walk, uint32_t value)
{
    return (uint32_t)field(walk, value, 4);
}

static inline int32_t number(Walk *walk, int32_t value, int32_t low, int32_t high)
{
    const int32_t found = (int32_t)bits(walk, (uint32_t)value);
    if (found < low || found > high) {
        walk->invalid = true;
        return low;
    }
    return found;
}

static inline bool flag(Walk *walk, bool value)
{
    return field(walk, value, 1) != 0;
}

/* Walks a copy of each part of the map that changes, and when loading, stores it in `into`. */
void walk_map(Walk *walk, const World *world, World *into);
