#include "things/things.h"

#include <stdlib.h>

#include "cinderhold/base/aligned.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/sim/hitscan.h"
#include "events.h"
#include "things/gravity.h"
#include "things/state_table.h"
#include "workspace.h"

_Static_assert(sizeof(Thing) == 128, "slots are lined up with the cache");

/* The pools are as large as the limit allows, so a result never depends on their size. Pages that
 * are not touched cost nothing. */
void things_init(World *world)
{
    Things *things = &world->things;
    things->slots = aligned_create(LEVEL_THINGS_MAX, sizeof(Thing));
    things->order = memory_alloc(LEVEL_THINGS_MAX, sizeof(int32_t));
    things->free_slots = memory_alloc(LEVEL_THINGS_MAX, sizeof(int32_t));
    filing_init(world);
    world->work->gathered = memory_alloc(LEVEL_THINGS_MAX, sizeof(void *));
    world->work->near = memory_alloc(LEVEL_THINGS_MAX, sizeof(void *));
    world->work->population = memory_alloc((size_t)world->tables->actor_count, sizeof(int32_t));
}

void things_free(World *world)
{
    aligned_free(world->things.slots);
    free(world->things.order);
    free(world->things.free_slots);
    filing_free(world);
    free(world->work->gathered);
    free(world->work->near);
    free(world->work->population);
}

static Vec2 within_grid(const Grid *grid, Vec2 position)
{
    return (Vec2){int_clamp(position.x, 0, grid->width * FIXED_CELL - 1),
                  int_clamp(position.y, 0, grid->height * FIXED_CELL - 1)};
}

void thing_move(World *world, Thing *thing, Vec2 position)
{
    const Vec2 before = thing->position;
    thing->position = within_grid(&world->grid, position);
    filing_note_move(world, thing, before);
}

void thing_jump(World *world, Thing *thing, Vec2 position)
{
    thing_move(world, thing, position);
    thing->previous_position = thing->position;
    thing->previous_z = thing->z;
}

Thing *things_insert(World *world, const Thing *thing)
{
    Things *things = &world->things;
    const int32_t slot =
        things->free_count > 0 ? things->free_slots[--things->free_count] : things->slots_touched++;
    things->order[things->count++] = slot;
    Thing *placed = &things->slots[slot];
    *placed = *thing;
    placed->radius = thing_actor(world, thing)->radius;
    placed->position = placed->previous_position = within_grid(&world->grid, thing->position);
    placed->previous_z = placed->z;
    filing_enter(world, placed);
    world->work->population[thing->actor]++;
    return placed;
}

void thing_set_flags(World *world, Thing *thing, uint32_t flags)
{
    thing->flags = flags;
    filing_note_flags(&world->things, thing);
}

/* An actor that breeds would otherwise pile up in one place until a tic took minutes. */
static bool is_piled_up(const World *world, Vec2 position)
{
    enum { PILE_MAX = 1024 };
    const Box cell = shot_catchment(fixed_floor(position.x), fixed_floor(position.y));
    int32_t count = 0;
    for (ThingQuery near = thing_query_begin(world, cell);
         count < PILE_MAX && thing_query_next(&near);) {
        count++;
    }
    return count == PILE_MAX;
}

static bool has_room(const World *world, Vec2 position)
{
    return world->things.count < LEVEL_THINGS_MAX && world->things.last_id < UINT32_MAX &&
           (world->tic == 0 || !is_piled_up(world, within_grid(&world->grid, position)));
}

static Fixed resting_height(const Grid *grid, const ActorDef *def, Vec2 position)
{
    if (def->flags & ACTOR_HANG) {
        return grid_ground_at(grid, position).opening.ceiling - def->height;
    }
    return def->flags & ACTOR_SHOOTABLE
               ? body_standing(grid, position, def->radius, def->body_height).z
               : grid_floor_at(grid, position);
}

Thing *thing_spawn(World *world, ActorId actor, Vec2 position, Angle angle)
{
    return thing_spawn_at(world, actor, position, AT_REST, angle);
}

Thing *thing_spawn_at(World *world, ActorId actor, Vec2 position, Fixed z, Angle angle)
{
    Things *things = &world->things;
    if (actor == NONE || !has_room(world, position)) {
        return NULL;
    }
    const ActorDef *def = &world->tables->actors[actor];
    const Thing fresh = {
        .position = position,
        .flags = thing_flags_for(def),
        .id = ++things->last_id,
        .z = resting_height(&world->grid, def, within_grid(&world->grid, position)),
        .actor = actor,
        .frame = def->entries[ENTRY_IDLE],
        .angle = angle,
        .health = def->health,
        .direction = DIRECTION_NONE,
        .reaction_steps = (int16_t)(world_is_fast(world) ? 0 : def->reaction_steps),
        .placement = NONE,
        .player = NONE,
    };
    Thing *thing = things_insert(world, &fresh);
    if (z != AT_REST) {
        thing_raise_to(world, thing, z);
    }
    thing_set_frame(world, thing, thing->frame);
    event_emit(world, EVENT_SPAWN, thing);
    return thing;
}

Thing *thing_spawn_placed(World *world, ActorId actor, int32_t placement)
{
    const Placement *placed = &world->level->things[placement];
    const ActorDef *def = &world->tables->actors[actor];
    const Fixed rest =
        resting_height(&world->grid, def, within_grid(&world->grid, placed->position));
    const bool lifted = placed->z_units != 0 && !(def->flags & ACTOR_HANG);
    Thing *thing =
        thing_spawn_at(world, actor, placed->position,
                       lifted ? rest + placed->z_units * FIXED_UNIT : AT_REST, placed->angle);
    if (thing != NULL) {
        thing->placement = placement;
        thing->flags |= placed->ambush ? THING_AMBUSH : 0U;
        thing->flags &= def->flags & ACTOR_SHOOTABLE ? ~0U : ~(uint32_t)THING_AIRBORNE;
    }
    return thing;
}

void thing_remove(World *world, Thing *thing)
{
    if (!(thing->flags & THING_REMOVED)) {
        filing_withdraw(&world->things, thing);
        thing->flags = THING_REMOVED;
        world->work->population[thing->actor]--;
        const ThingId oldest = world->things.oldest_removed;
        world->things.oldest_removed = oldest != 0 && oldest < thing->id ? oldest : thing->id;
    }
}

/* The place in the order of the first thing whose id is at least this. */
static int32_t first_from(const World *world, ThingId id)
{
    int32_t low = 0;
    int32_t high = world->things.count;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (world_thing_at(world, middle)->id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void things_sweep(World *world)
{
    Things *things = &world->things;
    if (things->oldest_removed == 0) {
        return;
    }
    int32_t kept = first_from(world, things->oldest_removed);
    for (int32_t i = kept; i < things->count; i++) {
        const int32_t slot = things->order[i];
        if (things->slots[slot].flags & THING_REMOVED) {
            things->free_slots[things->free_count++] = slot;
        } else {
            things->order[kept++] = slot;
        }
    }
    things->count = kept;
    things->oldest_removed = 0;
}

const Thing *world_find_thing(const World *world, ThingId id)
{
    const int32_t index = first_from(world, id);
    const Thing *thing = index < world->things.count ? world_thing_at(world, index) : NULL;
    return thing != NULL && thing->id == id && !(thing->flags & THING_REMOVED) ? thing : NULL;
}

bool thing_shimmers(const World *world, const Thing *thing)
{
    return (thing_actor(world, thing)->flags & ACTOR_SHADOW) ||
           (thing->player != NONE && world->players[thing->player].powers[POWER_INVISIBILITY] > 0);
}
