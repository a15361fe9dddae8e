#include "players/players.h"

void weapon_select(Player *player, WeaponId weapon)
{
    player->next_weapon = weapon == player->inventory.weapon ? NONE : weapon;
}

WeaponId weapon_best(const Tables *tables, const Player *player)
{
    WeaponId best = NONE;
    for (WeaponId weapon = 0; weapon < tables->weapon_count; weapon++) {
        const WeaponDef *def = &tables->weapons[weapon];
        if (player_can_fire(tables, player, weapon) &&
            (def->ammo == NONE || player->inventory.ammo[def->ammo] > def->reserve) &&
            (best == NONE || def->preference > tables->weapons[best].preference)) {
            best = weapon;
        }
    }
    return best;
}

/* Weapons stand in a ring, by number key and then in the order of the tables. */
static int32_t ring_place(const Tables *tables, WeaponId weapon)
{
    return tables->weapons[weapon].slot * WEAPONS_MAX + weapon;
}

/* The next weapon round the ring that is in the slot or, for slot 0, that can be fired. */
static WeaponId next_in_ring(const Tables *tables, const Player *player, int32_t from, int32_t way,
                             int32_t slot)
{
    enum { RING = (WEAPON_SLOTS + 2) * WEAPONS_MAX };
    WeaponId nearest = NONE;
    int32_t nearest_gap = RING;
    for (WeaponId weapon = 0; weapon < tables->weapon_count; weapon++) {
        const int32_t gap = (way * (ring_place(tables, weapon) - from) + RING - 1) % RING;
        const bool wanted =
            slot == 0 ? player_can_fire(tables, player, weapon)
                      : player_has_weapon(player, weapon) && tables->weapons[weapon].slot == slot;
        if (wanted && gap < nearest_gap) {
            nearest = weapon;
            nearest_gap = gap;
        }
    }
    return nearest;
}

static WeaponId requested_weapon(const Tables *tables, const Player *player, int32_t request)
{
    const WeaponId current = player_chosen_weapon(player);
    const int32_t place = ring_place(tables, current);
    if (request <= WEAPON_SLOTS) {
        /* The last weapon of a key comes first, and pressing it again goes back through them. */
        const bool again = tables->weapons[current].slot == request;
        return next_in_ring(tables, player, again ? place : (request + 1) * WEAPONS_MAX, -1,
                            request);
    }
    if (request == WEAPON_NEXT || request == WEAPON_PREVIOUS) {
        return next_in_ring(tables, player, place, request == WEAPON_NEXT ? 1 : -1, 0);
    }
    return request == WEAPON_LAST ? player->last_weapon : request - WEAPON_BY_ID;
}

void weapon_request(World *world, Player *player, uint8_t request)
{
    const WeaponId weapon = request == 0 ? NONE : requested_weapon(world->tables, player, request);
    if (weapon >= 0 && weapon < world->tables->weapon_count && player_has_weapon(player, weapon)) {
        weapon_select(player, weapon);
    }
}
