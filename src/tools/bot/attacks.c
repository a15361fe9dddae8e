/* What each weapon's attacks would do to the foes at hand, and which of them to use. */
#include "mind.h"

/* In units. */
enum { SWITCH_TICS = 2 * WEAPON_LOWER_TICS, LUNGE_MIN = 96 };
enum { STAND_OFF_TICS = 6 * TICS_PER_SECOND };

#define HOPELESS 1e9

const WeaponProfile *attacks_in_use(const Bot *bot, const Surroundings *around)
{
    return &bot->memory.attacks[around->player->inventory.weapon][bot->memory.attack];
}

bool attacks_can_use(const Bot *bot, const Surroundings *around, WeaponId weapon, Attack attack)
{
    const Tables *tables = around->world->tables;
    return bot->memory.attacks[weapon][attack].damage > 0 &&
           (attack == ATTACK_FIRST ? player_can_fire : player_can_fire_alt)(tables, around->player,
                                                                            weapon);
}

double attacks_accuracy(const WeaponProfile *weapon, const Foe *foe, double distance)
{
    if (distance > weapon->range + weapon->lunge + foe->radius) {
        return 0;
    }
    if (weapon->speed > 0) {
        /* A monster stands still to attack, and otherwise zigzags. */
        const double wander = 0.45 * foe->profile->speed * distance / weapon->speed;
        const double leeway = weapon->field + (weapon->gravity > 0 ? weapon->blast / 3 : 0);
        const bool too_near = distance - foe->profile->speed * weapon->delay_tics <
                                  weapon->blast + foe->radius + BLAST_MARGIN &&
                              weapon->blast > 0;
        return too_near ? 0
                        : smaller((foe->radius + weapon->radius + leeway) / larger(wander, 1), 1);
    }
    if (weapon->lunge > 0) {
        return 1 - larger(distance - weapon->range - foe->radius, 0) / weapon->lunge;
    }
    return weapon->exact_first ? 1 : hit_share(weapon->spread, foe->radius + 3, distance);
}

bool attacks_are_parried(const WeaponProfile *weapon, const Foe *foe)
{
    return foe->shielded && weapon->pierce == 0 && weapon->blast == 0 && !weapon->staggers;
}

/* A lunge that left the floor would not be a way to fight. */
static bool has_a_runway(const Surroundings *around, const Foe *foe)
{
    bool level = foe->distance > LUNGE_MIN;
    for (int32_t run = 0; run < foe->distance && level && !around->world->grid.flat; run += 24) {
        const Vec2d at = vec2d_along(around->at, vec2d_toward(around->at, foe->at), run);
        level = int_abs(grid_floor_at(&around->world->grid, vec2d_to_fixed(at)) - around->floor) <=
                STEP_HEIGHT;
    }
    return level;
}

/* Whether it is in sight, and every grate between is a railing that a projectile would clear. */
static bool shows_over_railings(const Surroundings *around, const Foe *foe)
{
    enum { CLEARANCE = 12 * FIXED_UNIT };
    if (!foe->seen || foe->thing == NULL) {
        return false;
    }
    const Grid *grid = &around->world->grid;
    const Fixed lowest = int_min(around->eye, foe->eye) - CLEARANCE;
    GridWalk walk = walk_begin(around->body->position, foe->thing->position);
    do {
        for (int32_t y = walk.cells.y0; y <= walk.cells.y1; y++) {
            for (int32_t x = walk.cells.x0; x <= walk.cells.x1; x++) {
                if (!(grid_blocks(grid, x, y) & BLOCK_GRATE)) {
                    continue;
                }
                const Fixed rail = level_cell(grid->level, x, y)->rail_units * FIXED_UNIT;
                if (rail == 0 || grid_floor_at(grid, cell_centre(x, y)) + rail > lowest) {
                    return false;
                }
            }
        }
    } while (walk_next(&walk));
    return true;
}

double attacks_damage(const Surroundings *around, const WeaponProfile *weapon, const Foe *foe)
{
    const bool blast_proof =
        foe->thing != NULL && (thing_actor(around->world, foe->thing)->flags & ACTOR_BLAST_PROOF);
    const double strength = around->player->powers[POWER_STRENGTH] > 0 ? weapon->strength : 1;
    const bool is_open = weapon->gravity > 0                 ? foe->lobbable
                         : weapon->melee || weapon->cone > 0 ? foe->unbarred && foe->level
                         : weapon->speed > 0 ? foe->unbarred || shows_over_railings(around, foe)
                                             : foe->seen;
    if (!is_open || (weapon->lunge > 0 && !has_a_runway(around, foe))) {
        return 0;
    }
    const double direct = foe->shielded && weapon->blast > 0 ? 0 : weapon->damage * strength;
    return (direct + (blast_proof ? 0 : weapon->blast) + weapon->spray / 5) *
           (weapon->melee && weapon->lunge == 0 ? 1 : attacks_accuracy(weapon, foe, foe->distance));
}

/* Whether an attack on the target would take in this foe too. */
static bool is_also_hit(const Surroundings *around, const WeaponProfile *weapon, const Foe *foe)
{
    const Foe *target = around->target;
    const Vec2d line = vec2d_toward(around->at, target->at);
    const Vec2d way = vec2d_sub(foe->at, around->at);
    const double aside = fabs(vec2d_cross(way, line));
    return vec2d_distance(foe->at, target->at) <
               foe->radius + larger(larger(weapon->chain, weapon->field), weapon->blast / 2) ||
           (weapon->pierce > 0 && vec2d_dot(way, line) > 0 && aside < foe->radius) ||
           (weapon->cone > 0 && foe->distance < weapon->range + foe->radius &&
            atan2(aside, vec2d_dot(way, line)) < weapon->cone);
}

static double pulls_to_kill(double damage, double health)
{
    return larger(health / damage + 0.4, 1);
}

/* In tics: those that it takes, and those that the ammunition is worth. */
static double cost_to_kill(const Surroundings *around, const WeaponProfile *weapon, const Foe *foe,
                           double health, double tics_per_damage)
{
    const double damage = attacks_damage(around, weapon, foe);
    if (damage <= 0) {
        return 3 * health + 100;
    }
    const double pulls = pulls_to_kill(damage, health);
    /* A shield has to be kicked aside or got round first. */
    const double detour =
        attacks_are_parried(weapon, foe) ? 40 + foe->distance / 6 + health / 3 : 0;
    if (weapon->melee) {
        const double peril = foe->profile->bullets_per_tic > 0 || foe->profile->blow > 30 ? 8 : 4;
        return (pulls * weapon->period_tics + (weapon->lunge > 0 ? 0 : foe->distance / 10)) *
                   peril +
               detour;
    }
    const double period = weapon->period_tics + (weapon->exact_first ? weapon->release_tics : 0);
    return (pulls - 0.5) * period + weapon->delay_tics + pulls * weapon->price * tics_per_damage +
           detour;
}

/* Standing still costs nothing only while nothing is on its way. */
static double cost_of_bracing(const Surroundings *around, const WeaponProfile *weapon)
{
    enum { NEAR = 256 };
    const bool pressed = around->missile_count > 0 || around->crusher_count > 0 ||
                         (around->foe_count > 0 && around->foes[0].distance < NEAR);
    return weapon->brace_tics * (pressed || around->target->attacking ? 4 : 0.2);
}

static double cost_of_attack(const Bot *bot, const Surroundings *around, WeaponId id, Attack attack,
                             double price)
{
    static const ActorProfile USUAL = {.bullets_per_tic = 0.2, .speed = 3};
    static const Foe UNSEEN = {.profile = &USUAL,
                               .distance = 260,
                               .radius = 20,
                               .seen = true,
                               .unbarred = true,
                               .level = true};
    const WeaponProfile *weapon = &bot->memory.attacks[id][attack];
    const WeaponProfile *first = &bot->memory.attacks[id][ATTACK_FIRST];
    const Foe *target = around->target;
    if (!attacks_can_use(bot, around, id, attack)) {
        return HOPELESS;
    }
    /* What comes round the next corner may be too near for a blast. */
    double cost = cost_to_kill(around, first, &UNSEEN, 60, price) * (first->blast > 0 ? 2 : 1);
    if (target == NULL) {
        return 4 * cost + (int32_t)attack;
    }
    const double damage = attacks_damage(around, weapon, target);
    /* Anything is better than a stand-off with a weapon that it cannot use from here. */
    if (damage <= 0 &&
        around->world->tic >
            int_max(bot->memory.gain_tic, bot->memory.fight_began_tic) + STAND_OFF_TICS) {
        return HOPELESS / 2 + cost;
    }
    const double dealt = damage > 0 ? damage * pulls_to_kill(damage, target->thing->health) : 0;
    int32_t victims = weapon->victims - 1;
    cost += (damage <= 0 ? 500 : 0) + cost_of_bracing(around, weapon) +
            cost_to_kill(around, weapon, target, target->thing->health, price);
    for (int32_t i = 0; i < around->foe_count; i++) {
        const Foe *foe = &around->foes[i];
        if (foe == target || !foe->hostile || !foe->seen) {
            continue;
        }
        const bool shares = victims > 0 && is_also_hit(around, weapon, foe);
        const double health = foe->thing->health - (shares ? 0.8 * dealt : 0);
        victims -= shares;
        /* By then it can have changed to the weapon's other attack. */
        cost += health <= 0 ? 0
                            : 0.5 * smaller(cost_to_kill(around, weapon, foe, health, price),
                                            cost_to_kill(around, first, foe, health, price));
    }
    return cost;
}

/* Returns the cost of the weapon's better attack. */
static double choose_attack(const Bot *bot, const Surroundings *around, WeaponId id, double price,
                            Attack *attack)
{
    const double first = cost_of_attack(bot, around, id, ATTACK_FIRST, price);
    const double second = cost_of_attack(bot, around, id, ATTACK_SECOND, price);
    *attack = 1.05 * second < first ? ATTACK_SECOND : ATTACK_FIRST;
    return smaller(first, second);
}

bool attacks_is_under_way(const Bot *bot, const Surroundings *around)
{
    const Player *player = around->player;
    const State state = around->world->tables->frames[player->held.frame].state;
    const WeaponProfile *weapon =
        &bot->memory.attacks[player->inventory.weapon][player->firing_alt];
    return (state == STATE_FIRE || state == STATE_ALT) &&
           around->world->tic < bot->memory.fired_tic + weapon->active_tics;
}

WeaponId attacks_pick(Bot *bot, const Surroundings *around)
{
    enum { SETTLE_TICS = 45, CALM_TICS = 50 };
    Memory *memory = &bot->memory;
    const Player *player = around->player;
    const int32_t tic = around->world->tic;
    const WeaponId held = player_chosen_weapon(player);
    const bool settling = tic < memory->switched_tic + SETTLE_TICS + bot->manner->weapon_tics ||
                          (around->target == NULL && tic < memory->fought_tic + CALM_TICS);
    const double price =
        0.12 * smaller(larger(around->monster_health / (needs_firepower(bot, around) + 1), 0.3), 3);
    WeaponId best = held;
    double least = choose_attack(bot, around, held, price, &memory->attack);
    if (attacks_is_under_way(bot, around)) {
        memory->attack = player->firing_alt ? ATTACK_SECOND : ATTACK_FIRST;
    }
    if (settling && least < HOPELESS) {
        return held;
    }
    for (WeaponId id = 0; id < around->world->tables->weapon_count; id++) {
        Attack attack = ATTACK_FIRST;
        const double cost = 1.1 * choose_attack(bot, around, id, price, &attack) +
                            (around->target != NULL ? 1.5 * SWITCH_TICS : 0);
        if (cost < least) {
            best = id;
            least = cost;
        }
    }
    memory->switched_tic = best != held ? tic : memory->switched_tic;
    return best;
}

bool attacks_should_reload(const Bot *bot, const Surroundings *around)
{
    enum { LULL_TICS = 20 };
    const Tables *tables = around->world->tables;
    const Inventory *inventory = &around->player->inventory;
    const WeaponDef *def = &tables->weapons[inventory->weapon];
    return around->target == NULL && around->world->tic > bot->memory.fought_tic + LULL_TICS &&
           def->magazine > 0 && def->ammo != NONE &&
           player_loaded(tables, around->player, inventory->weapon) <
               int_min(def->magazine, inventory->ammo[def->ammo]);
}
