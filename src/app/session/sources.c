#include "session/sources.h"

#include <string.h>

#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/save.h"
#include "cinderhold/sim/snapshot.h"
#include "cinderhold/tools/check.h"

static bool has_exit(const Level *level)
{
    for (int32_t i = 0; i < level->width * level->height; i++) {
        const CellStyle *style = &level->styles[level->cells[i]];
        if (style->kind == CELL_EXIT || style->ends_level) {
            return true;
        }
    }
    return false;
}

/* Made for deathmatch alone: it has starts for that, and no way out. */
static bool is_arena(const Stage *stage)
{
    uint32_t flags = 0;
    for (int32_t i = 0; i < stage->level->thing_count; i++) {
        ActorId actor = tables_find_actor(stage->tables, stage->level->things[i].type);
        flags |= actor != NONE ? stage->tables->actors[actor].flags : 0;
    }
    return (flags & ACTOR_VERSUS_START) && !(flags & ACTOR_FINALE) && !has_exit(stage->level);
}

bool source_map(Load *load)
{
    Stage *stage = &load->session.stage;
    WorldSetup setup = load->setup;
    if (!stage_open(stage, load->path, load->packs, &load->diagnostics)) {
        return false;
    }
    bool is_played = load->people != 0;
    if (is_played && setup.mode == MODE_SINGLE && is_arena(stage)) {
        setup.mode = MODE_VERSUS;
        setup.player_count = PLAYERS_MAX;
    }
    setup.frag_limit = setup.mode == MODE_VERSUS ? setup.frag_limit : 0;
    if (is_played && setup.mode != MODE_VERSUS) {
        check_before_play(stage->level, stage->tables, setup.skill, &load->faults);
    }
    session_open(&load->session, world_create(stage->level, stage->tables, &setup), load->people);
    return true;
}

bool source_edited_map(Load *load)
{
    const Session *old = load->present;
    Session *session = &load->session;
    load->path = old->map;
    load->setup = old->world->setup;
    load->people = old->people;
    if (!source_map(load)) {
        return false;
    }
    world_adopt_players(session->played, old->world);
    if (session->world->grid.width == old->world->grid.width &&
        session->explored.size == old->explored.size) {
        memcpy(session->explored.bits, old->explored.bits, old->explored.size);
    }
    return true;
}

/* Where the map of a save or a demo is today: the game's own maps move with the game. */
static const char *find_map(const Load *load, const char *path)
{
    NameList maps = load->built_in_maps;
    for (size_t i = 0; i < maps.count && file_info(path).kind == FILE_MISSING; i++) {
        if (strcmp(path_name(maps.items[i]), path_name(path)) == 0) {
            return maps.items[i];
        }
    }
    return path;
}

static void describe_stage(const World *world, Buffer *out)
{
    cmap_write(world->level, out);
    for (size_t i = 0; i < world->tables->source_count; i++) {
        buffer_append(out, world->tables->sources[i].bytes, world->tables->sources[i].size);
    }
}

/* The saved world on the session's own stage, or null if that is another. */
static World *restore_in_place(const Session *session, const World *saved_world)
{
    Buffer saved = {0};
    Buffer current = {0};
    describe_stage(saved_world, &saved);
    describe_stage(session->world, &current);
    World *world = NULL;
    if (saved_world->setup.player_count == session->world->setup.player_count &&
        saved.size == current.size && memcmp(saved.bytes, current.bytes, saved.size) == 0) {
        saved.size = 0;
        world_snapshot(saved_world, &saved);
        world =
            world_restore(session->world->level, session->world->tables, saved.bytes, saved.size);
    }
    buffer_free(&saved);
    buffer_free(&current);
    return world;
}

static bool open_saved_game(Load *load, SavedGame *game)
{
    const Session *present = load->present;
    const char *map =
        find_map(load, game->info.map_path != NULL ? game->info.map_path : game->level->file);
    buffer_append(&load->notes, game->info.notes.bytes, game->info.notes.size);
    uint32_t people = notes_people(&load->notes, game->world);
    if (session_is_played(present) && strcmp(map, present->map) == 0 && people == present->people) {
        load->jump = restore_in_place(present, game->world);
    }
    if (load->jump != NULL) {
        return true;
    }
    Content *content = content_open_beside(map, load->packs, &load->diagnostics);
    if (content != NULL) {
        game->level->file = arena_string(&game->level->arena, map);
        load->session.stage = (Stage){content, game->tables, game->level};
        session_open(&load->session, game->world, people);
        *game = (SavedGame){.info = game->info, .arena = game->arena};
    }
    return content != NULL;
}

bool source_save(Load *load)
{
    Buffer file = {0};
    SavedGame game = {0};
    bool opened = file_read(load->path, SAVE_BYTES_MAX, &file, &load->diagnostics) &&
                  save_read(&game, load->path, file.bytes, file.size, &load->diagnostics) &&
                  open_saved_game(load, &game);
    saved_game_free(&game);
    buffer_free(&file);
    return opened;
}

bool source_demo(Load *load)
{
    Session *session = &load->session;
    Buffer file = {0};
    if (session->demo == NULL && file_read(load->path, DEMO_BYTES_MAX, &file, &load->diagnostics)) {
        session->demo = demo_open(load->path, file.bytes, file.size, &load->diagnostics);
    }
    buffer_free(&file);
    if (session->demo == NULL) {
        return false;
    }
    session_follow_demo(session);
    const Level *level = session->world->level;
    stage_close(&session->stage);
    explored_free(&session->explored);
    session->explored = explored_create(level);
    session->stage.content =
        content_open_beside(find_map(load, level->file), load->packs, &load->diagnostics);
    return session->stage.content != NULL;
}
