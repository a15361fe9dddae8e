#include "things/motion.h"

#include "cinderhold/sim/body.h"
#include "map/fixtures.h"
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

/* On one axis the point of contact is exact, with no rounding to creep through. */
static Sweep advance(World *world, Thing *thing, Fixed length, Axis axis)
{
    const Sweep sweep = body_sweep(world, thing, on_axis(length, axis));
    const Fixed free = fixed_scale(length, sweep.reached.numerator, sweep.reached.denominator);
    thing_move(world, thing, vec2_add(thing->position, on_axis(free, axis)));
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
    if (int_abs(shift) >= CORNER_SLIP || steering_away ||
        !body_clear_of_walls(&world->grid,
                             box_around(vec2_add(thing->position, beyond), thing->radius))) {
        return false;
    }
    const Fixed step = int_clamp(shift, -int_abs(speed), int_abs(speed));
    return advance(world, thing, step, across).obstacle == OBSTACLE_NONE;
}

static void slide_axis(World *world, Thing *thing, Axis axis, bool slips)
{
    const Fixed speed = component(thing->velocity, axis);
    const Sweep sweep = advance(world, thing, speed, axis);
    if (sweep.obstacle == OBSTACLE_NONE ||
        (slips && sweep.obstacle != OBSTACLE_THING && slip_past(world, thing, sweep.box, axis))) {
        return;
    }
    thing->velocity = vec2_sub(thing->velocity, on_axis(speed, axis));
}

void motion_slide(World *world, Thing *thing, bool driven)
{
    const Vec2 from = thing->position;
    const Vec2 velocity = {int_clamp(thing->velocity.x, -SPEED_MAX, SPEED_MAX),
                           int_clamp(thing->velocity.y, -SPEED_MAX, SPEED_MAX)};
    thing->velocity = velocity;
    if (body_way_is_clear(world, thing, velocity) ||
        body_sweep(world, thing, velocity).obstacle == OBSTACLE_NONE) {
        thing_move(world, thing, vec2_add(from, velocity));
    } else {
        const Axis major = int_abs(velocity.x) >= int_abs(velocity.y) ? AXIS_X : AXIS_Y;
        slide_axis(world, thing, major, driven);
        slide_axis(world, thing, other_axis(major), false);
    }
    teleport_if_entered(world, thing, from);

    const bool slow =
        int_abs(thing->velocity.x) < STOP_SPEED && int_abs(thing->velocity.y) < STOP_SPEED;
    thing->velocity = vec2_scale(thing->velocity, slow && !driven ? 0 : FRICTION_32NDS, 32);
}

void motion_push(Thing *thing, Vec2 impulse)
{
    /* Far above any speed that is used, and far below overflow. */
    const Fixed limit = 1024 * FIXED_UNIT;
    thing->velocity = (Vec2){int_clamp(thing->velocity.x + impulse.x, -limit, limit),
                             int_clamp(thing->velocity.y + impulse.y, -limit, limit)};
}
