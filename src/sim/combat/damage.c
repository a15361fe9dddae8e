#include "cinderhold/sim/actions.h"
#include "combat/combat.h"
#include "events.h"
#include "map/fixtures.h"
#include "monsters/monsters.h"
#include "players/players.h"
#include "things/gravity.h"
#include "things/motion.h"
#include "things/state_table.h"
#include "things/things.h"

enum {
    THRESHOLD_STEPS = 100,
    PIERCES_INVULNERABILITY = 1000,
    /* Sums of damage and health stay well inside 32 bits. */
    DAMAGE_MAX = 100000000,
};

int32_t dice_roll(Random *random, Dice dice)
{
    int32_t sum = dice.count == 0 ? 1 : 0;
    for (int32_t i = 0; i < dice.count; i++) {
        sum += 1 + random_below(random, dice.sides);
    }
    return dice.factor * sum;
}

/* 12.5 x damage / mass units a tic. */
static void knock_back(World *world, Thing *victim, Harm harm)
{
    const Vec2 away = vec2_sub(victim->position, harm.origin);
    if (harm.gentle || vec2_is_zero(away) || (victim->flags & THING_LEAPING)) {
        return;
    }
    const int64_t speed =
        (int64_t)harm.amount * 25 * FIXED_UNIT / (2 * (int64_t)thing_actor(world, victim)->mass);
    const Fixed limit = 16 * SPEED_MAX;
    motion_push(victim, angle_vector(angle_of(away), speed < limit ? (Fixed)speed : limit));
}

static int32_t after_armour(Inventory *inventory, int32_t amount)
{
    if (inventory->armour == 0 || inventory->armour_divisor == 0) {
        return amount;
    }
    const int32_t absorbed = int_min(amount / inventory->armour_divisor, inventory->armour);
    inventory->armour -= absorbed;
    if (inventory->armour == 0) {
        inventory->armour_divisor = 0;
    }
    return amount - absorbed;
}

void damage_unblock(World *world, Thing *thing)
{
    thing_set_flags(world, thing, thing->flags & ~(uint32_t)THING_SOLID);
    signal_note_gone(world, thing);
}

void damage_count_kill(World *world, Thing *victim, Thing *source)
{
    Player *killer = thing_player(world, source);
    if (victim->flags & THING_COUNTED) {
        victim->flags &= ~(uint32_t)THING_COUNTED;
        world->kills++;
        /* Alone, the player is credited with infighting and accidents too. */
        Player *credited = world->setup.player_count == 1 ? &world->players[0] : killer;
        if (credited != NULL) {
            credited->kills++;
        }
    }
}

static void die(World *world, Thing *victim, Thing *source)
{
    const ActorDef *def = thing_actor(world, victim);
    const bool gibbed = victim->health < -def->health && def->entries[ENTRY_GIB] != NONE;
    const bool agony = victim->health < -def->health / 2 && def->agony_sound != NONE;
    victim->flags &= ~(uint32_t)(THING_SHOOTABLE | THING_CHARGING | THING_LEAPING |
                                 THING_STAGGERED | THING_AIMING);
    victim->timer = 0;
    if (def->flags & ACTOR_FLOAT) {
        victim->climb = 0;
        thing_find_floor(world, victim);
    }
    Event *event = event_emit(world, EVENT_DEATH, victim);
    event->source = source != NULL ? source->id : 0;
    event->amount = gibbed;
    if (gibbed || actor_next_phase(world->tables, victim->actor) == NONE) {
        damage_count_kill(world, victim, source);
    }
    if (victim->player != NONE) {
        player_die(world, victim, thing_player(world, source));
    } else if (source != NULL && (def->flags & ACTOR_MONSTER) && world->setup.rules_version >= 2) {
        victim->owner = thing_ref(world, source);
    }
    sound_voice(world, victim,
                gibbed  ? def->gib_sound
                : agony ? def->agony_sound
                        : def->death_sound);

    if (!thing_enter(world, victim, gibbed ? ENTRY_GIB : ENTRY_DEATH) && victim->player == NONE) {
        signal_note_gone(world, victim);
        thing_remove(world, victim);
    }
    Thing *drop = thing_spawn_at(world, def->drop, victim->position, height_beside(world, victim),
                                 victim->angle);
    if (drop != NULL) {
        drop->flags |= THING_DROPPED;
    }
}

static bool are_allies(const World *world, const Thing *a, const Thing *b)
{
    return thing_is_on_players_side(world, a) && thing_is_on_players_side(world, b);
}

static void turn_on(World *world, Thing *victim, Thing *source)
{
    const bool listens =
        victim->threshold == 0 || (thing_actor(world, victim)->flags & ACTOR_ALOOF);
    if (listens && source != NULL && source != victim && !are_allies(world, victim, source) &&
        !(thing_actor(world, source)->flags & ACTOR_ALOOF)) {
        victim->target = thing_ref(world, source);
        victim->threshold = THRESHOLD_STEPS;
    }
    if (thing_frame(world, victim)->state == STATE_IDLE) {
        thing_enter(world, victim, ENTRY_WAKE);
    }
}

static void react(World *world, Thing *victim, Thing *source)
{
    const ActorDef *def = thing_actor(world, victim);
    if (random_roll(&world->random) < def->pain_chance &&
        !(victim->flags & (THING_CHARGING | THING_LEAPING | THING_STAGGERED)) &&
        thing_enter(world, victim, ENTRY_PAIN)) {
        victim->flags |= THING_FLINCHED;
        if (def->flags & ACTOR_FINALE) {
            sound_voice(world, victim, def->pain_sound);
        } else {
            sound_from(world, victim, def->pain_sound);
        }
    }
    victim->reaction_steps = 0;
    if (def->flags & ACTOR_MONSTER) {
        turn_on(world, victim, source);
    } else if (world_thing(world, victim->owner) == NULL) {
        victim->owner = thing_ref(world, source); /* for a barrel's blast */
    }
}

bool is_friendly_fire(const World *world, const Thing *source, const Thing *victim)
{
    return source != NULL && source != victim && thing_actor(world, source)->team == TEAM_PLAYER &&
           source->player == NONE && thing_is_on_players_side(world, victim);
}

bool thing_shields(const World *world, const Thing *thing, Vec2 from)
{
    const int32_t degrees = thing_actor(world, thing)->shield_degrees;
    const Vec2 way = vec2_sub(from, thing->position);
    if (degrees == 0 || (thing->flags & THING_STAGGERED) || vec2_is_zero(way)) {
        return false;
    }
    const int64_t off = angle_difference(angle_of(way), thing->angle);
    return (off < 0 ? -off : off) <= (int64_t)ANGLE_180 * degrees / 360;
}

static void block(World *world, Thing *victim, Harm harm)
{
    Event *event = event_emit(world, EVENT_BLOCK, victim);
    event->source = harm.source != NULL ? harm.source->id : 0;
    event->amount = harm.amount;
    event->origin = harm.origin;
    sound_from(world, victim, thing_actor(world, victim)->shield_sound);
    monster_end_patrol(world, victim);
    if (thing_actor(world, victim)->flags & ACTOR_MONSTER) {
        turn_on(world, victim, harm.source);
    }
}

void damage_deal(World *world, Thing *victim, Harm harm)
{
    if (!thing_alive(victim) || is_friendly_fire(world, harm.source, victim)) {
        return;
    }
    if (!harm.piercing && thing_shields(world, victim, harm.origin)) {
        block(world, victim, harm);
        return;
    }
    const bool is_player = victim->player != NONE;
    harm.amount = int_min(harm.amount, DAMAGE_MAX);
    if (is_player && world->setup.skill == 1) {
        harm.amount /= 2;
    }
    if (victim->flags & THING_CHARGING) {
        victim->velocity = (Vec2){0};
    }
    monster_end_patrol(world, victim);
    knock_back(world, victim, harm);
    if (is_player) {
        Player *player = &world->players[victim->player];
        if (harm.amount < PIERCES_INVULNERABILITY && player->powers[POWER_INVULNERABILITY] > 0) {
            return;
        }
        if (grid_style_at(&world->grid, victim->position)->ends_level) {
            harm.amount = int_min(harm.amount, victim->health - 1);
        }
        harm.amount = after_armour(&player->inventory, harm.amount);
        player->attacker = thing_ref(world, harm.source);
    }
    if (!is_player || !world->setup.god) {
        victim->health -= harm.amount;
    }
    Event *event = event_emit(world, EVENT_DAMAGE, victim);
    event->source = harm.source != NULL ? harm.source->id : 0;
    event->amount = harm.amount;
    event->origin = harm.origin;
    if (victim->health <= 0) {
        die(world, victim, harm.source);
    } else {
        react(world, victim, harm.source);
    }
}
