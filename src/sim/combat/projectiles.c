#include "combat/combat.h"
#include "events.h"
#include "map/fixtures.h"
#include "things/state_table.h"
#include "things/things.h"

/* How far ahead a player's projectile looks for something to be aimed at. */
enum { AIMING_RANGE = 4096 * FIXED_UNIT };

/* A lob comes down this far above its target's feet, so that one which misses lands close by. */
enum { LOB_HEIGHT = 12 * FIXED_UNIT };

enum { FALL_SPEED_MAX = 256 * FIXED_UNIT, ARC_HEIGHT_MAX = 4096 * FIXED_UNIT };

void thing_set_course(Thing *thing, Fixed speed, Slope slope)
{
    const Fixed level = fixed_scale(speed, SLOPE_ONE, vec2_length((Vec2){SLOPE_ONE, slope}));
    thing->velocity = angle_vector(thing->angle, level);
    thing->climb = slope_rise(slope, level);
}

static Fixed flight_speed(const World *world, const ActorDef *def)
{
    return world_is_fast(world) && def->fast_speed != 0 ? def->fast_speed : def->speed;
}

/* Its box meets walls and bodies, but only its centre meets floors and ceilings, so that it clears
 * any ledge that the shooter can see over. It stops short of those, so that its burst shows. */
Sweep projectile_sweep(const World *world, const Thing *projectile, bool meets_bodies)
{
    const Vec2 from = projectile->position;
    const Vec2 move = projectile->velocity;
    Sweep sweep = {.obstacle = OBSTACLE_NONE, .reached = {1, 1}};
    if (!meets_bodies) {
        sweep = body_sweep_walls(&world->grid, body_of(world, projectile), move);
    } else if (!body_way_is_clear(world, projectile, move)) {
        sweep = body_sweep(world, projectile, move);
    }
    if (!world_has_height(world)) {
        return sweep;
    }
    Trace trace = {sweep.obstacle != OBSTACLE_NONE, sweep.reached};
    const Line line = {from, vec2_add(from, move), thing_middle(world, projectile),
                       projectile->climb};
    trace_heights(&world->grid, line, &trace);
    if (trace.blocked &&
        (sweep.obstacle == OBSTACLE_NONE || fraction_less(trace.reached, sweep.reached))) {
        const Fixed length =
            int_max(int_max(vec2_longer_axis(move), int_abs(projectile->climb)), 1);
        const Fixed free = fixed_scale(length, trace.reached.numerator, trace.reached.denominator);
        sweep = (Sweep){OBSTACLE_LEDGE, {int_max(free - projectile->radius / 2 - 2, 0), length}};
    }
    return sweep;
}

static Vec2 contact_point(const Thing *mover, const Sweep *sweep, Fixed *z)
{
    const Fraction share = sweep->reached;
    *z = mover->z + fixed_scale(mover->climb, share.numerator, share.denominator);
    return vec2_add(mover->position,
                    vec2_scale(mover->velocity, share.numerator, share.denominator));
}

/* A projectile that passes through everything is aimed by whoever gives it a target. */
static Slope launch_slope(const World *world, const Thing *shooter, const Thing *probe)
{
    if (!world_has_height(world) || (thing_actor(world, probe)->flags & ACTOR_GHOST)) {
        return 0;
    }
    const Aim aim = aim_of(world, shooter, thing_middle(world, probe), probe->angle, AIMING_RANGE);
    return aim.leeway > 0 ? shot_cast(world, shooter, aim).slope : aim.slope;
}

static Thing probe_for(const World *world, const Thing *shooter, const Action *action, Angle angle)
{
    const ActorDef *def = &world->tables->actors[action->actor];
    const Fixed half = def->body_height / 2;
    return (Thing){.position = shooter->position,
                   .radius = def->radius,
                   .flags = THING_FLYING,
                   .z = world_has_height(world)
                            ? thing_in_the_air(world, shooter, shooter->z + action->height + half) -
                                  half
                            : action->height,
                   .actor = action->actor,
                   .angle = angle,
                   .owner = thing_ref(world, shooter)};
}

/* As far off as the target, but along its own angle, so that a fan of them lands in a curve. */
static bool lob_at(const World *world, Thing *projectile, const Thing *target)
{
    const Fixed distance = vec2_length(vec2_sub(target->position, projectile->position));
    return arc_aim(world, projectile, flight_speed(world, thing_actor(world, projectile)),
                   vec2_add(projectile->position, angle_vector(projectile->angle, distance)),
                   target->z + LOB_HEIGHT);
}

bool projectile_can_lob(const World *world, const Thing *shooter, const Action *action)
{
    const Thing *target = world_thing(world, shooter->target);
    Thing probe = probe_for(world, shooter, action, thing_bearing(shooter, target));
    return lob_at(world, &probe, target);
}

static Slope raised(Slope slope, Angle pitch)
{
    if (pitch == 0) {
        return slope;
    }
    const int32_t sum = angle_difference(angle_of((Vec2){SLOPE_ONE, -slope}), 0) / (1 << 16) +
                        angle_difference(pitch, 0) / (1 << 16);
    return slope_of_pitch(int_clamp(sum, -AIM_PITCH_MAX, AIM_PITCH_MAX));
}

Thing *projectile_launch(World *world, Thing *shooter, const Action *action, Angle angle)
{
    const ActorDef *def = &world->tables->actors[action->actor];
    const Thing *target = world_thing(world, shooter->target);
    const bool lobbed = def->gravity > 0 && target != NULL;
    Thing probe = probe_for(world, shooter, action, angle);
    if (lobbed) {
        lob_at(world, &probe, target);
    } else {
        thing_set_course(&probe, flight_speed(world, def),
                         raised(launch_slope(world, shooter, &probe), action->pitch));
    }
    Thing head_start = probe;
    head_start.velocity = vec2_scale(probe.velocity, !lobbed, 2);
    head_start.climb = lobbed ? 0 : probe.climb / 2;
    const Sweep sweep = projectile_sweep(world, &head_start, true);
    Fixed z = 0;
    const Vec2 place = contact_point(&head_start, &sweep, &z);
    Thing *projectile = thing_spawn_at(world, action->actor, place, z, angle);
    if (projectile != NULL) {
        projectile->flags = (projectile->flags & ~(uint32_t)THING_AIRBORNE) | THING_FLYING;
        projectile->velocity = probe.velocity;
        projectile->climb = probe.climb;
        projectile->owner = probe.owner;
        projectile->target = shooter->target;
        sound_voice(world, projectile, def->see_sound);
    }
    return projectile;
}

void projectile_return(World *world, Thing *projectile, Thing *thrower)
{
    const ActorDef *def = thing_actor(world, projectile);
    const Thing *sender = world_thing(world, projectile->owner);
    const Vec2 facing = angle_vector(thrower->angle, FIXED_CELL);
    const bool ahead =
        thing_alive(sender) && vec2_dot(vec2_sub(sender->position, thrower->position), facing) > 0;
    projectile->owner = thing_ref(world, thrower);
    projectile->target = thing_ref(world, ahead ? sender : NULL);
    projectile->angle = ahead ? thing_bearing(projectile, sender) : thrower->angle;
    const Fixed z = thing_middle(world, projectile);
    if (ahead && def->gravity > 0) {
        lob_at(world, projectile, sender);
    } else {
        thing_set_course(projectile, flight_speed(world, def),
                         ahead ? slope_toward(world, projectile->position, z, sender)
                               : aim_of(world, thrower, z, thrower->angle, AIMING_RANGE).slope);
    }
}

static bool are_kin(const World *world, const Thing *a, const Thing *b)
{
    return a != NULL && b->player == NONE && thing_actor(world, a)->kin != NONE &&
           thing_actor(world, a)->kin == thing_actor(world, b)->kin;
}

static void halt(World *world, Thing *projectile)
{
    projectile->flags &= ~(uint32_t)THING_FLYING;
    projectile->velocity = (Vec2){0};
    projectile->climb = 0;
    sound_from(world, projectile, thing_actor(world, projectile)->death_sound);
}

static void burst(World *world, Thing *projectile)
{
    halt(world, projectile);
    if (!thing_enter(world, projectile, ENTRY_DEATH)) {
        thing_remove(world, projectile);
    }
}

/* It passes through everything, and bursts on reaching its target or the edge of the map. */
static void fly_as_ghost(World *world, Thing *ghost)
{
    const Thing *target = world_thing(world, ghost->target);
    const Vec2 next = vec2_add(ghost->position, ghost->velocity);
    if (target != NULL && vec2_shorter_than(vec2_sub(target->position, ghost->position),
                                            vec2_length(ghost->velocity) + 1)) {
        thing_move(world, ghost, target->position);
        burst(world, ghost);
    } else if (grid_contains(&world->grid, fixed_floor(next.x), fixed_floor(next.y))) {
        if (target != NULL && world_has_height(world)) {
            const Fixed left = vec2_length(vec2_sub(target->position, ghost->position));
            const Fixed gap = target->z + thing_actor(world, target)->body_height - ghost->z;
            ghost->z += fixed_scale(gap, vec2_length(ghost->velocity), left);
        }
        thing_move(world, ghost, next);
    } else {
        thing_remove(world, ghost);
    }
}

void projectile_fly(World *world, Thing *projectile)
{
    const ActorDef *def = thing_actor(world, projectile);
    if (def->flags & ACTOR_GHOST) {
        fly_as_ghost(world, projectile);
        return;
    }
    if ((def->gravity > 0 || def->bounces > 0) &&
        thing_frame(world, projectile)->state == STATE_DEATH) {
        halt(world, projectile); /* its fuse has run out */
        return;
    }
    if (def->gravity > 0) {
        projectile->climb = int_max(projectile->climb - def->gravity, -FALL_SPEED_MAX);
    }
    const Sweep sweep = projectile_sweep(world, projectile, true);
    const Vec2 before = projectile->position;
    thing_move(world, projectile, contact_point(projectile, &sweep, &projectile->z));
    const Fixed centre = thing_middle(world, projectile);
    const bool lost =
        sweep.obstacle == OBSTACLE_NONE
            ? centre >= world->grid.sky_top + (def->gravity > 0 ? ARC_HEIGHT_MAX : 0) &&
                  projectile->climb > 0
            : sweep.thing == NULL && world_has_height(world) &&
                  grid_is_in_sky(&world->grid, projectile->position, centre);
    if (lost) {
        thing_remove(world, projectile);
    }
    if (lost || sweep.obstacle == OBSTACLE_NONE) {
        return;
    }
    if (sweep.thing == NULL && projectile->timer < def->bounces) {
        arc_bounce(world, projectile, &sweep);
        return;
    }
    Thing *victim = thing_edit(world, sweep.thing);
    Thing *shooter = thing_get(world, projectile->owner);
    Event *impact = event_emit(world, EVENT_IMPACT, victim);
    impact->position = projectile->position;
    impact->z = projectile->z;
    impact->angle = projectile->angle;
    impact->source = projectile->id;
    if (victim != NULL && !are_kin(world, shooter, victim)) {
        const int32_t damage = dice_roll(&world->random, def->damage);
        damage_deal(world, victim, (Harm){damage, shooter, before});
    } else if (sweep.obstacle == OBSTACLE_WALL && world->grid.has_breakables) {
        const int32_t damage = dice_roll(&world->random, def->damage);
        for (Half half = HALF_WEST; half < grid_half_count(&world->grid, sweep.x, sweep.y);
             half++) {
            wall_damage(world, grid_half(&world->grid, sweep.x, sweep.y, half).source, damage);
        }
    }
    burst(world, projectile);
}

void act_home(World *world, Thing *self, const Action *action)
{
    thing_spawn_at(world, action->actor, self->previous_position, self->z, self->angle);
    const Thing *target = world_thing(world, self->target);
    if (thing_alive(target) && (self->flags & THING_FLYING)) {
        const int32_t limit = (int32_t)action->spread;
        const int32_t wanted = angle_difference(thing_bearing(self, target), self->angle);
        self->angle += (Angle)int_clamp(wanted, -limit, limit);
        /* It pitches no faster than it turns, or it would dive on a target that it has passed. */
        const Slope slope = (Slope)((int64_t)self->climb * SLOPE_ONE /
                                    int_max(vec2_length(self->velocity), FIXED_UNIT));
        const Slope turn = slope_of_pitch(int_min(limit >> 16, PITCH_MAX));
        const Slope aim = slope_toward(world, self->position, thing_middle(world, self), target);
        thing_set_course(self, flight_speed(world, thing_actor(world, self)),
                         int_clamp(aim, slope - turn, slope + turn));
    }
}
