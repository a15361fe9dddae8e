#include "things/motion.h"

#include "map/fixtures.h"
#include "things/gravity.h"
#include "things/things.h"

enum {
    STOP_SPEED = FIXED_UNIT / 16,
    /* Half a player's width: whoever has their centre in a doorway gets through it. */
    CORNER_SLIP = 16 * FIXED_UNIT,
};

typedef enum { AXIS_X, AXIS_Y } Axis;

static Axis other_axis(Axis axis)
{
    return axis == AXIS_X ? AXIS_Y : AXIS_X;
}

static Fixed component(Vec2 v, Axis axis)
{
    return axis == AXIS_X ? v.x : v.y;
}

static Vec2 on_axis(Fixed length, Axis axis)
{
    return axis == AXIS_X ? (Vec2){length, 0} : (Vec2){0, length};
}

static void move_by(World *world, Thing *thing, Vec2 move)
{
    thing_move(world, thing, vec2_add(thing->position, move));
    thing_follow_floor(world, thing, move);
}

Vec2 motion_free_part(const World *world, const Thing *thing, Vec2 move, const Sweep *sweep)
{
    const Vec2 free = vec2_scale(move, sweep->reached.numerator, sweep->reached.denominator);
    const bool clear = sweep->obstacle == OBSTACLE_NONE ||
                       body_sweep(world, thing, free).obstacle == OBSTACLE_NONE;
    return clear ? free : (Vec2){0};
}

/* On one axis the point of contact is exact, with no rounding to creep through. */
static Sweep advance(World *world, Thing *thing, Fixed length, Axis axis)
{
    const Sweep sweep = body_sweep(world, thing, on_axis(length, axis));
    const Fixed free = fixed_scale(length, sweep.reached.numerator, sweep.reached.denominator);
    move_by(world, thing, on_axis(free, axis));
    return sweep;
}

/* A body that has only clipped a corner is moved aside, and keeps its speed. */
static bool slip_past(World *world, Thing *thing, Box corner, Axis axis)
{
    const Axis across = other_axis(axis);
    const Box body = thing_box(thing);
    const Fixed back = component(corner.min, across) - component(body.max, across);
    const Fixed forth = component(corner.max, across) - component(body.min, across);
    const Fixed shift = -back < forth ? back : forth;
    const Fixed speed = component(thing->velocity, axis);
    const Fixed drift = component(thing->velocity, across);
    const bool steering_away =
        int_sign(drift) == -int_sign(shift) && 2 * int_abs(drift) > int_abs(speed);
    const Vec2 beyond =
        vec2_add(on_axis(shift, across), on_axis(int_sign(speed) * FIXED_UNIT, axis));
    Body past = body_of(world, thing);
    past.position = vec2_add(past.position, beyond);
    if (int_abs(shift) >= CORNER_SLIP || steering_away || !body_has_room(&world->grid, past) ||
        body_opening(&world->grid, past).floor < past.z - STEP_HEIGHT) {
        return false;
    }
    const Fixed step = int_clamp(shift, -int_abs(speed), int_abs(speed));
    return advance(world, thing, step, across).obstacle == OBSTACLE_NONE;
}

/* Its two components are equally long, so it runs exactly along the slant and never into it. */
static Vec2 along_slant(Vec2 move, Vec2 slant)
{
    const Vec2 tangent = {slant.y, -slant.x};
    return vec2_scale(tangent, vec2_dot(move, tangent), 2);
}

/* Returns what is left of the move, turned as the velocity is. */
static Vec2 deflect(Thing *thing, Vec2 left, Vec2 slant)
{
    thing->velocity = along_slant(thing->velocity, slant);
    return along_slant(left, slant);
}

/* False when a slant has turned it, which ends its move. */
static bool slide_axis(World *world, Thing *thing, Vec2 move, Axis axis, bool slips)
{
    const Vec2 from = thing->position;
    const Sweep sweep = advance(world, thing, component(move, axis), axis);
    if (sweep.slant.x != 0) {
        const Vec2 rest =
            vec2_sub(on_axis(component(move, axis), axis), vec2_sub(thing->position, from));
        const Vec2 left = along_slant(rest, sweep.slant);
        if (body_sweep(world, thing, left).obstacle == OBSTACLE_NONE) {
            move_by(world, thing, deflect(thing, rest, sweep.slant));
            return false;
        }
    } else if (sweep.obstacle == OBSTACLE_NONE || (slips && sweep.obstacle != OBSTACLE_THING &&
                                                   slip_past(world, thing, sweep.box, axis))) {
        return true;
    }
    thing->velocity = vec2_sub(thing->velocity, on_axis(component(thing->velocity, axis), axis));
    return true;
}

static void slide(World *world, Thing *thing, bool driven)
{
    Vec2 move = thing->velocity;
    Sweep sweep = body_sweep(world, thing, move);
    if (sweep.slant.x != 0) {
        const Vec2 free = motion_free_part(world, thing, move, &sweep);
        move_by(world, thing, free);
        move = deflect(thing, vec2_sub(move, free), sweep.slant);
        sweep = body_sweep(world, thing, move);
    }
    const Axis major = int_abs(move.x) >= int_abs(move.y) ? AXIS_X : AXIS_Y;
    if (sweep.obstacle == OBSTACLE_NONE) {
        move_by(world, thing, move);
    } else if (slide_axis(world, thing, move, major, driven)) {
        slide_axis(world, thing, move, other_axis(major), false);
    }
}

void motion_slide(World *world, Thing *thing, bool driven)
{
    const Vec2 from = thing->position;
    const Fixed from_z = thing->z;
    thing->velocity = (Vec2){int_clamp(thing->velocity.x, -SPEED_MAX, SPEED_MAX),
                             int_clamp(thing->velocity.y, -SPEED_MAX, SPEED_MAX)};
    if (!body_way_is_clear(world, thing, thing->velocity)) {
        slide(world, thing, driven);
    } else if (thing_stays_in_the_open(thing, thing->velocity)) {
        thing_move(world, thing, vec2_add(from, thing->velocity));
    } else {
        move_by(world, thing, thing->velocity);
    }
    teleport_if_entered(world, thing, from, from_z);

    const bool slow =
        int_abs(thing->velocity.x) < STOP_SPEED && int_abs(thing->velocity.y) < STOP_SPEED;
    thing->velocity = vec2_scale(thing->velocity, slow && !driven ? 0 : FRICTION_32NDS, 32);
}

void motion_carry(World *world, Thing *thing, Vec2 move)
{
    const Vec2 from = thing->position;
    const Fixed from_z = thing->z;
    const Vec2 velocity = thing->velocity;
    thing->velocity = move;
    slide(world, thing, false);
    thing->velocity = velocity;
    teleport_if_entered(world, thing, from, from_z);
}

void motion_push(Thing *thing, Vec2 impulse)
{
    /* Far above any speed that is used, and far below overflow. */
    const Fixed limit = 1024 * FIXED_UNIT;
    thing->velocity = (Vec2){int_clamp(thing->velocity.x + impulse.x, -limit, limit),
                             int_clamp(thing->velocity.y + impulse.y, -limit, limit)};
}
