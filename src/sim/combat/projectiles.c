#include "cinderhold/sim/body.h"
#include "combat/combat.h"
#include "events.h"
#include "things/state_table.h"
#include "things/things.h"

static Vec2 flight_velocity(const World *world, const ActorDef *def, Angle angle)
{
    return angle_vector(angle, world_is_fast(world) && def->fast_speed != 0 ? def->fast_speed
                                                                            : def->speed);
}

static Vec2 contact_point(const Thing *mover, Vec2 move, const Sweep *sweep)
{
    return vec2_add(mover->position,
                    vec2_scale(move, sweep->reached.numerator, sweep->reached.denominator));
}

Thing *projectile_launch(World *world, Thing *shooter, const Action *action, Angle angle)
{
    const ActorDef *def = &world->tables->actors[action->actor];
    const Thing probe = {.position = shooter->position,
                         .radius = def->radius,
                         .flags = THING_FLYING,
                         .velocity = flight_velocity(world, def, angle),
                         .owner = thing_ref(world, shooter)};
    const Vec2 head_start = vec2_scale(probe.velocity, 1, 2);
    const Sweep sweep = body_sweep(world, &probe, head_start);
    Thing *projectile =
        thing_spawn(world, action->actor, contact_point(&probe, head_start, &sweep), angle);
    if (projectile != NULL) {
        projectile->flags |= THING_FLYING;
        projectile->velocity = probe.velocity;
        projectile->owner = probe.owner;
        projectile->target = shooter->target;
        projectile->z = projectile->previous_z = action->height;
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
    if (body_way_is_clear(world, projectile, projectile->velocity)) {
        thing_move(world, projectile, vec2_add(projectile->position, projectile->velocity));
        return;
    }
    const Sweep sweep = body_sweep(world, projectile, projectile->velocity);
    const Vec2 before = projectile->position;
    thing_move(world, projectile, contact_point(projectile, projectile->velocity, &sweep));
    if (sweep.obstacle == OBSTACLE_NONE) {
        return;
    }
    Thing *victim = thing_edit(world, sweep.thing);
    Thing *shooter = thing_get(world, projectile->owner);
    Event *impact = event_emit(world, EVENT_IMPACT, victim);
    impact->position = projectile->position;
    impact->angle = projectile->angle;
    impact->source = projectile->id;
    if (victim != NULL && !are_kin(world, shooter, victim)) {
        const int32_t damage = dice_roll(&world->random, def->damage);
        damage_deal(world, victim, (Harm){damage, shooter, before});
    }
    burst(world, projectile);
}

void act_home(World *world, Thing *self, const Action *action)
{
    Thing *smoke = thing_spawn(world, action->actor, self->previous_position, self->angle);
    if (smoke != NULL) {
        smoke->z = smoke->previous_z = self->z;
    }
    const Thing *target = world_thing(world, self->target);
    if (thing_alive(target) && (self->flags & THING_FLYING)) {
        const int32_t limit = (int32_t)action->spread;
        const int32_t wanted = angle_difference(thing_bearing(self, target), self->angle);
        self->angle += (Angle)int_clamp(wanted, -limit, limit);
        self->velocity = flight_velocity(world, thing_actor(world, self), self->angle);
    }
}
