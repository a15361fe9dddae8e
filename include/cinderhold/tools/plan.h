/* A map drawn from above, with its things, a route, and what went wrong where. */
#pragma once

#include "cinderhold/nav/pathfinder.h"
#include "cinderhold/ui/skin.h"

typedef struct {
    Vec2 position;
    int32_t damage;
    bool fatal;
} Wound;

/* All but the world and the caption may be null. */
typedef struct {
    const World *world; /* as the level begins */
    const char *caption;
    const Route *route;
    const Diagnostics *faults; /* those that name a cell or a thing are numbered on the map */
    const Wound *wounds;
    int32_t wound_count;
} Plan;

/* The skin gives the font. Release the picture with image_free(). */
Image plan_draw(const Plan *plan, Skin *skin);
