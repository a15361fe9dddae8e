/* Who signals whom, as lines on the map: from each sender of a signal to a junction among them, and
 * from there to all that the signal acts on, through any further signals that its triggers send. */
#pragma once

#include "cinderhold/sim/world.h"

typedef struct {
    Tag signal;
    Vec2 from, to;
    Verb verb;    /* what is done at `to`; VERB_SEND for the way from a sender to the junction */
    bool follows; /* it is one of a tag's group, and the wire to the group's middle leads */
} Wire;

/* The wires of one signal follow one another. Release `wires` with free(). */
typedef struct {
    Wire *wires;
    int32_t count;
    size_t capacity;
} Wiring;

enum { WIRES_MAX = 4096 };

/* Of the level as it was written, on the world's skill. Changes of light are left out. */
Wiring wiring_trace(const World *world);
