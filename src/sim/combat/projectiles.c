#include "cinderhold/sim/body.h"
#include "combat/combat.h"
#include "events.h"
#include "map/fixtures.h"
#include "things/state_table.h"
#include "things/things.h"

/* How far ahead a player's projectile looks for something to be aimed at. */
enum { AIMING_RANGE = 4096 * FIXED_UNIT };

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

static Fixed centre_height(const World *world, const Thing *projectile)
{
    return projectile->z + thing_actor(world, projectile)->body_height / 2;
}

/* Its box meets walls and bodies, but only its centre meets floors and ceilings, so that it clears
 * any ledge that the shooter can see over. It stops short of those, so that its burst shows. */
static Sweep sweep_flight(const World *world, const Thing *projectile)
{
    const Vec2 from = projectile->position;
    const Vec2 move = projectile->velocity;
    Sweep sweep = {.obstacle = OBSTACLE_NONE, .reached = {1, 1}};
    if (!body_way_is_clear(world, projectile, move)) {
        sweep = body_sweep(world, projectile, move);
    }
    if (!world_has_height(world)) {
        return sweep;
    }
    Trace trace = {sweep.obstacle != OBSTACLE_NONE, sweep.reached};
    const Line line = {from, vec2_add(from, move), centre_height(world, projectile),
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
    const Aim aim = aim_of(world, shooter, centre_height(world, probe), probe->angle, AIMING_RANGE);
    return aim.leeway > 0 ? shot_cast(world, shooter, aim).slope : aim.slope;
}

Thing *projectile_launch(World *world, Thing *shooter, const Action *action, Angle angle)
{
    const ActorDef *def = &world->tables->actors[action->actor];
    const Fixed half = def->body_height / 2;
    Thing probe = {.position = shooter->position,
                   .radius = def->radius,
                   .flags = THING_FLYING,
                   .z = world_has_height(world)
                            ? thing_in_the_air(world, shooter, shooter->z + action->height + half) -
                                  half
                            : action->height,
                   .actor = action->actor,
                   .angle = angle,
                   .owner = thing_ref(world, shooter)};
    thing_set_course(&probe, flight_speed(world, def), launch_slope(world, shooter, &probe));
    Thing head_start = probe;
    head_start.velocity = vec2_scale(probe.velocity, 1, 2);
    head_start.climb /= 2;
    const Sweep sweep = sweep_flight(world, &head_start);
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

static bool are_kin(const World *world, const Thing *a, const Thing *b)
{
    return a != NULL && b->player == NONE && thing_actor(world, a)->kin != NONE &&
           thing_actor(world, a)->kin == thing_actor(world, b)->kin;
}

static void burst(World *world, Thing *projectile)
{
    projectile->flags &= ~(uint32_t)THING_FLYING;
    projectile->velocity = (Vec2){0};
    projectile->climb = 0;
    sound_from(world, projectile, thing_actor(world, projectile)->death_sound);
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
    const Sweep sweep = sweep_flight(world, projectile);
    const Vec2 before = projectile->position;
    thing_move(world, projectile, contact_point(projectile, &sweep, &projectile->z));
    const Fixed centre = centre_height(world, projectile);
    const bool lost = sweep.obstacle == OBSTACLE_NONE
                          ? centre >= world->grid.sky_top && projectile->climb > 0
                          : sweep.thing == NULL && world_has_height(world) &&
                                grid_is_in_sky(&world->grid, projectile->position, centre);
    if (lost) {
        thing_remove(world, projectile);
    }
    if (lost || sweep.obstacle == OBSTACLE_NONE) {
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
        const Slope aim = slope_toward(world, self->position, centre_height(world, self), target);
        thing_set_course(self, flight_speed(world, thing_actor(world, self)),
                         int_clamp(aim, slope - turn, slope + turn));
    }
}
