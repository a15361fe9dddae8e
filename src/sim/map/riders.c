/* The things between a floor and a ceiling that move. */
#include "combat/combat.h"
#include "events.h"
#include "map/fixtures.h"
#include "things/footing.h"
#include "things/gravity.h"
#include "things/things.h"

/* A taller pile of bodies than this is not lifted. */
enum { PILE_MAX = 4, CRUSH_PERIOD_TICS = 4 };

/* A dead player still looks out of the body. */
static bool can_be_squeezed(const World *world, const Thing *thing)
{
    return thing->player != NONE ||
           ((thing->flags & THING_SOLID) && (thing_actor(world, thing)->flags & ACTOR_SHOOTABLE));
}

/* Whether a body can be brought up to `z` with all that rests on it. With `for_real`, it is. */
static bool push_up(World *world, Thing *thing, Fixed z, int32_t pile, bool for_real)
{
    const Body body = body_of(world, thing);
    const Fixed head = z + body.height;
    bool fits = pile <= PILE_MAX && head <= body_opening(&world->grid, body).ceiling;
    for (ThingQuery near = thing_query_begin(world, body_box(body));
         fits && (thing->flags & THING_SOLID) && thing_query_next(&near);) {
        const Fixed bottom = thing_blocking_heights(world, near.thing).bottom;
        if ((near.thing->flags & THING_SOLID) && bottom >= body.z + body.height && bottom < head) {
            fits = push_up(world, thing_edit(world, near.thing), head, pile + 1, for_real);
        }
    }
    thing->z = for_real ? z : thing->z;
    return fits;
}

static bool is_carried(const World *world, const Thing *thing)
{
    return !(thing->flags & THING_FLYING) && !(thing_actor(world, thing)->flags & ACTOR_HANG);
}

/* A lamp that was placed above its floor keeps its distance. */
static Fixed resting_height(const World *world, const Thing *thing)
{
    const bool hovers =
        thing->placement != NONE && !(thing_actor(world, thing)->flags & ACTOR_SHOOTABLE);
    return thing_floor(world, thing) +
           (hovers ? world->level->things[thing->placement].z_units * FIXED_UNIT : 0);
}

/* The lowest ceiling over it that has come down in this tic. A body may already be too tall for any
 * other. */
static Fixed falling_ceiling(const World *world, const Thing *thing)
{
    const Grid *grid = &world->grid;
    Fixed lowest = INT32_MAX;
    for (Patch patch = patches_under(grid, thing_box(thing)); patch_next(&patch);) {
        const Ground ground = patch.ground;
        if (!ground.wall &&
            ground.opening.ceiling <
                grid->previous_openings[ground.source.y * grid->width + ground.source.x].ceiling) {
            lowest = int_min(lowest, ground.opening.ceiling);
        }
    }
    return lowest;
}

static bool is_squeezed(World *world, Thing *thing)
{
    if (!is_carried(world, thing) || !can_be_squeezed(world, thing)) {
        return false;
    }
    const Fixed rest = resting_height(world, thing);
    const Fixed height = thing_actor(world, thing)->body_height;
    const Fixed ceiling = falling_ceiling(world, thing);
    return rest > thing->z
               ? !push_up(world, thing, rest, 1, false)
               : ceiling < thing->z + height && thing_support(world, thing) + height > ceiling;
}

static void follow(World *world, Thing *thing)
{
    const ActorDef *def = thing_actor(world, thing);
    if (def->flags & ACTOR_HANG) {
        thing->z = grid_ground_at(&world->grid, thing->position).opening.ceiling - def->height;
    }
    if (!is_carried(world, thing)) {
        return;
    }
    const Fixed rest = resting_height(world, thing);
    if (rest > thing->z && can_be_squeezed(world, thing)) {
        push_up(world, thing, rest, 1, true);
    } else if (rest > thing->z ||
               (thing->z - rest <= SURFACE_STRIDE && !(thing->flags & THING_AIRBORNE) &&
                !thing_floats(world, thing))) {
        thing_sink_to(world, thing, rest);
    } else if (can_be_squeezed(world, thing)) {
        thing->z =
            int_max(int_min(thing->z, falling_ceiling(world, thing) - def->body_height), rest);
    }
}

/* The halves of cut cells round them may be copies of them. */
static ThingList gather_near(World *world, CellRange cells)
{
    return things_gather(world, box_grown(box_of_cells(cells), FIXED_CELL), 0);
}

bool riders_follow(World *world, CellRange cells, int32_t crush)
{
    const ThingList near = gather_near(world, cells);
    bool squeezed = false;
    for (int32_t i = 0; i < near.count; i++) {
        Thing *thing = near.items[i];
        if (is_squeezed(world, thing)) {
            squeezed = true;
            if (crush > 0 && world->tic % CRUSH_PERIOD_TICS == 0) {
                sound_from(world, thing, SOUND_CRUSH);
                damage_deal(world, thing, (Harm){crush, NULL, thing->position});
            }
        }
    }
    for (int32_t i = 0; i < near.count && !squeezed; i++) {
        follow(world, near.items[i]);
    }
    return !squeezed;
}

static bool is_over_restyled(const World *world, const Thing *thing)
{
    const Grid *grid = &world->grid;
    bool over = false;
    for (Patch patch = patches_under(grid, thing_box(thing)); patch_next(&patch);) {
        const Vec2 source = patch.ground.source;
        over |= grid_contains(grid, source.x, source.y) &&
                (grid->changes[source.y * grid->width + source.x] & CHANGES_STYLE);
    }
    return over;
}

void riders_resettle(World *world, CellRange cells)
{
    const Grid *grid = &world->grid;
    const ThingList near = gather_near(world, cells);
    for (int32_t i = 0; i < near.count; i++) {
        Thing *thing = near.items[i];
        if (!is_over_restyled(world, thing)) {
            continue;
        }
        const bool body = can_be_squeezed(world, thing);
        if (is_carried(world, thing) && (body || (thing->flags & THING_PICKUP))) {
            Body there = body_standing(grid, thing->position, body ? thing->radius : 1,
                                       thing_actor(world, thing)->body_height);
            there.z = int_max(there.z, thing->z);
            if (there.z != thing->z || !body_has_room(grid, there)) {
                thing_place(world, thing, body_find_room(world, there, thing));
            }
        }
        if (thing_actor(world, thing)->flags & (ACTOR_SHOOTABLE | ACTOR_HANG)) {
            follow(world, thing);
            thing_find_floor(world, thing);
        } else if (thing->placement != NONE || (thing->flags & THING_PICKUP)) {
            thing->z = resting_height(world, thing);
        }
    }
}
