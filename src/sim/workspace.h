/* Data that is derived from the world or only lives during a tic. None of it is hashed or saved. */
#pragma once

#include "monsters/paths.h"

struct Workspace {
    int32_t *population;   /* how many of each actor exist */
    bool finale;           /* monsters telefrag on this level */
    Thing **gathered;      /* see things_gather() */
    Thing **near;          /* see bodies_in_way() */
    struct Orders *orders; /* by group; see triggers.c */
    FrameId weapon_jump;   /* where the running action of a weapon has sent it, or NONE */
    Paths paths;
};
