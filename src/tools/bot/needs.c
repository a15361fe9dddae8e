/* What a pickup is worth to the bot just now. */
#include "mind.h"

enum {
    KILLS_WANTED_PERCENT = 60,
    WORTH_OF_A_WEAPON = 150,
    WORTH_OF_A_TRINKET = 6,
    FULL_HEALTH = 100
};

static double damage_per_round(const Bot *bot, const Surroundings *around, AmmoId ammo)
{
    const Tables *tables = around->world->tables;
    double best = 0;
    for (WeaponId weapon = 0; weapon < tables->weapon_count; weapon++) {
        const WeaponProfile *profile = &bot->memory.attacks[weapon][ATTACK_FIRST];
        if (tables->weapons[weapon].ammo == ammo && player_has_weapon(around->player, weapon)) {
            best = larger(best, (profile->damage + profile->blast) / int_max(profile->ammo, 1));
        }
    }
    return best;
}

double needs_firepower(const Bot *bot, const Surroundings *around)
{
    double total = 0;
    for (AmmoId ammo = 0; ammo < around->world->tables->ammo_count; ammo++) {
        total += around->player->inventory.ammo[ammo] * damage_per_round(bot, around, ammo);
    }
    return total;
}

bool needs_may_leave(const Bot *bot, const World *world)
{
    return bot->memory.hunted_out || world->kills * 100 >= world->kill_total * KILLS_WANTED_PERCENT;
}

static double worth_of_ammo(const Bot *bot, const Surroundings *around, AmmoId ammo, int32_t amount)
{
    const int32_t room = player_ammo_limit(around->world->tables, around->player, ammo) -
                         around->player->inventory.ammo[ammo];
    /* What does not fit is better left for later. */
    if (room <= 0 || 2 * room < amount) {
        return 0;
    }
    const double each = damage_per_round(bot, around, ammo);
    const double held = each * around->player->inventory.ammo[ammo];
    const double shortage = 1500 / (needs_firepower(bot, around) + 150) + 400 / (held + 400);
    return each == 0 ? 4 : smaller(int_min(amount, room) * each * shortage / 12, 200);
}

static double worth_of_health(const Gift *gift, int32_t health)
{
    const int32_t gain = int_min(gift->health, gift->health_limit - health);
    const double lacking = larger(1 - (double)health / FULL_HEALTH, 0);
    if (gain <= 0 ||
        (gift->health_limit <= FULL_HEALTH && 5 * gain < 3 * gift->health && lacking < 0.3)) {
        return 0;
    }
    return gain * (1.5 + 14 * lacking * lacking);
}

static double worth_of_armour(const Gift *gift, int32_t armour)
{
    const int32_t gain = int_min(gift->armour, gift->armour_limit - armour);
    return 3 * gain < gift->armour ? 0 : 1.5 * gain;
}

static double worth_of(const Bot *bot, const Surroundings *around, const Thing *pickup)
{
    static const double POWERS[POWER_COUNT] = {[POWER_INVULNERABILITY] = 40,
                                               [POWER_STRENGTH] = 40,
                                               [POWER_INVISIBILITY] = 3,
                                               [POWER_SUIT] = 25};
    const World *world = around->world;
    const ActorDef *def = thing_actor(world, pickup);
    const Gift *gift = &def->gift;
    const Inventory *inventory = &around->player->inventory;
    const bool owned = gift->weapon == NONE || player_has_weapon(around->player, gift->weapon);
    if (gift->weapon != NONE && owned && gift->power == POWER_NONE &&
        world->setup.mode != MODE_SINGLE && pickup->placement != NONE) {
        return 0;
    }
    double worth =
        worth_of_health(gift, around->body->health) + worth_of_armour(gift, inventory->armour);
    worth += around->player->powers[gift->power] == 0 ? POWERS[gift->power] : 0;
    if (!owned) {
        worth += world->tables->weapons[gift->weapon].ammo != NONE ? WORTH_OF_A_WEAPON
                                                                   : WORTH_OF_PROGRESS;
    }
    if (gift->ammo != NONE) {
        worth += worth_of_ammo(bot, around, gift->ammo,
                               gift->ammo_amount / (pickup->flags & THING_DROPPED ? 2 : 1));
    }
    worth += bot->manner->explores && (def->flags & ACTOR_ITEM) ? WORTH_OF_A_TRINKET : 0;
    return worth + (def->flags & ACTOR_BACKPACK ? 2 * WORTH_OF_PROGRESS : 0);
}

Goal needs_fetch(const Bot *bot, const Surroundings *around, PatchId patch, const Thing *pickup)
{
    const World *world = around->world;
    const Puzzle *puzzle = bot->memory.chart.guide.puzzle;
    const Octagon touching = octagon_common(
        puzzle->patches[patch].shape,
        octagon_of_box(box_grown(puzzle_touching(puzzle, thing_box(pickup)), -FIXED_UNIT)));
    if (octagon_is_empty(touching) || company_reserves(bot, around, pickup) ||
        heights_gap(
            puzzle_feet(puzzle, patch),
            puzzle_feet_to_take(puzzle, &world->grid, thing_actor(world, pickup), pickup->position,
                                pickup->z - grid_floor_at(&world->grid, pickup->position))) > 0) {
        return (Goal){GOAL_NONE, NONE, patch};
    }
    const double worth = smaller(worth_of(bot, around, pickup), WORTH_MAX);
    const Vec2 place = octagon_centre(touching);
    const int32_t toll = bot->memory.chart.tolls[puzzle_cell_at(puzzle, place)];
    return (Goal){GOAL_FETCH,
                  goal_key_of_thing(world, pickup),
                  patch,
                  place,
                  thing_ref(world, pickup),
                  .worth = worth * 100 > toll ? worth : 0,
                  .urgency = smaller(worth / 120, 1),
                  .cost = toll};
}

bool needs_would_take(const Surroundings *around, const Thing *pickup)
{
    const ActorDef *def = thing_actor(around->world, pickup);
    const Gift *gift = &def->gift;
    const Inventory *own = &around->player->inventory;
    return (def->flags & (ACTOR_ITEM | ACTOR_BACKPACK)) || gift->power != POWER_NONE ||
           gift->counter != NONE ||
           (gift->health > 0 && around->body->health < gift->health_limit) ||
           (gift->armour > 0 && own->armour < gift->armour_limit) ||
           (gift->ammo != NONE &&
            own->ammo[gift->ammo] <
                player_ammo_limit(around->world->tables, around->player, gift->ammo));
}
