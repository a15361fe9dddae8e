#include "combat/combat.h"
#include "events.h"
#include "map/fixtures.h"
#include "things/gravity.h"
#include "things/things.h"
#include "workspace.h"

enum { TELEFRAG_DAMAGE = 10000, FOG_AHEAD = 20 * FIXED_UNIT, FROZEN_TICS = 18 };

void teleport_fog(World *world, Vec2 position)
{
    thing_spawn(world, world->tables->teleport_fog, position, 0);
    sound_at(world, position, SOUND_TELEPORT);
}

void telefrag(World *world, Body body, Thing *arrival)
{
    const ThingList victims = things_gather(world, body_box(body), THING_SHOOTABLE);
    for (int32_t i = 0; i < victims.count; i++) {
        Thing *victim = victims.items[i];
        if (victim == arrival || heights_gap((HeightRange){body.z, body.z + body.height},
                                             thing_blocking_heights(world, victim)) >= 0) {
            continue;
        }
        damage_deal(world, victim, (Harm){TELEFRAG_DAMAGE, arrival, victim->position});
        /* Left solid while it dies, it would pin the arrival. */
        if (!thing_alive(victim)) {
            victim->flags &= ~(uint32_t)THING_SOLID;
        }
    }
}

static const Thing *find_destination(const World *world, int32_t tag)
{
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        if ((thing_actor(world, thing)->flags & ACTOR_TELEPORT_TARGET) &&
            thing->placement != NONE && world->level->things[thing->placement].tag == tag) {
            return thing;
        }
    }
    return NULL;
}

static bool teleport(World *world, Thing *thing, const Thing *destination)
{
    const Body arrival = body_standing(&world->grid, destination->position, thing->radius,
                                       thing_actor(world, thing)->body_height);
    Player *player = thing_player(world, thing);
    if (player == NULL && !(world->work->finale ? body_has_room(&world->grid, arrival)
                                                : body_fits(world, arrival, thing))) {
        return false;
    }
    const Vec2 origin = thing->position;
    const Fixed origin_z = thing->z;
    telefrag(world, arrival, thing);
    thing->velocity = (Vec2){0};
    thing->angle = destination->angle;
    thing_place(world, thing, body_find_room(world, arrival, thing));
    if (player != NULL) {
        player->frozen_tics = FROZEN_TICS;
        player->previous_velocity = thing->velocity;
    }
    Event *event = event_emit(world, EVENT_TELEPORT, thing);
    event->origin = origin;
    event->origin_z = origin_z;
    teleport_fog(world, origin);
    teleport_fog(world, vec2_add(thing->position, angle_vector(thing->angle, FOG_AHEAD)));
    return true;
}

bool teleport_if_crossed(World *world, Thing *thing, Vec2 from, Fixed from_z)
{
    if (world_cell_of(world, from) == world_cell_of(world, thing->position) && from_z == thing->z) {
        return false;
    }
    const CellStyle *style = grid_style_at(&world->grid, thing->position);
    if (style->kind != CELL_TELEPORT || !thing_alive(thing) ||
        !thing_is_on_its_cell(world, thing)) {
        return false;
    }
    const Thing *destination = find_destination(world, style->target);
    return destination != NULL && teleport(world, thing, destination);
}
