/* What the bot knows of a world before it has played in it. */
#include "mind.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"

void mind_forget(Memory *memory)
{
    chart_free(&memory->chart);
    free(memory->actors);
    free(memory->watched);
    free(memory->notices);
    free(memory->atlas.cells);
    free(memory->shunned_until);
    free(memory->route.points);
    *memory = (Memory){0};
}

bool mind_follows(const Memory *memory, const World *world)
{
    return memory->world == world && memory->level == world->level &&
           memory->tables == world->tables && memory->tic + 1 == world->tic &&
           memory->size.x == world->grid.width && memory->size.y == world->grid.height;
}

void mind_begin(Bot *bot, const World *world)
{
    enum { LONG_AGO = -30 * TICS_PER_SECOND };
    Memory *memory = &bot->memory;
    const Tables *tables = world->tables;
    const Vec2 size = {world->grid.width, world->grid.height};
    mind_forget(memory);
    *memory = (Memory){
        .world = world,
        .level = world->level,
        .tables = tables,
        .tic = world->tic - 1,
        .size = size,
        .actors = memory_alloc((size_t)tables->actor_count, sizeof(ActorProfile)),
        .shunned_until = memory_alloc((size_t)goal_key_of_cell(size.x * size.y), sizeof(int32_t)),
        .goal = {.key = NONE},
        .gain_tic = world->tic,
        .company = {NONE, world->tic},
        .fought_tic = LONG_AGO,
        .switched_tic = LONG_AGO,
    };
    if (!manner_is_perfect(bot->manner)) {
        memory->notices = memory_alloc(LEVEL_THINGS_MAX, sizeof(Notice));
    }
    if (bot->manner->explores) {
        memory->atlas.cells = memory_alloc(grid_cell_count(&world->grid), sizeof(Sighting));
    }
    for (WeaponId weapon = 0; weapon < tables->weapon_count; weapon++) {
        for (Attack attack = 0; attack < ATTACK_COUNT; attack++) {
            memory->attacks[weapon][attack] =
                weapon_profile(tables, &tables->weapons[weapon], attack);
        }
    }
    memory->kick = weapon_profile(tables, &tables->kick, ATTACK_FIRST);
    for (ActorId actor = 0; actor < tables->actor_count; actor++) {
        static const ActorProfile RIVAL = {
            .bullets_per_tic = 0.3, .bullet_spread = 0.2, .speed = 8};
        memory->actors[actor] =
            tables->actors[actor].player != 0 ? RIVAL : actor_profile(tables, actor);
    }
}
