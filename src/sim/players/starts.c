/* Where players enter a level, and with what. */
#include "map/fixtures.h"
#include "players/players.h"
#include "things/gravity.h"
#include "things/things.h"

enum { ALL_KEYS = 1 << KEY_BLUE | 1 << KEY_RED | 1 << KEY_YELLOW };

static const ActorDef *placed_def(const World *world, int32_t placement)
{
    const ActorId actor = world->placed_actors[placement];
    return actor == NONE ? NULL : &world->tables->actors[actor];
}

/* A placement, or NONE. One that is meant for this skill is preferred. */
static int32_t own_start(const World *world, int32_t number)
{
    int32_t found = NONE;
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        const ActorDef *def = placed_def(world, i);
        if (def != NULL && def->player == number) {
            if (placement_appears(&world->level->things[i], &world->setup)) {
                return i;
            }
            found = found != NONE ? found : i;
        }
    }
    return found;
}

static Fixed distance_to_rivals(const World *world, Vec2 position)
{
    Fixed nearest = 16 * FIXED_CELL; /* any farther is as good */
    for (int32_t i = 0; i < world->setup.player_count; i++) {
        const Thing *body = world_thing(world, world->players[i].body);
        if (thing_alive(body)) {
            nearest = int_min(nearest, vec2_length(vec2_sub(body->position, position)));
        }
    }
    return nearest;
}

/* By chance, but the farther from the others the likelier. */
static int32_t versus_start(World *world)
{
    int32_t best = NONE;
    int32_t best_score = -1;
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        const ActorDef *def = placed_def(world, i);
        if (def == NULL || !(def->flags & ACTOR_VERSUS_START)) {
            continue;
        }
        const Placement *start = &world->level->things[i];
        const Fixed distance = distance_to_rivals(world, start->position);
        const int32_t luck =
            world->setup.mode == MODE_VERSUS ? random_below(&world->random, distance + 1) : 0;
        if (distance + luck > best_score) {
            best = i;
            best_score = distance + luck;
        }
    }
    return best;
}

static Placement choose_start(World *world, int32_t index)
{
    int32_t start = world->setup.mode == MODE_VERSUS ? versus_start(world) : NONE;
    start = start != NONE ? start : own_start(world, index + 1);
    start = start != NONE ? start : own_start(world, 1);
    start = start != NONE ? start : versus_start(world);
    return start != NONE ? world->level->things[start] : (Placement){.position = cell_centre(0, 0)};
}

static Inventory fresh_inventory(const World *world, const ActorDef *body)
{
    const Tables *tables = world->tables;
    Player player = {.inventory = {.health = body->health}};
    for (WeaponId weapon = 0; weapon < tables->weapon_count; weapon++) {
        player.inventory.weapons |= tables->weapons[weapon].starting ? 1U << weapon : 0U;
    }
    for (AmmoId ammo = 0; ammo < tables->ammo_count; ammo++) {
        player.inventory.ammo[ammo] = tables->ammo[ammo].starting;
    }
    for (CounterId counter = 0; counter < tables->counter_count; counter++) {
        player.inventory.counters[counter] = tables->counters[counter].starting;
    }
    player.inventory.weapon = int_max(weapon_best(tables, &player), 0);
    return player.inventory;
}

static void give_all(const Tables *tables, Player *player)
{
    player->keys = ALL_KEYS;
    for (WeaponId weapon = 0; weapon < tables->weapon_count; weapon++) {
        player->inventory.weapons |= 1U << weapon;
    }
    for (AmmoId ammo = 0; ammo < tables->ammo_count; ammo++) {
        player->inventory.ammo[ammo] = player_ammo_limit(tables, player, ammo);
    }
}

void player_spawn(World *world, int32_t index, Inventory inventory)
{
    const ActorId actor = world->tables->players[index];
    const ActorDef *def = &world->tables->actors[actor];
    Player *player = &world->players[index];
    Thing *corpse = thing_get(world, player->body);
    Placement start = choose_start(world, index);
    if (corpse != NULL || index > 0) {
        const Body there =
            body_standing(&world->grid, start.position, def->radius, def->body_height);
        start.position = body_find_room(world, there, NULL).position;
    }
    Thing *body = thing_spawn(world, actor, start.position, start.angle);
    if (body == NULL) {
        return;
    }
    if (corpse != NULL) {
        corpse->player = NONE;
        teleport_fog(world, vec2_add(body->position, angle_vector(body->angle, 20 * FIXED_UNIT)));
    }
    inventory = inventory.health > 0 ? inventory : fresh_inventory(world, def);
    /* A death in company must not lose what a door is waiting for. */
    for (CounterId counter = 0; counter < COUNTERS_MAX && corpse != NULL; counter++) {
        inventory.counters[counter] = player->inventory.counters[counter];
    }
    *player = (Player){
        .body = thing_ref(world, body),
        .inventory = inventory,
        .keys = world->setup.mode == MODE_VERSUS ? ALL_KEYS : player->keys,
        .flash = {NONE},
        .leg = {NONE, TICS_FOREVER},
        .next_weapon = NONE,
        .last_weapon = NONE,
        .cell = player_cell_below(world, body),
        .arrived = true,
        .eye_height = EYE_HEIGHT,
        .previous_eye_height = EYE_HEIGHT,
        .kills = player->kills,
        .items = player->items,
        .secrets = player->secrets,
        .frags = player->frags,
        .deaths = player->deaths,
    };
    body->player = (int16_t)index;
    body->health = player->inventory.health;
    if (world->setup.give_all) {
        give_all(world->tables, player);
    }
    /* It may have come from a level with other tables. */
    const bool known = player->inventory.weapon < world->tables->weapon_count;
    weapon_take_in_hand(world, player, known ? player->inventory.weapon : 0);
}

WorldSetup world_carry(const World *world)
{
    WorldSetup setup = world->setup;
    setup.rules_version = RULES_VERSION;
    for (int32_t i = 0; i < setup.player_count; i++) {
        const Thing *body = world_body(world, i);
        const Player *player = &world->players[i];
        setup.carried[i] = (Inventory){0};
        if (thing_alive(body) && setup.mode != MODE_VERSUS) {
            setup.carried[i] = player->inventory;
            setup.carried[i].health = body->health;
            setup.carried[i].weapon = player_chosen_weapon(player);
            for (CounterId counter = 0; counter < world->tables->counter_count; counter++) {
                const CounterDef *def = &world->tables->counters[counter];
                setup.carried[i].counters[counter] =
                    def->kept ? player->inventory.counters[counter] : def->starting;
            }
        }
    }
    return setup;
}

/* Edited tables may number their weapons and ammunition differently, so these go by name. */
static void translate_inventory(const Tables *tables, Player *player, const Tables *old_tables,
                                const Player *old)
{
    Inventory *inventory = &player->inventory;
    inventory->armour = old->inventory.armour;
    inventory->armour_divisor = old->inventory.armour_divisor;
    inventory->backpack = old->inventory.backpack;
    for (AmmoId was = 0; was < old_tables->ammo_count; was++) {
        const AmmoId ammo = tables_find_ammo(tables, old_tables->ammo[was].name);
        if (ammo != NONE) {
            inventory->ammo[ammo] = old->inventory.ammo[was];
        }
    }
    for (CounterId was = 0; was < old_tables->counter_count; was++) {
        const CounterId counter = tables_find_counter(tables, old_tables->counters[was].name);
        if (counter != NONE) {
            inventory->counters[counter] = old->inventory.counters[was];
        }
    }
    for (WeaponId was = 0; was < old_tables->weapon_count; was++) {
        const WeaponId weapon = tables_find_weapon(tables, old_tables->weapons[was].name);
        if (weapon != NONE && player_has_weapon(old, was)) {
            inventory->weapons |= 1U << weapon;
            inventory->unloaded[weapon] = old->inventory.unloaded[was];
            inventory->weapon = was == old->inventory.weapon ? weapon : inventory->weapon;
        }
    }
}

void setup_translate(WorldSetup *setup, const Tables *old_tables, const Tables *tables)
{
    for (int32_t i = 0; i < setup->player_count; i++) {
        const Player old = {.inventory = setup->carried[i]};
        Player player = {.inventory = {.health = old.inventory.health, .weapon = NONE}};
        translate_inventory(tables, &player, old_tables, &old);
        if (player.inventory.weapon == NONE) {
            player.inventory.weapon = int_max(weapon_best(tables, &player), 0);
        }
        setup->carried[i] = player.inventory;
    }
}

void world_adopt_players(World *world, const World *old)
{
    for (int32_t i = 0; i < int_min(world->setup.player_count, old->setup.player_count); i++) {
        const Thing *old_body = world_body(old, i);
        Player *player = &world->players[i];
        Thing *body = player_body(world, player);
        if (!thing_alive(old_body)) {
            continue;
        }
        translate_inventory(world->tables, player, old->tables, &old->players[i]);
        weapon_take_in_hand(world, player, player->inventory.weapon);
        player->keys = old->players[i].keys;
        body->health = old_body->health;
        body->angle = old_body->angle;
        const Body standing = body_standing(&world->grid, old_body->position, body->radius,
                                            thing_actor(world, body)->body_height);
        thing_place(world, body, body_find_room(world, standing, body));
        player->pitch = player->previous_pitch = old->players[i].pitch;
        player->cell = player_cell_below(world, body);
    }
}
