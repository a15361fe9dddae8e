#include "things/gravity.h"

#include "map/fixtures.h"
#include "things/footing.h"
#include "things/things.h"

enum { FLOAT_SPEED = 4 * FIXED_UNIT };

Fixed thing_floor(const World *world, const Thing *thing)
{
    return thing_actor(world, thing)->flags & ACTOR_SHOOTABLE
               ? footing_opening(&world->grid, body_of(world, thing)).floor
               : grid_floor_at(&world->grid, thing->position);
}

void thing_find_floor(World *world, Thing *thing)
{
    if ((thing_actor(world, thing)->flags & ACTOR_HANG) || !world_has_height(world)) {
        return;
    }
    const Fixed floor = thing_floor(world, thing);
    thing->z = int_max(thing->z, floor);
    /* With no branch, which on rough ground would be hard to guess. */
    const uint32_t falls = thing_floats(world, thing) ? 0U : THING_AIRBORNE;
    thing->flags |= falls * (thing->z > floor);
}

void thing_place(World *world, Thing *thing, Body body)
{
    if (world_has_height(world) && !(thing_actor(world, thing)->flags & ACTOR_HANG)) {
        thing->z = body.z;
        thing->climb = 0;
    }
    thing_jump(world, thing, body.position);
}

void thing_raise_to(World *world, Thing *thing, Fixed z)
{
    const ActorDef *def = thing_actor(world, thing);
    if (z > thing->z && (def->flags & ACTOR_SHOOTABLE) && world_has_height(world)) {
        const Fixed ceiling = body_opening(&world->grid, body_of(world, thing)).ceiling;
        z = int_max(int_min(z, ceiling - def->body_height), thing->z);
    }
    thing->z = z;
    if (def->flags & (ACTOR_SHOOTABLE | ACTOR_PICKUP)) {
        thing_find_floor(world, thing);
    }
    thing->previous_z = thing->z;
}

void thing_float_by(Thing *thing, Fixed rise)
{
    thing->climb = rise;
    thing->flags |= rise != 0 ? THING_AIRBORNE : 0U;
}

/* The heights that its feet can reach before it meets a floor, a ceiling or another body. */
static HeightRange free_travel(const World *world, const Thing *thing, Fixed floor)
{
    const Body body = body_of(world, thing);
    HeightRange free = {floor, footing_opening(&world->grid, body).ceiling - body.height};
    const ThingList near =
        thing->flags & THING_SOLID ? bodies_in_way(world, thing, (Vec2){0}) : (ThingList){0};
    for (int32_t i = 0; i < near.count; i++) {
        if (!(near.items[i]->flags & THING_SOLID) ||
            !box_overlaps(body_box(body), thing_box(near.items[i]))) {
            continue;
        }
        const HeightRange other = thing_blocking_heights(world, near.items[i]);
        if (other.top <= body.z) {
            free.bottom = int_max(free.bottom, other.top);
        } else if (other.bottom >= body.z + body.height) {
            free.top = int_min(free.top, other.bottom - body.height);
        }
    }
    return (HeightRange){free.bottom, int_max(free.top, body.z)};
}

Fixed thing_support(const World *world, const Thing *thing)
{
    return free_travel(world, thing, thing_floor(world, thing)).bottom;
}

void thing_sink_to(World *world, Thing *thing, Fixed floor)
{
    thing->z = floor < thing->z ? free_travel(world, thing, floor).bottom : floor;
    thing->flags |= thing->z > floor ? THING_AIRBORNE : 0U;
}

static void drift(Thing *thing, HeightRange free)
{
    const bool charging = thing->flags & THING_CHARGING;
    const Fixed wanted =
        charging ? thing->climb : int_clamp(thing->climb, -FLOAT_SPEED, FLOAT_SPEED);
    const Fixed before = thing->z;
    thing->z = int_clamp(before + wanted, free.bottom, free.top);
    thing->climb = thing->z - before != wanted ? 0 : thing->climb - (charging ? 0 : wanted);
    thing->flags &= thing->climb == 0 ? ~(uint32_t)THING_AIRBORNE : ~0U;
}

Fixed thing_fall(World *world, Thing *thing)
{
    const Fixed floor = thing_floor(world, thing);
    const HeightRange free = free_travel(world, thing, floor);
    const Fixed before = thing->z;
    Fixed landing = 0;
    if (thing_floats(world, thing)) {
        drift(thing, free);
    } else {
        thing->climb -= GRAVITY;
        thing->z = int_clamp(before + thing->climb, free.bottom, free.top);
        thing->climb = thing->z == free.top ? int_min(thing->climb, 0) : thing->climb;
        if (thing->z == free.bottom) {
            landing = before > thing->z ? -thing->climb : 0;
            thing->climb = 0;
            /* On another body it stays airborne, as that may move from under it. */
            thing->flags &= thing->z == floor ? ~(uint32_t)THING_AIRBORNE : ~0U;
        }
    }
    teleport_if_entered(world, thing, thing->position, before);
    return landing;
}
