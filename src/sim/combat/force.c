/* What hits do besides damage: throwing, staggering, and the burning that a throw can lead to. */
#include "combat/combat.h"
#include "events.h"
#include "map/fixtures.h"
#include "monsters/monsters.h"
#include "things/gravity.h"
#include "things/motion.h"
#include "things/state_table.h"
#include "things/things.h"

enum {
    MAN_MASS = 100,
    DRAGGED_MASS = 400,         /* anything up to this is dragged as fast */
    FOOTING_SPEED = FIXED_UNIT, /* slower than this, it is on its feet again */
    BURN_PERIOD_TICS = 8,
};

static bool is_scenery(const World *world, const Thing *thing)
{
    return thing->player == NONE && !(thing_actor(world, thing)->flags & ACTOR_MONSTER);
}

static void break_off_flight(World *world, Thing *thing)
{
    if (thing->flags & (THING_CHARGING | THING_LEAPING)) {
        thing->flags &= ~(uint32_t)(THING_CHARGING | THING_LEAPING);
        thing->velocity = (Vec2){0};
        thing->climb = int_min(thing->climb, 0);
        monster_crash(world, thing);
    }
}

static void sweep_off_feet(World *world, Thing *victim, const Thing *source)
{
    if (victim->player == NONE) {
        break_off_flight(world, victim);
        victim->flags |= THING_THROWN;
        victim->owner = thing_ref(world, source);
    }
}

/* The speed from which friction stops it after that distance. What has no feet goes half as far
 * again. 0 when it would not move. */
static Fixed throw_speed(const World *world, const Thing *victim, Fixed distance)
{
    const ActorDef *def = thing_actor(world, victim);
    const Fixed far = is_scenery(world, victim) ? distance * 3 / 2 : distance;
    const Fixed speed = fixed_scale(far, (int64_t)(32 - FRICTION_32NDS) * MAN_MASS,
                                    (int64_t)32 * int_max(def->mass, MAN_MASS));
    return speed < FOOTING_SPEED / 4 || (def->flags & ACTOR_HANG) ? 0 : int_min(speed, SPEED_MAX);
}

/* With no row of its own for it, it holds the first frame of its pain, or failing that of its walk.
 */
static void stagger(World *world, Thing *victim, const Thing *source, int32_t tics)
{
    break_off_flight(world, victim);
    if (!thing_enter(world, victim, ENTRY_STAGGER)) {
        if (!thing_enter(world, victim, ENTRY_PAIN)) {
            if (!thing_enter(world, victim, ENTRY_CHASE)) {
                return;
            }
            victim->flags &= ~(uint32_t)THING_ENTERING;
        }
        victim->frame_ends = world->tic + tics;
    }
    victim->flags |= THING_STAGGERED;
    event_emit(world, EVENT_STAGGER, victim)->source = source->id;
    sound_from(world, victim, thing_actor(world, victim)->pain_sound);
}

/* A shield is knocked aside whatever its bearer weighs or is doing. */
static int32_t stagger_tics(const World *world, const Thing *victim, Vec2 from,
                            const Action *action)
{
    const int32_t longest = int_max(action->stagger_tics, action->parry_tics);
    const ActorDef *def = thing_actor(world, victim);
    if (longest == 0 || !(def->flags & ACTOR_MONSTER)) {
        return 0;
    }
    if (thing_shields(world, victim, from)) {
        return longest;
    }
    const bool winding_up = thing_frame(world, victim)->state == STATE_WINDUP;
    return def->mass >= action->mass_limit ? 0 : winding_up ? longest : action->stagger_tics;
}

void hit_deal(World *world, Thing *victim, Harm harm, const Action *action, Angle angle)
{
    if (!thing_alive(victim) || is_friendly_fire(world, harm.source, victim)) {
        return;
    }
    const int32_t tics = stagger_tics(world, victim, harm.origin, action);
    if (tics > 0) {
        monster_end_patrol(world, victim);
        stagger(world, victim, harm.source, tics);
    }
    const Fixed speed =
        action->throw_distance > 0 ? throw_speed(world, victim, action->throw_distance) : 0;
    if (speed > 0) {
        sweep_off_feet(world, victim, harm.source);
        victim->velocity = angle_vector(angle, speed);
        Event *event = event_emit(world, EVENT_THROW, victim);
        event->source = harm.source->id;
        event->angle = angle;
        harm.gentle = true;
    }
    /* A barrel that is kicked must last until it gets there, and an ally is only moved aside. */
    const bool is_friend =
        thing_actor(world, victim)->team == TEAM_PLAYER && harm.source->player != NONE;
    if (speed == 0 || !(is_scenery(world, victim) || is_friend)) {
        damage_deal(world, victim, harm);
    }
}

void thrown_tic(World *world, Thing *thing)
{
    const bool grounded = thing_is_on_its_cell(world, thing) && !thing_floats(world, thing);
    const int32_t damage =
        thing_alive(thing) && grounded ? grid_style_at(&world->grid, thing->position)->damage : 0;
    const bool catches = damage > 0 && !(thing->flags & THING_BURNING);
    thing->flags =
        damage > 0 ? thing->flags | THING_BURNING : thing->flags & ~(uint32_t)THING_BURNING;
    const bool falling =
        (thing->flags & THING_AIRBORNE) && thing->climb < 0 && !thing_floats(world, thing);
    if (vec2_shorter_than(thing->velocity, FOOTING_SPEED) && !falling) {
        thing->flags &= ~(uint32_t)THING_THROWN;
    }
    thing->timer = catches ? 0 : thing->timer;
    if (damage > 0) {
        const bool due = thing->timer == 0;
        thing->timer = (thing->timer + 1) % BURN_PERIOD_TICS;
        if (due) {
            damage_deal(world, thing,
                        (Harm){damage, thing_get(world, thing->owner), thing->position});
        }
    }
}

void act_drag(World *world, Thing *self, const Action *action)
{
    Thing *owner =
        thing_actor(world, self)->flags & ACTOR_MONSTER ? self : thing_get(world, self->owner);
    const bool spares_players =
        owner != NULL && thing_is_on_players_side(world, owner) && world->setup.mode != MODE_VERSUS;
    const Fixed z = blast_height(world, self->position, self);
    const ThingList near =
        things_gather(world, box_around(self->position, action->range), THING_SHOOTABLE);
    for (int32_t i = 0; i < near.count; i++) {
        Thing *victim = near.items[i];
        const ActorDef *def = thing_actor(world, victim);
        const Vec2 way = vec2_sub(self->position, victim->position);
        const HeightRange body = thing_heights(world, victim);
        if (victim == self || victim == owner ||
            (spares_players && thing_is_on_players_side(world, victim)) ||
            !vec2_shorter_than(way, action->range + victim->radius) ||
            heights_gap((HeightRange){z, z}, body) > action->range ||
            !trace_sight(&world->grid, self->position, z, victim->position, body, STOPS_SIGHT,
                         NULL)) {
            continue;
        }
        if (def->mass < action->mass_limit && !(def->flags & ACTOR_HANG)) {
            /* The pull slackens near the middle, so that bodies gather and do not swing through. */
            const Fixed speed =
                fixed_scale(action->speed, DRAGGED_MASS, int_max(def->mass, DRAGGED_MASS));
            sweep_off_feet(world, victim, owner);
            motion_push(victim, angle_vector(angle_of(way), int_min(speed, vec2_length(way) / 16)));
        }
        const int32_t damage = dice_roll(&world->random, action->damage);
        if (damage > 0) {
            damage_deal(world, victim, (Harm){damage, owner, victim->position});
        }
    }
}
