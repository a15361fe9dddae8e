/* Keeping the index of things by place up to date. */
#pragma once

#include "broadphase/bucket_walk.h"

enum { OPEN_MOVE_MAX = 32 * FIXED_UNIT };

void filing_init(World *world);
void filing_free(World *world);

void filing_enter(World *world, Thing *thing);
void filing_withdraw(Things *things, const Thing *thing);
void filing_change_bin(World *world, Thing *thing);

/* Required when a thing becomes solid or shootable. When it ceases to be, this only saves time. */
void filing_note_flags(Things *things, const Thing *thing);

static inline void filing_draw_outline(Things *things, const Thing *thing)
{
    const Filing filed = thing->filed;
    Shelf *shelf = &things->shelves[filed.shelf];
    const Box box = thing_box(thing);
    shelf->left[filed.place] = (uint8_t)tier_steps(filed.tier, box.min.x);
    shelf->top[filed.place] = (uint8_t)tier_steps(filed.tier, box.min.y);
}

/* Call when a thing has moved from `before`. */
static inline void filing_note_move(World *world, Thing *thing, Vec2 before)
{
    const Fixed changed = (before.x ^ thing->position.x) | (before.y ^ thing->position.y);
    if (tier_bin(thing->filed.tier, changed) == 0) {
        filing_draw_outline(&world->things, thing);
    } else {
        filing_change_bin(world, thing);
    }
}

/* True only when the move cannot bring the thing to a wall or door. It asks nothing of the grid. */
static inline bool thing_stays_in_the_open(const Thing *thing, Vec2 move)
{
    return thing->filed.in_the_open && vec2_longer_axis(move) <= OPEN_MOVE_MAX;
}
