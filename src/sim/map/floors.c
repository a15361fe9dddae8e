/* What the cell underfoot does to a player: plates, notes, lifts, secrets and damage. */
#include <string.h>

#include "cinderhold/base/memory.h"
#include "combat/combat.h"
#include "events.h"
#include "map/fixtures.h"
#include "players/players.h"

enum {
    DAMAGE_PERIOD_TICS = 32,
    LEAKING_DAMAGE = 20,
    LEAK_CHANCE = 5,
    ENDING_DAMAGE = 20,
    ENDING_HEALTH = 10,
};

void floors_init(World *world)
{
    const Level *level = world->level;
    const int32_t cell_count = level->width * level->height;
    world->cell_secrets = memory_alloc((size_t)cell_count, sizeof(int32_t));
    for (CellIndex cell = 0; cell < cell_count; cell++) {
        const CellStyle *style = &level->styles[level->cells[cell]];
        world->cell_secrets[cell] = style->secret && style->kind != CELL_EXIT ? 0 : NONE;
    }
    world->secret_total = regions_number(&world->grid, world->cell_secrets);
    world->secrets_found = memory_alloc((size_t)world->secret_total, sizeof(bool));
}

static void find_secret(World *world, Player *player, const Thing *body)
{
    const int32_t secret = world->cell_secrets[player->cell];
    if (secret != NONE && !world->secrets_found[secret]) {
        world->secrets_found[secret] = true;
        player->secrets++;
        event_emit(world, EVENT_SECRET, body);
        sound_from(world, body, SOUND_SECRET);
    }
}

static bool suit_holds(World *world, const Player *player, int32_t damage)
{
    return player->powers[POWER_SUIT] > 0 &&
           (damage < LEAKING_DAMAGE || random_roll(&world->random) >= LEAK_CHANCE);
}

CellIndex player_cell_below(const World *world, const Thing *body)
{
    const Vec2 cell = level_source_at(world->grid.level, body->position);
    return grid_contains(&world->grid, cell.x, cell.y) ? cell.y * world->grid.width + cell.x
                                                       : world_cell_of(world, body->position);
}

const Lift *player_lift(const World *world, const Player *player)
{
    return grid_lift(&world->grid, player->cell % world->grid.width,
                     player->cell / world->grid.width);
}

/* A plate, a note or a lift acts once as it is entered, however many cells it has. One that a
 * player starts on is entered in the first tic, but a lift is not. */
static void enter_cell(World *world, Player *player, const Thing *body)
{
    const Level *level = world->grid.level;
    static const CellStyle NOWHERE = {0};
    const CellStyle *left = player->arrived ? &NOWHERE : &level->styles[level->cells[player->cell]];
    const Lift *left_lift = player_lift(world, player);
    player->cell = player_cell_below(world, body);
    player->arrived = false;
    const CellStyle *style = &level->styles[level->cells[player->cell]];
    const Lift *lift = player_lift(world, player);
    if (style->trigger != left->trigger) {
        signal_send(world, style->trigger);
    }
    if (style->message != NULL &&
        (left->message == NULL || strcmp(left->message, style->message) != 0)) {
        message_show(world, body, style->message);
    }
    if (lift != NULL && lift != left_lift && lift->motion == LIFT_RESTING) {
        lift_call(world, lift);
    }
}

void player_feel_floor(World *world, Player *player)
{
    Thing *body = player_body(world, player);
    if (!thing_is_on_its_cell(world, body)) {
        return;
    }
    enter_cell(world, player, body);
    const CellStyle *style = grid_style_at(&world->grid, body->position);
    find_secret(world, player, body);
    const int32_t damage = style->ends_level ? ENDING_DAMAGE : style->damage;
    if (damage > 0 && world->tic % DAMAGE_PERIOD_TICS == 0 &&
        (style->ends_level || !suit_holds(world, player, damage))) {
        damage_deal(world, body, (Harm){damage, NULL, body->position});
    }
    if (style->ends_level && body->health <= ENDING_HEALTH) {
        world_finish(world, OUTCOME_EXIT);
    }
}
