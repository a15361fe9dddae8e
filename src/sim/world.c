/* One tic: the players in turn, then every thing by rising id, then triggers and all that moves in
 * the map. */
#include "combat/combat.h"
#include "events.h"
#include "map/fixtures.h"
#include "monsters/monsters.h"
#include "players/players.h"
#include "things/gravity.h"
#include "things/motion.h"
#include "things/state_table.h"
#include "things/things.h"

enum { ITEM_RETURN_TICS = 30 * TICS_PER_SECOND, OLD_BODY_TICS = 30 * TICS_PER_SECOND };

void world_finish(World *world, Outcome outcome)
{
    if (world->outcome == OUTCOME_PLAYING) {
        world->outcome = outcome;
        event_emit(world, EVENT_EXIT, NULL)->amount = outcome == OUTCOME_SECRET_EXIT;
        sound_from(world, world_body(world, 0), SOUND_EXIT);
    }
}

static void move(World *world, Thing *thing)
{
    if (thing->flags & THING_FLYING) {
        projectile_fly(world, thing);
    } else if (thing->flags & THING_CHARGING) {
        monster_fly_charge(world, thing);
    } else if (thing->flags & THING_LEAPING) {
        monster_fly_leap(world, thing);
    } else if (!vec2_is_zero(thing->velocity) && thing->player == NONE) {
        motion_slide(world, thing, false);
    }
}

static void rest(World *world, Thing *corpse)
{
    if (corpse->flags & (THING_SOLID | THING_SIGNALS)) {
        damage_unblock(world, corpse);
    }
    if (thing_actor(world, corpse)->player == 0) {
        monster_respawn_tic(world, corpse);
    } else if (corpse->player == NONE && ++corpse->timer >= OLD_BODY_TICS) {
        thing_remove(world, corpse);
    }
}

static void note_place(Thing *thing)
{
    thing->previous_position = thing->position;
    thing->previous_z = thing->z;
}

/* TICS_FOREVER, taken as unsigned, never comes. */
static bool is_due(const World *world, const Thing *thing)
{
    return (thing->flags & THING_ENTERING) || (uint32_t)thing->frame_ends <= (uint32_t)world->tic;
}

static void thing_tic(World *world, Thing *thing)
{
    move(world, thing);
    if (is_due(world, thing)) {
        thing_run_frames(world, thing);
    }
    if ((thing->flags & THING_AIRBORNE) && thing->player == NONE) {
        thing_fall(world, thing);
    }
    if (thing->flags & THING_LEAPING) {
        monster_land_leap(world, thing);
    }
    if (thing->flags & (THING_THROWN | THING_BURNING)) {
        thrown_tic(world, thing);
    }
    if (thing->flags & (THING_SHOOTABLE | THING_PICKUP | THING_REMOVED)) {
        return;
    }
    const ActorDef *def = thing_actor(world, thing);
    if (def->rise != 0) {
        const Fixed floor = grid_floor_at(&world->grid, thing->position);
        thing->z = int_clamp(thing->z + def->rise, int_min(thing->z, floor),
                             int_max(thing->z, floor + WALL_HEIGHT_MAX * FIXED_UNIT));
    }
    if (thing->flags & THING_HIDDEN) {
        if (++thing->timer >= ITEM_RETURN_TICS) {
            thing_set_flags(world, thing, thing_flags_for(def));
        }
    } else if (thing->frame_ends == TICS_FOREVER && (def->flags & ACTOR_SHOOTABLE)) {
        rest(world, thing);
    }
}

/* Most things in most tics are alive or waiting to be taken, at rest, and between two frames. */
static bool has_nothing_to_do(const Thing *thing, int32_t tic)
{
    const uint32_t busy = THING_ENTERING | THING_FLYING | THING_CHARGING | THING_AIRBORNE |
                          THING_LEAPING | THING_THROWN | THING_BURNING;
    return (uint32_t)thing->frame_ends > (uint32_t)tic &&
           ((thing->flags & busy) | (uint32_t)(thing->velocity.x | thing->velocity.y)) == 0 &&
           (thing->flags & (THING_SHOOTABLE | THING_PICKUP));
}

static void things_tic(World *world)
{
    Thing *slots = world->things.slots;
    const int32_t *order = world->things.order;
    const int32_t tic = world->tic;
    /* The count grows as things are spawned, and those have their turn in this tic too. */
    for (int32_t i = 0; i < world->things.count; i++) {
        Thing *thing = &slots[order[i]];
        if (thing->player == NONE) {
            note_place(thing);
        }
        if (!has_nothing_to_do(thing, tic) && !(thing->flags & THING_REMOVED)) {
            thing_tic(world, thing);
        }
    }
}

void world_tic(World *world, const TicCommand *commands)
{
    world->event_count = 0;
    if (world->outcome != OUTCOME_PLAYING) {
        return;
    }
    world->tic++;
    for (int32_t i = 0; i < world->grid.changing_count; i++) {
        const CellIndex cell = world->grid.changing[i];
        world->grid.previous_openings[cell] = world->grid.openings[cell];
    }
    for (int32_t i = 0; i < world->setup.player_count; i++) {
        note_place(player_body(world, &world->players[i]));
        player_tic(world, &world->players[i], commands[i]);
    }
    things_tic(world);
    moving_floors_tic(world);
    triggers_tic(world);
    doors_tic(world);
    pushwalls_tic(world);
    lifts_tic(world);
    movers_tic(world);
    things_sweep(world);
}

void world_wake_all(World *world)
{
    for (int32_t i = 0; i < world->things.count; i++) {
        Thing *thing = &world->things.slots[world->things.order[i]];
        if (actor_is_hostile(thing_actor(world, thing)) && thing_alive(thing) &&
            thing_enter(world, thing, ENTRY_WAKE)) {
            thing->target = world->players[0].body;
        }
    }
    /* A monster whose target dies goes back to sleep, unless it has heard the player. */
    for (int32_t i = 0; i < world->noise.area_count; i++) {
        world->noise.areas[i].heard = 0;
    }
}
