/* What the cell underfoot does to a player: lifts, triggers, secrets and damage. */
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

static void find_secret(World *world, Player *player, const Thing *body, Vec2 cell)
{
    const int32_t secret = grid_contains(&world->grid, cell.x, cell.y)
                               ? world->cell_secrets[cell.y * world->grid.width + cell.x]
                               : NONE;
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

int32_t player_lift_below(const World *world, const Thing *body)
{
    const Vec2 cell = level_source_at(world->level, body->position);
    const Lift *lift = grid_lift(&world->grid, cell.x, cell.y);
    return lift != NULL ? (int32_t)(lift - world->grid.lifts) : NONE;
}

/* Staying on a lift calls it only once, so that it brings a rider up and stops. */
static void feel_lift(World *world, Player *player, const Thing *body)
{
    const int32_t below = player_lift_below(world, body);
    if (below == NONE || below == player->lift || !thing_is_on_its_cell(world, body)) {
        player->lift = below == player->lift ? below : NONE;
        return;
    }
    player->lift = below;
    if (world->grid.lifts[below].motion == LIFT_RESTING) {
        lift_call(world, &world->grid.lifts[below]);
    }
}

void player_feel_floor(World *world, Player *player)
{
    Thing *body = player_body(world, player);
    feel_lift(world, player, body);
    if (!thing_is_on_its_cell(world, body)) {
        return;
    }
    const Vec2 cell = level_source_at(world->level, body->position);
    const CellStyle *style = level_cell(world->level, cell.x, cell.y);
    doors_open_tagged(world, style->trigger);
    find_secret(world, player, body, cell);
    const int32_t damage = style->ends_level ? ENDING_DAMAGE : style->damage;
    if (damage > 0 && world->tic % DAMAGE_PERIOD_TICS == 0 &&
        (style->ends_level || !suit_holds(world, player, damage))) {
        damage_deal(world, body, (Harm){damage, NULL, body->position});
    }
    if (style->ends_level && body->health <= ENDING_HEALTH) {
        world_finish(world, OUTCOME_EXIT);
    }
}
