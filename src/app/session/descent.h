/* A run of the Descent, as a session holds it. */
#pragma once

#include "cinderhold/base/buffer.h"
#include "cinderhold/sim/world.h"

/* Zeroed, the session is no run. */
typedef struct {
    uint64_t seed;
    int32_t depth;
    int32_t score;        /* of the earlier levels */
    int32_t rewinds_used; /* on this level; the world cannot count them, as it is itself rewound */
    bool has_ended;
} Descent;

static inline bool descent_is_on(const Descent *descent)
{
    return descent->depth > 0;
}

/* The word `today`, or what descent_seed_of() takes. */
uint64_t descent_read_seed(const char *words);

int32_t descent_score(const Descent *descent, const World *world);
int32_t descent_hourglasses(const Descent *descent, const World *world);

/* Whether it is a run in which nobody is alive. */
bool descent_is_lost(const Descent *descent, const World *world);

/* The run on its next level, and the setup for that. */
Descent descent_go_down(const Descent *descent, const World *world, WorldSetup *setup);

/* For a save's notes. Where there is no run, they have nothing. */
void descent_write(const Descent *descent, Buffer *out);
Descent descent_read(Reader *reader);
