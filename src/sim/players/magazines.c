/* What attacks cost. A magazine holds no ammunition of its own: it limits how much of the player's
 * can be fired before a reload. */
#include "players/players.h"
#include "things/things.h"

typedef struct {
    AmmoId ammo;
    int32_t amount;
    bool from_magazine;
} Cost;

static Cost cost_of(const WeaponDef *def, bool alt)
{
    const AmmoId ammo = alt ? def->alt_ammo : def->ammo;
    return (Cost){ammo, alt ? def->alt_ammo_per_shot : def->ammo_per_shot,
                  def->magazine > 0 && ammo == def->ammo};
}

static bool can_afford(const Player *player, Cost cost)
{
    return cost.ammo == NONE || player->inventory.ammo[cost.ammo] >= cost.amount;
}

bool player_can_fire(const Tables *tables, const Player *player, WeaponId weapon)
{
    return player_has_weapon(player, weapon) &&
           can_afford(player, cost_of(&tables->weapons[weapon], false));
}

bool player_can_fire_alt(const Tables *tables, const Player *player, WeaponId weapon)
{
    const WeaponDef *def = &tables->weapons[weapon];
    return player_has_weapon(player, weapon) && def->alt != NONE &&
           can_afford(player, cost_of(def, true));
}

/* What a reload would leave in it. */
static int32_t fullest(const WeaponDef *def, const Player *player)
{
    return def->ammo == NONE ? def->magazine
                             : int_min(def->magazine, player->inventory.ammo[def->ammo]);
}

int32_t player_loaded(const Tables *tables, const Player *player, WeaponId weapon)
{
    const WeaponDef *def = &tables->weapons[weapon];
    return int_clamp(def->magazine - player->inventory.unloaded[weapon], 0, fullest(def, player));
}

static bool is_at_hand(const Tables *tables, const Player *player, Cost cost)
{
    return !cost.from_magazine ||
           player_loaded(tables, player, player->inventory.weapon) >= cost.amount;
}

bool weapon_is_loaded(const Tables *tables, const Player *player, bool alt)
{
    return is_at_hand(tables, player, cost_of(&tables->weapons[player->inventory.weapon], alt));
}

bool weapon_can_reload(const Tables *tables, const Player *player)
{
    const WeaponId weapon = player->inventory.weapon;
    return player_loaded(tables, player, weapon) < fullest(&tables->weapons[weapon], player);
}

void weapon_load(const Tables *tables, Player *player, int32_t rounds)
{
    const WeaponId weapon = player->inventory.weapon;
    const WeaponDef *def = &tables->weapons[weapon];
    const int32_t wanted =
        rounds == NONE ? def->magazine : player_loaded(tables, player, weapon) + rounds;
    player->inventory.unloaded[weapon] = def->magazine - int_min(wanted, fullest(def, player));
}

bool weapon_spend(const Tables *tables, Player *player, const Action *action)
{
    const WeaponId weapon = player->inventory.weapon;
    const WeaponDef *def = &tables->weapons[weapon];
    Cost cost = cost_of(def, player->firing_alt);
    cost.amount = action->cost != NONE ? action->cost : cost.amount;
    if (!player_has_weapon(player, weapon) || !can_afford(player, cost) ||
        !is_at_hand(tables, player, cost)) {
        return false;
    }
    if (cost.from_magazine) {
        player->inventory.unloaded[weapon] =
            def->magazine - player_loaded(tables, player, weapon) + cost.amount;
    }
    if (cost.ammo != NONE) {
        player->inventory.ammo[cost.ammo] -= cost.amount;
    }
    return true;
}

void act_reload(World *world, Thing *self, const Action *action)
{
    Player *player = thing_player(world, self);
    weapon_load(world->tables, player, action->cost);
    const bool called_away = player->trigger_held || player->alt_held;
    if (action->state != NONE && weapon_can_reload(world->tables, player) && !called_away) {
        action_jump(world, self, action->state);
    }
}
