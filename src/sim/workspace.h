/* Data that is derived from the world or only lives during a tic. None of it is hashed or saved. */
#pragma once

#include "paths.h"

struct Workspace {
    int32_t *population;                  /* how many of each actor exist */
    bool finale;                          /* monsters telefrag on this level */
    Thing **gathered;                     /* see things_gather() */
    uint64_t gatherings, *last_gathering; /* how many there were, and the last to meet each slot */
    Paths paths;
};
