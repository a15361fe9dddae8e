#include "events.h"
#include "map/fixtures.h"
#include "things/gravity.h"
#include "things/things.h"

/* A taller pile of bodies than this sends a lift back. */
enum { PILE_MAX = 4 };

void lift_set_floors(Grid *grid, const Lift *lift)
{
    for (int32_t i = 0; i < lift->cell_count; i++) {
        const CellIndex cell = grid->lift_cells[lift->first_cell + i];
        const Fixed rest = level_opening(grid->level, cell % grid->width, cell / grid->width).floor;
        grid->openings[cell].floor = lift_floor(lift, rest, lift->lowered);
    }
}

static Box box_of(const Lift *lift)
{
    return (Box){box_of_cell(lift->bounds.x0, lift->bounds.y0).min,
                 box_of_cell(lift->bounds.x1, lift->bounds.y1).max};
}

static void set_motion(World *world, Lift *lift, LiftMotion motion)
{
    const Vec2 centre = box_centre(box_of(lift));
    const bool moves = motion == LIFT_LOWERING || motion == LIFT_RISING;
    lift->motion = motion;
    lift->wait_tics = motion == LIFT_WAITING ? LIFT_WAIT_TICS : 0;
    if (moves) {
        event_emit_at(world, EVENT_LIFT, centre)->amount = motion == LIFT_LOWERING;
    }
    sound_at(world, centre, moves ? SOUND_LIFT_START : SOUND_LIFT_STOP);
}

bool lift_call(World *world, const Lift *lift)
{
    if (lift->motion == LIFT_LOWERING || lift->motion == LIFT_WAITING || lift->travel == 0) {
        return false;
    }
    set_motion(world, &world->grid.lifts[lift - world->grid.lifts], LIFT_LOWERING);
    return true;
}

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

static bool squeezes(World *world, ThingList near)
{
    for (int32_t i = 0; i < near.count; i++) {
        Thing *thing = near.items[i];
        if (is_carried(world, thing) && can_be_squeezed(world, thing)) {
            const Fixed rest = resting_height(world, thing);
            if (rest > thing->z && !push_up(world, thing, rest, 1, false)) {
                return true;
            }
        }
    }
    return false;
}

/* False, with nothing moved, if that would squeeze a body. */
static bool move_to(World *world, Lift *lift, Fixed lowered)
{
    /* The halves of cut cells round it may be part of it. */
    const ThingList near = things_gather(world, box_grown(box_of(lift), FIXED_CELL), 0);
    lift->lowered = lowered;
    lift_set_floors(&world->grid, lift);
    if (lowered < lift->previous_lowered && squeezes(world, near)) {
        lift->lowered = lift->previous_lowered;
        lift_set_floors(&world->grid, lift);
        return false;
    }
    for (int32_t i = 0; i < near.count; i++) {
        Thing *thing = near.items[i];
        const Fixed rest = is_carried(world, thing) ? resting_height(world, thing) : thing->z;
        if (rest > thing->z && can_be_squeezed(world, thing)) {
            push_up(world, thing, rest, 1, true);
        } else if (int_abs(thing->z - rest) <= LIFT_SPEED && !(thing->flags & THING_AIRBORNE)) {
            thing_sink_to(world, thing, rest);
        }
    }
    return true;
}

static void lift_tic(World *world, Lift *lift)
{
    lift->previous_lowered = lift->lowered;
    switch (lift->motion) {
    case LIFT_LOWERING:
        move_to(world, lift, int_min(lift->lowered + LIFT_SPEED, lift->travel));
        if (lift->lowered == lift->travel) {
            set_motion(world, lift, LIFT_WAITING);
        }
        break;
    case LIFT_WAITING:
        if (--lift->wait_tics <= 0) {
            set_motion(world, lift, LIFT_RISING);
        }
        break;
    case LIFT_RISING:
        if (!move_to(world, lift, int_max(lift->lowered - LIFT_SPEED, 0))) {
            set_motion(world, lift, LIFT_LOWERING);
        } else if (lift->lowered == 0) {
            set_motion(world, lift, LIFT_RESTING);
        }
        break;
    case LIFT_RESTING:
        break;
    }
}

void lifts_tic(World *world)
{
    for (int32_t i = 0; i < world->grid.lift_count; i++) {
        lift_tic(world, &world->grid.lifts[i]);
    }
}
