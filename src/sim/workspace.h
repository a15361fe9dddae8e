/* Data that is derived from the world or only lives during a tic. None of it is hashed or saved. */
#pragma once

#include "paths.h"

struct Workspace {
    void *slot_memory;   /* that Things.slots lies in */
    int32_t *population; /* how many of each actor exist */
    bool finale;         /* monsters telefrag on this level */
    Thing **gathered;    /* see things_gather() */
    uint16_t *near;      /* see things_near() */
    size_t near_capacity;
    Paths paths;
};
