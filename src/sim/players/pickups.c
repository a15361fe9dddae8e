/* Each give_ function returns whether the gift was of any use; a useless pickup stays. */
#include "events.h"
#include "map/fixtures.h"
#include "players/players.h"
#include "things/things.h"

static bool top_up(int32_t *value, int32_t amount, int32_t limit)
{
    if (amount == 0 || *value >= limit) {
        return false;
    }
    *value = int_min(*value + amount, limit);
    return true;
}

static bool give_armour(Inventory *inventory, const Gift *gift, bool taken_anyway)
{
    const bool useful = top_up(&inventory->armour, gift->armour, gift->armour_limit);
    /* A whole suit replaces what is worn; a scrap only patches it. */
    const bool replaces = gift->armour >= gift->armour_limit || inventory->armour_divisor == 0;
    if (gift->armour > 0 && replaces && (useful || taken_anyway)) {
        inventory->armour_divisor = gift->armour_divisor;
    }
    return useful;
}

static bool give_ammo(World *world, Player *player, AmmoId ammo, int32_t amount)
{
    if (ammo == NONE) {
        return false;
    }
    const bool doubled = world->setup.skill == 1 || world->setup.skill == SKILL_COUNT;
    const WeaponId best_before = weapon_best(world->tables, player);
    if (!top_up(&player->inventory.ammo[ammo], doubled ? 2 * amount : amount,
                player_ammo_limit(world->tables, player, ammo))) {
        return false;
    }
    /* A player who was down to bare hands for want of ammunition takes up a gun again. */
    const WeaponId held = player->inventory.weapon;
    if (held == best_before && world->tables->weapons[held].preference == 0 &&
        player->next_weapon == NONE && player->powers[POWER_STRENGTH] == 0) {
        weapon_select(player, weapon_best(world->tables, player));
    }
    return true;
}

static bool give_backpack(World *world, Player *player)
{
    player->inventory.backpack = true;
    for (AmmoId ammo = 0; ammo < world->tables->ammo_count; ammo++) {
        give_ammo(world, player, ammo, world->tables->ammo[ammo].backpack_amount);
    }
    return true;
}

static bool give_weapon(Player *player, const Gift *gift)
{
    if (gift->weapon == NONE) {
        return false;
    }
    const bool is_new = !player_has_weapon(player, gift->weapon);
    player->inventory.weapons |= 1U << gift->weapon;
    /* A power that comes with a weapon is meant to be used with it. */
    if (is_new || gift->power != POWER_NONE) {
        weapon_select(player, gift->weapon);
    }
    return is_new;
}

/* In company a key opens doors for all, so that nobody is left behind. */
static bool give_key(World *world, KeyColour key)
{
    for (int32_t i = 0; i < world->setup.player_count && key != KEY_NONE; i++) {
        world->players[i].keys |= 1U << key;
    }
    return key != KEY_NONE;
}

static bool give_power(Player *player, const Gift *gift)
{
    if (gift->power != POWER_NONE) {
        player->powers[gift->power] = gift->power_tics > 0 ? gift->power_tics : POWER_WHOLE_LEVEL;
    }
    return gift->power != POWER_NONE;
}

/* A negative amount takes. */
static bool give_counter(World *world, Player *player, CounterId counter, int32_t amount)
{
    if (counter == NONE) {
        return false;
    }
    int32_t *count = &player->inventory.counters[counter];
    const int32_t before = *count;
    *count = int_clamp(before + amount, 0, int_max(world->tables->counters[counter].limit, before));
    if (*count != before) {
        Event *event = event_emit(world, EVENT_COUNTER, player_body(world, player));
        event->amount = counter;
        event->health = *count;
    }
    return *count != before;
}

static bool give(World *world, Player *player, const ActorDef *def, bool dropped)
{
    const Gift *gift = &def->gift;
    if (gift->power == POWER_MAP && player->powers[POWER_MAP] > 0) {
        return false;
    }
    const int32_t amount = dropped ? (gift->ammo_amount + 1) / 2 : gift->ammo_amount;
    bool useful = (def->flags & ACTOR_ITEM) != 0;
    useful |= top_up(&player_body(world, player)->health, gift->health, gift->health_limit);
    useful |= give_armour(&player->inventory, gift, useful);
    useful |= (def->flags & ACTOR_BACKPACK) && give_backpack(world, player);
    useful |= give_ammo(world, player, gift->ammo, amount);
    useful |= give_counter(world, player, gift->counter, gift->counter_amount);
    useful |= give_weapon(player, gift);
    useful |= give_key(world, gift->key);
    useful |= give_power(player, gift);
    return useful;
}

static void collect(World *world, Player *player, Thing *item)
{
    const ActorDef *def = thing_actor(world, item);
    const Thing *body = player_body(world, player);
    const bool placed = item->placement != NONE;
    const bool stays_for_others = world->setup.mode != MODE_SINGLE && placed &&
                                  def->gift.weapon != NONE && def->gift.power == POWER_NONE;
    if ((stays_for_others && player_has_weapon(player, def->gift.weapon)) ||
        !give(world, player, def, item->flags & THING_DROPPED)) {
        return;
    }
    event_emit(world, EVENT_PICKUP, item)->player = body->player;
    sound_from(world, body, def->pickup_sound);
    player->items += (item->flags & THING_COUNTED) != 0;
    item->flags &= ~(uint32_t)THING_COUNTED;
    signal_note_gone(world, item);
    if (stays_for_others) {
        return;
    }
    if (world->setup.mode == MODE_VERSUS && placed) {
        item->flags = THING_HIDDEN;
        item->timer = 0;
    } else {
        thing_remove(world, item);
    }
}

void player_collect(World *world, Player *player)
{
    const Thing *body = player_body(world, player);
    const ThingList near = things_gather(world, thing_box(body), THING_PICKUP);
    for (int32_t i = 0; i < near.count; i++) {
        if (near.items[i]->player == NONE &&
            heights_gap(thing_heights(world, body), thing_heights(world, near.items[i])) <= 0) {
            collect(world, player, near.items[i]);
        }
    }
}

bool player_has(const Player *player, Goods goods)
{
    const Inventory *inventory = &player->inventory;
    return (goods.counter != NONE ? inventory->counters[goods.counter]
                                  : inventory->ammo[goods.ammo]) >= goods.amount;
}

void act_give(World *world, Thing *self, const Action *action)
{
    Player *player = player_concerned(world, self);
    const Thing *body = player_body(world, player);
    const Goods goods = action->goods;
    give_counter(world, player, goods.counter, goods.amount);
    if (goods.ammo != NONE) {
        top_up(&player->inventory.ammo[goods.ammo], goods.amount,
               player_ammo_limit(world->tables, player, goods.ammo));
    }
    if (action->actor != NONE && thing_alive(body) &&
        give(world, player, &world->tables->actors[action->actor], false)) {
        Event *event = event_emit(world, EVENT_PICKUP, self);
        event->actor = action->actor;
        event->player = body->player;
        sound_from(world, body, world->tables->actors[action->actor].pickup_sound);
    }
}

void act_take(World *world, Thing *self, const Action *action)
{
    Player *player = player_concerned(world, self);
    const Goods goods = action->goods;
    give_counter(world, player, goods.counter, -goods.amount);
    if (goods.ammo != NONE) {
        player->inventory.ammo[goods.ammo] =
            int_max(player->inventory.ammo[goods.ammo] - goods.amount, 0);
    }
}
