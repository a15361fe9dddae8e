#include "targets.h"

#include <stdlib.h>

#include "cinderhold/sim/snapshot.h"
#include "support/brawl.h"
#include "support/scene.h"
#include "support/shipped.h"

const FuzzTarget FUZZ_TARGETS[] = {
    {"cmap", fuzz_cmap},
    {"cub", fuzz_cub},
    {"tmx", fuzz_tmx},
    {"tmj", fuzz_tmj},
    {"tables", fuzz_tables},
    {"script", fuzz_script},
    {"settings", fuzz_settings},
    {"xpm", fuzz_xpm},
    {"wad", fuzz_wad},
    {"zip", fuzz_zip},
    {"save", fuzz_save},
    {"demo", fuzz_demo},
    {"picture", fuzz_picture},
    {"project", fuzz_project},
    {"sprite", fuzz_sprite},
    {"aseprite", fuzz_aseprite},
    {"upgrade", fuzz_upgrade},
    {"pacing", fuzz_pacing},
    {"room", fuzz_room},
    {"camera", fuzz_camera},
    {"score", fuzz_score},
    {"times", fuzz_times},
    {"medals", fuzz_medals},
    {"runs", fuzz_runs},
    {"locations", fuzz_locations},
    {NULL, NULL},
};

void fuzz_play(World *world, int32_t tics)
{
    Flailer flailer = {{world_hash(world)}};
    for (int32_t tic = 0; tic < tics; tic++) {
        TicCommand commands[PLAYERS_MAX];
        for (int32_t i = 0; i < PLAYERS_MAX; i++) {
            commands[i] = flailer_next(&flailer);
        }
        world_tic(world, commands);
    }
    Buffer bytes = {0};
    world_snapshot(world, &bytes);
    World *loaded = world_restore(world->level, world->tables, bytes.bytes, bytes.size);
    if (loaded == NULL || world_hash(loaded) != world_hash(world)) {
        abort();
    }
    world_free(loaded);
    buffer_free(&bytes);
}

void fuzz_play_level(const Level *level, const Tables *tables, int32_t tics, size_t variety)
{
    WorldSetup setup = world_default_setup();
    setup.skill = 1 + (int32_t)(variety % SKILL_COUNT);
    setup.mode = (GameMode)(variety % MODE_COUNT);
    setup.player_count = setup.mode == MODE_SINGLE ? 1 : PLAYERS_MAX;
    setup.give_all = true;
    World *world = world_create(level, tables, &setup);
    /* A mod's own weapon comes last. */
    const TicCommand commands[PLAYERS_MAX] = {
        {.weapon = (uint8_t)(WEAPON_BY_ID + tables->weapon_count - 1)}};
    world_tic(world, commands);
    fuzz_play(world, tics);
    world_free(world);
}

void fuzz_finish(Diagnostics *diagnostics)
{
    Buffer report = {0};
    diagnostics_format(diagnostics, &report);
    buffer_free(&report);
    diagnostics_free(diagnostics);
}

const Level *fuzz_brawl(void)
{
    static Level *level;
    if (level == NULL) {
        level = typed_level(BRAWL_MAP, shipped_tables());
    }
    return level;
}

void fuzz_put_file(const char *name, const uint8_t *bytes, size_t size)
{
    Arena arena = {0};
    folder_create(FUZZ_FOLDER);
    const NameList old = folder_list(&arena, FUZZ_FOLDER);
    for (size_t i = 0; i < old.count; i++) {
        file_remove(path_join(&arena, FUZZ_FOLDER, old.items[i]));
    }
    FILE *file = file_create(path_join(&arena, FUZZ_FOLDER, name));
    if (file == NULL || (size > 0 && fwrite(bytes, 1, size, file) != size) || fclose(file) != 0) {
        abort();
    }
    arena_free(&arena);
}
