/* Attacks that take in all that is before a player, not only what is under the crosshair. */
#include "combat/combat.h"
#include "events.h"
#include "map/fixtures.h"
#include "things/things.h"

enum { ARC_VICTIMS_MAX = 256, BREAKING_DAMAGE = 1 << 30 };

/* To the edge of its circle. */
static Fixed distance_to(Vec2 from, const Thing *thing)
{
    return vec2_length(vec2_sub(thing->position, from)) - thing->radius;
}

static bool is_dead_ahead(const Thing *self, const Thing *other)
{
    const Vec2 facing = angle_vector(self->angle, FIXED_CELL);
    const Vec2 way = vec2_sub(other->position, self->position);
    const int64_t side = vec2_cross(way, facing);
    return vec2_dot(way, facing) > 0 &&
           (side < 0 ? -side : side) <= (int64_t)other->radius * FIXED_CELL;
}

static bool is_in_cone(const World *world, const Thing *self, const Thing *other,
                       const Action *action, CellMask stops)
{
    const int64_t off = angle_difference(thing_bearing(self, other), self->angle);
    const HeightRange body = thing_heights(world, other);
    return other != self && distance_to(self->position, other) <= action->range &&
           ((off < 0 ? -off : off) <= action->spread || is_dead_ahead(self, other)) &&
           heights_gap(thing_heights(world, self), body) <= action->range / 4 &&
           trace_sight(&world->grid, self->position, thing_eye(world, self), other->position, body,
                       stops, NULL);
}

static ThingList gather_cone(World *world, const Thing *self, const Action *action, uint32_t flags,
                             CellMask stops)
{
    ThingList near = things_gather(world, box_around(self->position, action->range + 1), flags);
    int32_t kept = 0;
    for (int32_t i = 0; i < near.count; i++) {
        if (is_in_cone(world, self, near.items[i], action, stops)) {
            near.items[kept++] = near.items[i];
        }
    }
    near.count = kept;
    return near;
}

/* Removes it from the list; null when that is empty. A tie goes to the lower id. */
static Thing *take_nearest(ThingList *list, Vec2 from)
{
    int32_t best = NONE;
    Fixed nearest = INT32_MAX;
    for (int32_t i = 0; i < list->count; i++) {
        const Fixed distance = distance_to(from, list->items[i]);
        if (best == NONE || distance < nearest ||
            (distance == nearest && list->items[i]->id < list->items[best]->id)) {
            best = i;
            nearest = distance;
        }
    }
    if (best == NONE) {
        return NULL;
    }
    Thing *taken = list->items[best];
    list->items[best] = list->items[--list->count];
    return taken;
}

/* Returns whether there is a wall in reach. */
static bool shove_walls(World *world, const Thing *self, const Action *action)
{
    const Fixed eye = thing_eye(world, self);
    const Aim aim = {self->position,
                     vec2_add(self->position, angle_vector(self->angle, action->range)), eye};
    const Shot shot = shot_cast(world, self, aim);
    if (world->grid.has_breakables) {
        const int32_t damage =
            action->breaks ? BREAKING_DAMAGE : dice_roll(&world->random, action->damage);
        /* A boot meets a railing that the eye is above. */
        const Fixed knee = self->z + STEP_HEIGHT / 2;
        walls_take_shot(world, (Line){aim.from, shot.end, knee}, shot.hit_wall, damage);
    }
    return shot.hit_wall;
}

bool shove_deal(World *world, Thing *self, const Action *action)
{
    const bool walled = shove_walls(world, self, action);
    ThingList near = gather_cone(world, self, action, THING_SHOOTABLE, STOPS_BODIES);
    const int32_t count = int_min(near.count, action->count);
    for (int32_t i = 0; i < count; i++) {
        Thing *victim = take_nearest(&near, self->position);
        const Angle angle = is_dead_ahead(self, victim) ? self->angle : thing_bearing(self, victim);
        thing_spawn_at(world, action->actor, victim->position, thing_middle(world, victim), angle);
        const int32_t damage = dice_roll(&world->random, action->damage);
        hit_deal(world, victim, (Harm){damage, self, self->position}, action, angle);
    }
    return count > 0 || walled;
}

void act_deflect(World *world, Thing *self, const Action *action)
{
    const ThingList near = gather_cone(world, self, action, THING_FLYING, STOPS_BODIES);
    for (int32_t i = 0; i < near.count; i++) {
        Thing *projectile = near.items[i];
        const ActorDef *def = thing_actor(world, projectile);
        if (def->speed <= action->speed && !(def->flags & ACTOR_GHOST) &&
            projectile->owner.id != self->id) {
            projectile_return(world, projectile, self);
            event_emit(world, EVENT_DEFLECT, projectile)->source = self->id;
            sound_from(world, projectile, action->hit_sound);
        }
    }
}

static bool draws_arc(const World *world, const Thing *self, const Thing *other)
{
    return other->player != NONE ? other != self && world->setup.mode == MODE_VERSUS
                                 : actor_is_hostile(thing_actor(world, other));
}

/* The nearest enemy in sight of the last victim that has not been one. */
static Thing *next_victim(World *world, const Thing *self, const Thing *last, Fixed reach,
                          const ThingId *struck, int32_t count)
{
    ThingList near = things_gather(world, box_around(last->position, reach + 1), THING_SHOOTABLE);
    Thing *best = NULL;
    Fixed nearest = reach + 1;
    for (int32_t i = 0; i < near.count; i++) {
        Thing *other = near.items[i];
        const Fixed distance =
            int_max(distance_to(last->position, other),
                    heights_gap(thing_heights(world, last), thing_heights(world, other)));
        bool fresh = distance < nearest && draws_arc(world, self, other);
        for (int32_t n = 0; n < count && fresh; n++) {
            fresh = struck[n] != other->id;
        }
        if (fresh && thing_sees(world, last, other)) {
            best = other;
            nearest = distance;
        }
    }
    return best;
}

static Thing *first_victim(World *world, const Thing *self, const Action *action)
{
    ThingList near = gather_cone(world, self, action, THING_SHOOTABLE, STOPS_SIGHT);
    int32_t kept = 0;
    for (int32_t i = 0; i < near.count; i++) {
        if (draws_arc(world, self, near.items[i])) {
            near.items[kept++] = near.items[i];
        }
    }
    near.count = kept;
    return take_nearest(&near, self->position);
}

static void show_arc(World *world, const Thing *self, const Action *action, const Thing *victim,
                     Line line)
{
    shot_show(world, self, action, victim, line, angle_of(vec2_sub(line.to, line.from)))->amount =
        1;
}

void arc_fire(World *world, Thing *self, const Action *action)
{
    Line line = {self->position, .z = thing_eye(world, self)};
    const Shot shot =
        shot_cast(world, self, aim_of(world, self, line.z, self->angle, action->range));
    Thing *victim =
        shot.victim != NULL ? thing_edit(world, shot.victim) : first_victim(world, self, action);
    if (victim == NULL) {
        line = (Line){line.from, shot.end, line.z, shot.z - line.z};
        show_arc(world, self, action, NULL, line);
        if (world->grid.has_breakables) {
            walls_take_shot(world, line, shot.hit_wall, dice_roll(&world->random, action->damage));
        }
    }
    ThingId struck[ARC_VICTIMS_MAX];
    for (int32_t count = 0; victim != NULL;) {
        const Fixed z = thing_middle(world, victim);
        line = (Line){line.from, victim->position, line.z, z - line.z};
        const Angle angle = angle_of(vec2_sub(line.to, line.from));
        show_arc(world, self, action, victim, line);
        thing_spawn_at(world, action->actor, line.to, z, angle);
        const int32_t damage = dice_roll(&world->random, action->damage);
        hit_deal(world, victim, (Harm){damage, self, line.from, .gentle = true}, action, angle);
        struck[count++] = victim->id;
        line = (Line){victim->position, .z = z};
        victim = count < action->count
                     ? next_victim(world, self, victim, action->spacing, struck, count)
                     : NULL;
    }
}
