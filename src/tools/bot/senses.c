/* Gathers the foes, missiles and obstacles near the bot. */
#include "cinderhold/base/memory.h"
#include "cinderhold/sim/broadphase.h"
#include "mind.h"

/* In units. A foe out of sight matters only when it is about to come round a corner. */
enum {
    SIGHT_RANGE = 2048,
    HIDDEN_RANGE = 320,
    LOBBING_RANGE = 540,
    MISSILE_RANGE = 900,
    BLOCKER_RANGE = 320,
    FUSE_RANGE = 400
};

double hit_share(double spread, double radius, double distance)
{
    const double missed = 1 - radius / larger(spread * distance, 1e-6);
    return missed <= 0 ? 1 : 1 - missed * missed;
}

bool senses_is_enemy(const Surroundings *around, const Thing *thing)
{
    const World *world = around->world;
    if (!thing_alive(thing) || thing == around->body) {
        return false;
    }
    return thing->player != NONE ? world->setup.mode == MODE_VERSUS
                                 : actor_is_hostile(thing_actor(world, thing));
}

Body senses_body_at(const Surroundings *around, Vec2d place)
{
    const Body own = body_of(around->world, around->body);
    return body_standing(&around->world->grid, vec2d_to_fixed(place), own.radius, own.height);
}

bool senses_sees_from(const Surroundings *around, Vec2d place, const Thing *thing, Vec2d at)
{
    const Body body = senses_body_at(around, place);
    return trace_sight(&around->world->grid, body.position, body.z + EYE_HEIGHT, vec2d_to_fixed(at),
                       thing_heights(around->world, thing), STOPS_SIGHT, NULL);
}

int32_t senses_tics_to_strike(const World *world, const Thing *thing)
{
    enum { FRAMES_MAX = 32, NEVER = 1000 };
    const Frame *frame = thing_frame(world, thing);
    int32_t tics = thing->frame_ends - world->tic;
    for (int32_t i = 0; i < FRAMES_MAX && frame->state == STATE_WINDUP && frame->next != NONE;
         i++) {
        frame = &world->tables->frames[frame->next];
        if (frame->state == STATE_STRIKE) {
            return tics;
        }
        tics += frame->tics;
    }
    return NEVER;
}

static void add_foe(Bot *bot, Surroundings *around, const Thing *thing, double distance)
{
    const World *world = around->world;
    const bool full = around->foe_count == FOES_MAX;
    if (distance > SIGHT_RANGE + units_of(thing->radius) ||
        (full && distance >= around->foes[FOES_MAX - 1].distance)) {
        return;
    }
    const State state = thing_frame(world, thing)->state;
    const bool hostile = thing->player != NONE || thing->target.id == around->body->id;
    const bool attacking = hostile && (state == STATE_WINDUP || state == STATE_STRIKE);
    const bool seen = thing_sees(world, around->body, thing);
    if (!seen && !attacking &&
        !(hostile && distance < (around->lob != NULL ? LOBBING_RANGE : HIDDEN_RANGE))) {
        return;
    }
    Foe foe = {
        thing,
        &bot->memory.actors[thing->actor],
        vec2d_of(thing->position),
        distance,
        units_of(thing->radius),
        seen,
        seen && !trace_line(&world->grid, around->body->position, thing->position, STOPS_BODIES)
                     .blocked,
        (thing_actor(world, thing)->flags & ACTOR_FLOAT) ||
            heights_gap(thing_heights(world, around->body), thing_heights(world, thing)) < 0,
        hostile && (state != STATE_IDLE || thing->player != NONE),
        attacking,
        thing_eye(world, thing),
        thing_shields(world, thing, around->body->position),
    };
    if (!manner_is_perfect(bot->manner) && !attention_to_foe(bot, around, &foe)) {
        return;
    }
    int32_t at = full ? FOES_MAX - 1 : around->foe_count++;
    for (; at > 0 && around->foes[at - 1].distance > distance; at--) {
        around->foes[at] = around->foes[at - 1];
    }
    around->foes[at] = foe;
}

static void add_missile(Surroundings *around, Missile missile)
{
    int32_t at = around->missile_count;
    if (at == MISSILES_MAX) {
        double farthest = vec2d_distance(missile.at, around->at);
        for (int32_t i = 0; i < MISSILES_MAX; i++) {
            const double distance = vec2d_distance(around->missiles[i].at, around->at);
            at = distance > farthest ? i : at;
            farthest = larger(farthest, distance);
        }
    } else {
        around->missile_count++;
    }
    if (at < MISSILES_MAX) {
        around->missiles[at] = missile;
    }
}

static void add_flier(const Bot *bot, Surroundings *around, const Thing *thing)
{
    enum { TICS_AHEAD = ROLLOUT_TICS + 2 };
    const ActorProfile *profile = &bot->memory.actors[thing->actor];
    const Vec2d at = vec2d_of(thing->position);
    const Vec2d velocity = vec2d_of(thing->velocity);
    const bool own = thing->owner.id == around->body->id;
    const double homing = thing->target.id == around->body->id ? profile->homing : 0;
    const bool receding = vec2d_dot(velocity, vec2d_sub(around->at, at)) < 0;
    if (profile->blast == 0 &&
        (own || (receding && homing == 0 && vec2d_gap(at, around->at) > 64))) {
        return;
    }
    const ActorDef *def = thing_actor(around->world, thing);
    const bool leaps = thing->flags & THING_LEAPING;
    Missile missile = {at,
                       velocity,
                       units_of(thing->radius),
                       own ? 0 : profile->impact,
                       profile->blast,
                       homing,
                       .z = units_of(thing->z + def->body_height / 2),
                       units_of(thing->climb),
                       units_of(leaps ? GRAVITY : def->gravity),
                       homing > 0 || (thing->flags & THING_CHARGING) ? 0
                                                                     : units_of(def->body_height),
                       own || !(thing->flags & THING_FLYING) || attention_fumbles(bot, thing)
                           ? 0
                           : units_of(def->speed)};
    if (missile.gravity > 0) {
        missile.burst_tics = lobs_tics_to_land(&around->world->grid, missile, TICS_AHEAD);
        add_missile(around, missile);
        return;
    }
    Body body = body_of(around->world, thing);
    body.climb *= TICS_AHEAD;
    const Sweep sweep =
        body_sweep_walls(&around->world->grid, body, vec2_scale(thing->velocity, TICS_AHEAD, 1));
    Trace trace = {sweep.obstacle != OBSTACLE_NONE, sweep.reached};
    const Line line = {thing->position,
                       vec2_add(thing->position, vec2_scale(thing->velocity, TICS_AHEAD, 1)),
                       thing_middle(around->world, thing), (int64_t)thing->climb * TICS_AHEAD};
    trace_heights(&around->world->grid, line, &trace);
    const double tics =
        TICS_AHEAD * (double)trace.reached.numerator / (double)trace.reached.denominator;
    missile.burst_tics = homing > 0 ? TICS_AHEAD : tics;
    add_missile(around, missile);
}

/* A mark on the floor, or a charge that lies there, whose rows lead to a blast. */
static void add_fuse(Surroundings *around, const Thing *thing)
{
    enum { FRAMES_MAX = 64 };
    const World *world = around->world;
    const Frame *frame = thing_frame(world, thing);
    int32_t tics = thing->frame_ends - world->tic;
    for (int32_t i = 0; i < FRAMES_MAX && frame->next != NONE && frame->tics != TICS_FOREVER; i++) {
        frame = &world->tables->frames[frame->next];
        if (action_is(&frame->action, "blast")) {
            add_missile(around,
                        (Missile){vec2d_of(thing->position), .blast = frame->action.strength,
                                  .burst_tics = int_min(tics, ROLLOUT_TICS - 2)});
            return;
        }
        tics += frame->tics;
    }
}

/* What hatches where a ghost lands kills whoever stands there. */
static void add_landing(Surroundings *around, const Thing *ghost)
{
    enum { KEEP_CLEAR = 140 };
    const Thing *spot = world_thing(around->world, ghost->target);
    if (spot != NULL) {
        const Vec2d at = vec2d_of(spot->position);
        const double tics = vec2d_distance(at, vec2d_of(ghost->position)) /
                            larger(vec2d_length(vec2d_of(ghost->velocity)), 1);
        if (tics < 2 * ROLLOUT_TICS) {
            add_missile(around, (Missile){.at = at,
                                          .blast = KEEP_CLEAR,
                                          .burst_tics = smaller(tics, ROLLOUT_TICS - 2)});
        }
    }
}

static void add_blocker(const Bot *bot, Surroundings *around, const Thing *thing)
{
    enum { FUSE_TICS = 10 };
    const Vec2d at = vec2d_of(thing->position);
    const double blast = bot->memory.actors[thing->actor].blast;
    if (blast > 0 && !thing_alive(thing)) {
        add_missile(around, (Missile){.at = at, .blast = blast, .burst_tics = FUSE_TICS});
    }
    const double apart = units_of(heights_gap(thing_heights(around->world, around->body),
                                              thing_blocking_heights(around->world, thing)));
    if (apart >= larger(blast, units_of(STEP_HEIGHT))) {
        return;
    }
    /* The nearest come first, and then the lower id. */
    const double gap = vec2d_gap(at, around->at);
    int32_t place = around->blocker_count;
    around->blocker_count = int_min(place + 1, OBSTACLES_MAX);
    for (; place > 0; place--) {
        const Blocker *other = &around->blockers[place - 1];
        const double theirs = vec2d_gap(other->at, around->at);
        if (theirs < gap || (theirs == gap && other->thing->id < thing->id)) {
            break;
        }
        around->blockers[place] = *other;
    }
    around->blockers[place] = (Blocker){at, units_of(thing->radius), blast, thing, apart < 0};
}

/* A rocket bursts on the first body that it meets, which may be well short of the wall. */
static void cut_flights_short(Surroundings *around)
{
    enum { WANDERING = 12 };
    for (int32_t i = 0; i < around->missile_count; i++) {
        Missile *missile = &around->missiles[i];
        const double speed = vec2d_length(missile->velocity);
        const bool is_own_blast = missile->blast > 0 && missile->damage == 0 && speed > 0;
        for (int32_t n = 0; is_own_blast && n < around->blocker_count; n++) {
            const Blocker *body = &around->blockers[n];
            const Vec2d gap = vec2d_sub(body->at, missile->at);
            const double width = body->radius + missile->radius;
            const double along = vec2d_dot(gap, missile->velocity) / speed;
            if (along > 0 &&
                fabs(vec2d_cross(gap, missile->velocity)) / speed < width + WANDERING) {
                missile->burst_tics =
                    smaller(missile->burst_tics, larger(along - width, 0) / speed);
            }
        }
    }
}

/* Only what has appeared since the last tic is looked over, so scenery costs nothing. */
static void keep_watch(Memory *memory, const World *world)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < memory->watched_count; i++) {
        if (world_thing(world, memory->watched[i]) != NULL) {
            memory->watched[kept++] = memory->watched[i];
        }
    }
    int32_t first = world->things.count;
    while (first > 0 && world_thing_at(world, first - 1)->id > memory->last_noticed) {
        first--;
    }
    for (; first < world->things.count; first++) {
        const Thing *thing = world_thing_at(world, first);
        if (!memory->actors[thing->actor].inert || (thing->flags & THING_FLYING)) {
            memory->watched = memory_reserve(memory->watched, &memory->watched_capacity,
                                             (size_t)kept + 1, sizeof(ThingRef));
            memory->watched[kept++] = thing_ref(world, thing);
        }
    }
    memory->watched_count = kept;
    memory->last_noticed = world->things.last_id;
}

void senses_look(Bot *bot, const World *world, Surroundings *around)
{
    const Thing *body = world_body(world, bot->player);
    around->world = world;
    around->player = &world->players[bot->player];
    around->body = body;
    around->at = vec2d_of(body->position);
    around->velocity = vec2d_of(body->velocity);
    around->radius = units_of(body->radius);
    around->floor = body_opening(&world->grid, body_of(world, body)).floor;
    around->eye = thing_eye(world, body);
    around->foe_count = around->missile_count = around->blocker_count = 0;
    around->monster_health = 0;
    around->is_one_dying = false;
    around->target = NULL;
    around->lob = lobs_at_hand(bot, around);
    machines_watch_crushers(around);
    company_look(bot, around);
    keep_watch(&bot->memory, world);
    if (!manner_is_perfect(bot->manner)) {
        attention_update(bot, around);
    }
    if (bot->manner->explores) {
        atlas_update(bot, around);
    }
    const Box reach = box_around(body->position, BLOCKER_RANGE * FIXED_UNIT);
    for (ThingQuery near = thing_query_begin(world, reach); thing_query_next(&near);) {
        if ((near.thing->flags & THING_SOLID) && near.thing != body) {
            add_blocker(bot, around, near.thing);
        }
    }
    for (int32_t i = 0; i < bot->memory.watched_count; i++) {
        const Thing *thing = &world->things.slots[bot->memory.watched[i].slot];
        const bool is_body = thing->flags & (THING_SOLID | THING_SHOOTABLE | THING_FLYING);
        if (!is_body && (thing_frame(world, thing)->will & FATE_BLASTS) &&
            vec2d_gap(vec2d_of(thing->position), around->at) < FUSE_RANGE &&
            attention_to_missile(bot, around, thing)) {
            add_fuse(around, thing);
        }
        around->is_one_dying |=
            (thing->flags & THING_COUNTED) && thing_frame(world, thing)->state == STATE_DEATH;
        if (!is_body || thing == body) {
            continue;
        }
        const double distance = vec2d_distance(vec2d_of(thing->position), around->at);
        if (senses_is_enemy(around, thing)) {
            around->monster_health += thing->health;
            add_foe(bot, around, thing, distance);
        }
        if ((thing->flags & THING_FLYING) && (thing_actor(world, thing)->flags & ACTOR_GHOST)) {
            add_landing(around, thing);
        } else if ((thing->flags & (THING_FLYING | THING_CHARGING | THING_LEAPING)) &&
                   distance < MISSILE_RANGE && attention_to_missile(bot, around, thing)) {
            add_flier(bot, around, thing);
        }
    }
    cut_flights_short(around);
    lobs_work_out(around);
}
