/* Leaps across gaps and between ledges. Each is flown in advance, by the same rules, and only made
 * if it ends on safe ground. */
#include "combat/combat.h"
#include "map/fixtures.h"
#include "monsters/monsters.h"
#include "things/gravity.h"
#include "things/state_table.h"
#include "things/things.h"

enum {
    LEAP_MIN = 64 * FIXED_UNIT,
    LANDINGS_APART = 32 * FIXED_UNIT,
    LANDINGS_TRIED = 16,
    LEAP_TICS_MAX = 3 * TICS_PER_SECOND,
};

typedef struct {
    Vec2 velocity;
    Fixed climb;
} Leap;

/* It rises to `clearance` above the higher end. */
static Leap leap_between(Body from, Body to, Fixed clearance)
{
    const Fixed rise = int_max(to.z - from.z, 0) + clearance;
    const Fixed climb = (Fixed)int_sqrt(2 * (uint64_t)GRAVITY * (uint64_t)rise) + GRAVITY;
    int32_t tics = 0;
    for (Fixed z = from.z, speed = climb; speed > 0 || z > to.z; tics++) {
        speed -= GRAVITY;
        z += speed;
    }
    return (Leap){vec2_scale(vec2_sub(to.position, from.position), 1, int_max(tics - 1, 1)), climb};
}

/* While it rises, a ledge only holds it back until it is above. */
static bool waits_for_height(const Sweep *sweep, Fixed climb)
{
    return sweep->obstacle == OBSTACLE_LEDGE && climb > 0;
}

/* Moves the body to where it would come down. False if it would hit the map on the way. */
static bool fly(const Grid *grid, Body *body, Leap leap)
{
    for (int32_t tic = 0; tic < LEAP_TICS_MAX; tic++) {
        const Opening room = body_opening(grid, *body);
        const Fixed top = int_max(room.ceiling - body->height, body->z);
        leap.climb -= GRAVITY;
        body->z = int_clamp(body->z + leap.climb, room.floor, top);
        leap.climb = body->z == top ? int_min(leap.climb, 0) : leap.climb;
        if (body->z == room.floor) {
            return true;
        }
        const Sweep sweep = body_sweep_walls(grid, *body, leap.velocity);
        if (sweep.obstacle == OBSTACLE_NONE) {
            body->position = vec2_add(body->position, leap.velocity);
            body->z = int_max(body->z, body_opening(grid, *body).floor);
        } else if (!waits_for_height(&sweep, leap.climb)) {
            return false;
        }
    }
    return false;
}

/* Its centre is over harmless floor, which is no farther from its target's level than it was. */
static bool is_good_landing(const World *world, const Thing *self, const Thing *target, Body body)
{
    return body.z - grid_floor_at(&world->grid, body.position) <= STEP_HEIGHT &&
           body.z - self->z <= thing_actor(world, self)->leap_height &&
           int_abs(body.z - target->z) <= int_abs(self->z - target->z) + STEP_HEIGHT &&
           grid_style_at(&world->grid, body.position)->damage == 0 &&
           !vec2_shorter_than(vec2_sub(body.position, self->position), LEAP_MIN / 2) &&
           body_fits(world, body, self);
}

static bool plan_to(const World *world, const Thing *self, const Thing *target, Vec2 place,
                    Leap *leap)
{
    const Body from = body_of(world, self);
    if (trace_line(&world->grid, from.position, place, STOPS_BODIES).blocked) {
        return false;
    }
    const Body to = body_standing(&world->grid, place, from.radius, from.height);
    if (!is_good_landing(world, self, target, to)) {
        return false;
    }
    const Fixed usual = STEP_HEIGHT + vec2_length(vec2_sub(place, from.position)) / 8;
    const Fixed clearances[] = {usual, usual / 3, 2 * usual};
    for (size_t i = 0; i < COUNT_OF(clearances); i++) {
        Body body = from;
        *leap = leap_between(from, to, clearances[i]);
        if (vec2_longer_axis(leap->velocity) <= SPEED_MAX && fly(&world->grid, &body, *leap) &&
            is_good_landing(world, self, target, body)) {
            return true;
        }
    }
    return false;
}

/* As near to its target as it can get: straight at it, or failing that a little to one side. */
static bool plan(const World *world, const Thing *self, Leap *leap)
{
    static const Angle TURNS[] = {0, ANGLE_45 / 2, 0 - ANGLE_45 / 2};
    const Thing *target = world_thing(world, self->target);
    if (!thing_alive(target) || !thing_alive(self) || self->player != NONE ||
        !world_has_height(world) ||
        (self->flags & (THING_AIRBORNE | THING_THROWN | THING_CHARGING)) ||
        thing_floats(world, self)) {
        return false;
    }
    const Vec2 gap = vec2_sub(target->position, self->position);
    const Fixed length = vec2_length(gap);
    const Fixed touching = fixed_scale(self->radius + target->radius + 2 * FIXED_UNIT, length,
                                       int_max(vec2_longer_axis(gap), 1));
    const Fixed farthest = int_min(thing_actor(world, self)->leap_range, length - touching);
    const Fixed apart = int_max(LANDINGS_APART, farthest / LANDINGS_TRIED);
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        for (Fixed distance = farthest; distance >= LEAP_MIN; distance -= apart) {
            const Vec2 way = angle_vector(angle_of(gap) + TURNS[i], distance);
            if (plan_to(world, self, target, vec2_add(self->position, way), leap)) {
                return true;
            }
        }
    }
    return false;
}

bool monster_can_leap(const World *world, const Thing *self)
{
    Leap leap;
    return plan(world, self, &leap);
}

static void recover(World *world, Thing *self)
{
    if (!thing_enter(world, self, ENTRY_CRASH) && !thing_enter(world, self, ENTRY_CHASE)) {
        thing_enter(world, self, ENTRY_IDLE);
    }
}

void act_leap(World *world, Thing *self, const Action *action)
{
    Leap leap;
    if ((self->flags & THING_LEAPING) || !thing_alive(self)) {
        return;
    }
    if (plan(world, self, &leap)) {
        self->flags |= THING_LEAPING | THING_AIRBORNE;
        self->velocity = leap.velocity;
        self->climb = leap.climb;
        self->angle = angle_of(leap.velocity);
    } else if (action->state != NONE) {
        thing_set_frame(world, self, action->state);
    } else if (!thing_enter(world, self, ENTRY_CHASE)) {
        recover(world, self);
    }
}

void monster_fly_leap(World *world, Thing *self)
{
    const Sweep sweep = body_sweep(world, self, self->velocity);
    if (sweep.obstacle == OBSTACLE_NONE) {
        thing_move(world, self, vec2_add(self->position, self->velocity));
        thing_follow_floor(world, self, self->velocity);
    } else if (!waits_for_height(&sweep, self->climb)) {
        self->velocity = (Vec2){0};
    }
}

void monster_land_leap(World *world, Thing *self)
{
    if (self->climb != 0 || self->z > thing_support(world, self)) {
        return;
    }
    self->flags &= ~(uint32_t)THING_LEAPING;
    self->velocity = (Vec2){0};
    recover(world, self);
    Thing *target = thing_get(world, self->target);
    const Dice dice = thing_actor(world, self)->damage;
    if (dice.factor > 0 && thing_alive(target) && monster_can_reach(world, self, target)) {
        const int32_t damage = dice_roll(&world->random, dice);
        damage_deal(world, target, (Harm){damage, self, self->position});
    }
}
