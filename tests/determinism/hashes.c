/* Plays seeded games that use every monster and weapon, and prints their hashes. It needs only
 * base, sim and the text readers, so that it can be built for any machine.
 *
 * usage: hashes TABLE_FILE... */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/table_reader.h"
#include "cinderhold/sim/snapshot.h"
#include "support/brawl.h"

enum { GAMES = 10, GAME_TICS = 60 * TICS_PER_SECOND, WEAPON_TICS = 200 };

/* What the games have used. */
typedef struct {
    bool *attacked;
    uint32_t fired, fired_alt;
    bool happened[EVENT_KIND_COUNT];
} Used;

static Tables *read_tables(int count, char **paths)
{
    enum { TABLE_BYTES_MAX = 1 << 20 };
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    TableSource *sources = arena_alloc(&arena, (size_t)count, sizeof *sources);
    for (int i = 0; i < count; i++) {
        FILE *file = fopen(paths[i], "rb");
        uint8_t *bytes = arena_alloc(&arena, TABLE_BYTES_MAX, 1);
        sources[i] = (TableSource){paths[i], bytes, 0};
        if (file != NULL) {
            sources[i].size = fread(bytes, 1, TABLE_BYTES_MAX, file);
            fclose(file);
        }
    }
    Tables *tables = tables_read(sources, (size_t)count, &diagnostics);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return tables;
}

static void note_use(const World *world, Used *used)
{
    for (size_t i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        used->happened[event->kind] = true;
        if (event->kind == EVENT_FIRE) {
            *(event->state == STATE_ALT ? &used->fired_alt : &used->fired) |= 1U << event->amount;
        } else if (event->kind == EVENT_STATE && event->state == STATE_STRIKE) {
            used->attacked[event->actor] = true;
        }
    }
}

static void play(const Level *level, const Tables *tables, int32_t game, Used *used)
{
    WorldSetup setup = world_default_setup();
    setup.seed = (uint64_t)game;
    setup.skill = 1 + game % SKILL_COUNT;
    setup.mode = game < 4 ? MODE_SINGLE : game < 9 ? MODE_COOP : MODE_VERSUS;
    setup.player_count = setup.mode == MODE_SINGLE ? 1 : 2 + game % 3;
    setup.god = game % 3 != 0;
    setup.give_all = true;
    World *world = world_create(level, tables, &setup);
    Flailer flailer = {{setup.seed}};
    for (int32_t tic = 0; tic < GAME_TICS; tic++) {
        TicCommand commands[PLAYERS_MAX];
        for (int32_t i = 0; i < PLAYERS_MAX; i++) {
            commands[i] = flailer_next(&flailer);
        }
        commands[0].weapon =
            (uint8_t)(WEAPON_BY_ID + (game + tic / WEAPON_TICS) % tables->weapon_count);
        world_tic(world, commands);
        note_use(world, used);
        if ((tic + 1) % (GAME_TICS / 4) == 0) {
            printf("game %d tic %d %016" PRIx64 "\n", game, world->tic, world_hash(world));
        }
    }
    world_free(world);
}

static bool has_yet_to_attack(const Tables *tables, const Used *used, ActorId actor)
{
    const ActorDef *def = &tables->actors[actor];
    return (def->flags & ACTOR_MONSTER) && !used->attacked[actor] &&
           (def->entries[ENTRY_MELEE] != NONE || def->entries[ENTRY_RANGED] != NONE);
}

/* For a monster that the brawl has no room for. It is weakened halfway, to change its phase. */
static void duel(const Tables *tables, ActorId actor, Used *used)
{
    enum { SIDE = 20, DUEL_TICS = 20 * TICS_PER_SECOND };
    Buffer map = {0};
    buffer_format(&map,
                  "[map]\nformat = 2\nheight = 640\n[things]\n1 3.5 10 0\n%s 13 10 180\n[grid]\n",
                  tables->actors[actor].name);
    for (int32_t y = 0; y < SIDE; y++) {
        buffer_append_text(&map, y % (SIDE - 1) == 0 ? "####################\n"
                                                     : "#..................#\n");
    }
    Diagnostics diagnostics = {0};
    Level *level = cmap_read("duel.cmap", map.bytes, map.size, &diagnostics);
    WorldSetup setup = world_default_setup();
    setup.god = setup.give_all = true;
    World *world = world_create(level, tables, &setup);
    Thing *monster = &world->things.slots[world->things.order[1]];
    Flailer flailer = {{(uint64_t)actor}};
    while (world->tic < DUEL_TICS && world->outcome == OUTCOME_PLAYING) {
        TicCommand command = flailer_next(&flailer);
        const Thing *body = world_body(world, 0);
        command.turn =
            angle_difference(angle_of(vec2_sub(monster->position, body->position)), body->angle);
        world_tic(world, &command);
        note_use(world, used);
        if (world->tic == DUEL_TICS / 2 && thing_alive(monster)) {
            monster->health = 1;
        }
    }
    printf("duel %s %016" PRIx64 "\n", tables->actors[actor].name, world_hash(world));
    world_free(world);
    level_free(level);
    diagnostics_free(&diagnostics);
    buffer_free(&map);
}

static bool all_were_used(const Tables *tables, const Used *used)
{
    bool all = used->fired == (1U << tables->weapon_count) - 1;
    for (WeaponId weapon = 0; weapon < tables->weapon_count; weapon++) {
        if (tables->weapons[weapon].alt != NONE && !(used->fired_alt >> weapon & 1)) {
            fprintf(stderr, "%s never made its second attack\n", tables->weapons[weapon].name);
            all = false;
        }
    }
    static const EventKind WANTED[] = {EVENT_THROW, EVENT_STAGGER, EVENT_DEFLECT,
                                       EVENT_LIFT,  EVENT_LAND,    EVENT_BREAK,
                                       EVENT_BLOCK, EVENT_BOUNCE,  EVENT_BECOME};
    for (size_t i = 0; i < COUNT_OF(WANTED); i++) {
        if (!used->happened[WANTED[i]]) {
            fprintf(stderr, "there was no event of kind %d\n", (int)WANTED[i]);
            all = false;
        }
    }
    for (ActorId actor = 0; actor < tables->actor_count; actor++) {
        if (has_yet_to_attack(tables, used, actor)) {
            fprintf(stderr, "%s never attacked\n", tables->actors[actor].name);
            all = false;
        }
    }
    return all;
}

int main(int count, char **words)
{
    Diagnostics diagnostics = {0};
    Tables *tables = read_tables(count - 1, words + 1);
    Level *level = cmap_read("brawl.cmap", BRAWL_MAP, strlen(BRAWL_MAP), &diagnostics);
    bool good = tables != NULL && level != NULL;
    if (good) {
        Used used = {memory_alloc((size_t)tables->actor_count, sizeof(bool))};
        for (int32_t game = 0; game < GAMES; game++) {
            play(level, tables, game, &used);
        }
        for (ActorId actor = 0; actor < tables->actor_count; actor++) {
            if (has_yet_to_attack(tables, &used, actor)) {
                duel(tables, actor, &used);
            }
        }
        good = all_were_used(tables, &used);
        free(used.attacked);
    }
    level_free(level);
    tables_free(tables);
    diagnostics_free(&diagnostics);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
