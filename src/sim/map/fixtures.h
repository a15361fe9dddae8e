/* The parts of a level that act: doors, push-walls, teleporters, and noise between them. */
#pragma once

#include "cinderhold/sim/world.h"

/* doors.c */
void doors_tic(World *world);
void door_open(World *world, const Door *door);
void doors_open_tagged(World *world, int32_t tag);

/* The thing has died or been taken. If it was the last with its target, those doors open. */
void doors_note_gone(World *world, Thing *thing);

static inline bool door_is_plain(const Door *door)
{
    return door->key == KEY_NONE && door->tag == 0;
}

/* pushwalls.c */
void pushwalls_tic(World *world);
bool pushwall_push(World *world, const PushWall *wall, Face toward);

/* Enters the wall in the grid's cells, or takes it out of them. */
void pushwall_mark(Grid *grid, const PushWall *wall, bool present);

/* teleport.c */

/* The slow half of teleport_if_entered(). */
bool teleport_if_crossed(World *world, Thing *thing, Vec2 from);

/* Call after a living body has moved from `from`. Returns whether it was sent elsewhere. */
static inline bool teleport_if_entered(World *world, Thing *thing, Vec2 from)
{
    return !thing->filed.in_the_open && teleport_if_crossed(world, thing, from);
}

/* Kills whatever can be killed under the box. */
void telefrag(World *world, Box box, Thing *arrival);
void teleport_fog(World *world, Vec2 position);

/* noise.c */
void noise_init(World *world);
void noise_free(World *world);
void noise_make(World *world, const Thing *body);

/* The player last heard where the thing stands, or NONE. */
int32_t noise_heard_by(const World *world, const Thing *thing);

/* regions.c */

/* Numbers each run of side-by-side cells that have the same class, in reading order, and returns
 * how many there are. `cells` holds classes on entry and numbers on return; NONE stays NONE. */
int32_t regions_number(int32_t *cells, int32_t width, int32_t height);

/* world.c */
void world_finish(World *world, Outcome outcome);

static inline CellIndex world_cell_of(const World *world, Vec2 position)
{
    return fixed_floor(position.y) * world->grid.width + fixed_floor(position.x);
}

static inline const CellStyle *world_style_at(const World *world, Vec2 position)
{
    return &world->level->styles[world->level->cells[world_cell_of(world, position)]];
}
