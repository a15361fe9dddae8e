#include "session/sources.h"

#include <string.h>

#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/table_reader.h"
#include "cinderhold/formats/validate.h"
#include "cinderhold/sim/snapshot.h"
#include "cinderhold/tools/descent.h"
#include "platform/host.h"
#include "profile/locations.h"
#include "profile/records.h"
#include "profile/runs.h"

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

/* A folder that cannot be written has been reported already. */
static void identify(Load *load)
{
    Stage *stage = &load->session.stage;
    Diagnostics unheard = {0};
    stage->origin = content_identify(stage->content, stage->level, &load->earlier);
    locations_remember(load->folder, load->session.run, &stage->origin, &unheard);
    diagnostics_free(&unheard);
}

static void begin_level(Load *load)
{
    const Stage *stage = &load->session.stage;
    WorldSetup setup = load->setup;
    bool is_played = load->people != 0;
    if (is_played) {
        identify(load);
    }
    if (is_played && setup.mode == MODE_SINGLE && is_arena(stage)) {
        setup.mode = MODE_VERSUS;
        setup.player_count = PLAYERS_MAX;
    }
    setup.frag_limit = setup.mode == MODE_VERSUS ? setup.frag_limit : 0;
    /* The proof can take seconds, and a page has no thread to give it. */
    load->wants_check = is_played && setup.mode != MODE_VERSUS && !HOST_IS_BROWSER;
    session_open(&load->session, world_create(stage->level, stage->tables, &setup), load->people,
                 load->bot_style);
}

static bool open_tables(Load *load, const char *map)
{
    return stage_take_content(
        &load->session.stage,
        content_open_after(load->listed, map, load->packs, &load->diagnostics), &load->diagnostics);
}

bool source_map(Load *load)
{
    bool opened = open_tables(load, load->path) &&
                  stage_load_map(&load->session.stage, load->path, &load->diagnostics);
    if (opened) {
        begin_level(load);
    }
    return opened;
}

/* Sets the load's path and packs. False after adding an error. */
static bool find_next_map(Load *load)
{
    const Session *old = load->present;
    Origin *origin = &load->earlier;
    Level *here = level_create(origin->map);
    Content *content = content_open_origin(origin, here, load->packs, &load->diagnostics);
    const Dependency *holder = origin_holder(origin);
    if (content != NULL) {
        load->path =
            arena_string(&origin->arena, content_next_map(content, here, session_next_map(old)));
        load->packs = origin_packs(&origin->arena, origin, load->packs);
        load->lacks_mod = holder != NULL && holder->fit == FIT_NONE &&
                          (holder->path == NULL || file_info(load->path).kind != FILE_REGULAR);
    }
    if (load->lacks_mod) {
        diagnostics_error(&load->diagnostics, (Place){holder->name}, "it has moved or is gone");
    }
    bool found = content != NULL && !load->lacks_mod;
    content_close(content);
    level_free(here);
    return found;
}

static bool lacks_pack(const Origin *origin)
{
    for (size_t i = 0; i < origin->count; i++) {
        const Dependency *item = &origin->items[i];
        if (item->fit == FIT_NONE && (item->kind == NEEDS_PACK || item->kind == NEEDS_TABLE)) {
            return true;
        }
    }
    return false;
}

bool source_next_map(Load *load)
{
    const Session *old = load->present;
    const Tables *carried = old->world->tables;
    Stage *stage = &load->session.stage;
    Diagnostics *diagnostics = &load->diagnostics;
    load->session.run = old->run;
    load->session.finished = tally_add(old->finished, tally_of(old->world));
    load->earlier = origin_copy(&old->stage.origin);
    locations_resolve(load->folder, old->run, NULL, load->packs, &load->earlier);
    if (!find_next_map(load)) {
        return false;
    }
    if (!lacks_pack(&load->earlier)) {
        stage_open(stage, load->path, load->packs, diagnostics);
    } else if ((stage->content = content_open(load->path, load->packs.items, load->packs.count,
                                              diagnostics)) != NULL) {
        /* The tables that came with the save keep the pack's weapons and monsters in the game. */
        stage->tables = tables_read(carried->sources, carried->source_count, diagnostics);
        stage->level =
            content_load_map(stage->content, load->path, stage->tables, NULL, diagnostics);
    }
    if (stage->level != NULL) {
        setup_translate(&load->setup, carried, stage->tables);
        begin_level(load);
    }
    return stage->level != NULL;
}

/* In place of the stage's tables. */
static bool take_upgrades(Load *load, const Tables *earlier)
{
    Stage *stage = &load->session.stage;
    Diagnostics unheard = {0};
    Upgrades upgrades = upgrades_load(stage->content, &unheard);
    const Upgrade *chosen = NULL;
    for (int32_t i = 0; i < upgrades.count; i++) {
        chosen = strcmp(upgrades.items[i].name, load->path) == 0 ? &upgrades.items[i] : chosen;
    }
    Tables *tables = upgrades_apply(stage->tables, earlier, chosen, &load->diagnostics);
    tables_free(stage->tables);
    stage->tables = tables;
    arena_free(&upgrades.arena);
    diagnostics_free(&unheard);
    if (tables != NULL) {
        setup_translate(&load->setup, earlier, tables);
    }
    return tables != NULL;
}

bool source_descent(Load *load)
{
    const Session *old = load->present;
    Stage *stage = &load->session.stage;
    Diagnostics *diagnostics = &load->diagnostics;
    const bool goes_on = load->descent.depth > 1;
    load->session.descent = load->descent;
    if (goes_on) {
        load->session.run = old->run;
        load->session.finished = tally_add(old->finished, tally_of(old->world));
        load->earlier = origin_copy(&old->stage.origin);
        locations_resolve(load->folder, old->run, NULL, load->packs, &load->earlier);
        load->packs = origin_packs(&load->earlier.arena, &load->earlier, load->packs);
    }
    Buffer text = {0};
    /* The level is made before the upgrades are applied, so that a seed means one level. */
    if (open_tables(load, NULL) &&
        descent_generate(stage->content, stage->tables, load->descent.seed, load->descent.depth,
                         &text, diagnostics) &&
        (!goes_on || take_upgrades(load, old->world->tables))) {
        /* It passes for one of the game's own, which a save need not look for. */
        stage->level = cmap_read(
            path_join(&diagnostics->arena, content_home(stage->content), "maps/descent.cmap"),
            text.bytes, text.size, diagnostics);
    }
    buffer_free(&text);
    if (stage->level == NULL || !level_validate(stage->level, stage->tables, diagnostics)) {
        return false;
    }
    begin_level(load);
    return true;
}

bool source_edited_map(Load *load)
{
    const Session *old = load->present;
    Session *session = &load->session;
    load->path = old->map;
    load->setup = old->world->setup;
    load->people = old->people;
    load->earlier = origin_copy(&old->stage.origin);
    load->packs = origin_packs(&load->earlier.arena, &load->earlier, load->packs);
    session->run = old->run;
    session->finished = old->finished;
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

static bool is_same_game(const Load *load, const SavedGame *game)
{
    const Session *present = load->present;
    const Origin *origin = &present->stage.origin;
    return session_is_played(present) && !descent_is_on(&present->descent) && present->run != 0 &&
           present->run == load->session.run && strcmp(origin->map, game->origin.map) == 0 &&
           notes_people(&load->notes, game->world) == present->people &&
           (load->is_quick || origin_missing(origin) == NULL);
}

static bool open_saved_game(Load *load, SavedGame *game)
{
    Session *session = &load->session;
    buffer_append(&load->notes, game->info.notes.bytes, game->info.notes.size);
    session->run = run_of_save(load->folder, load->path);
    session->loaded_tic = game->world->tic;
    if (is_same_game(load, game)) {
        origin_restore_paths(&load->present->stage.origin, game->level);
        load->jump = restore_in_place(load->present, game->world);
    }
    if (load->jump != NULL) {
        return true;
    }
    load->earlier = origin_copy(&game->origin);
    locations_resolve(load->folder, session->run, load->path, load->packs, &load->earlier);
    Content *content =
        content_open_origin(&load->earlier, game->level, load->packs, &load->diagnostics);
    if (content != NULL) {
        session->stage = (Stage){content, game->tables, game->level};
        identify(load);
        session_open(session, game->world, notes_people(&load->notes, game->world),
                     load->bot_style);
        *game = (SavedGame){game->info, game->origin, .arena = game->arena};
    }
    return content != NULL;
}

bool source_save(Load *load)
{
    SavedGame game = {0};
    const bool opened =
        record_load_save(&game, load->path, &load->diagnostics) && open_saved_game(load, &game);
    saved_game_free(&game);
    return opened;
}

bool source_demo(Load *load)
{
    Session *session = &load->session;
    if (session->demo == NULL) {
        session->demo = record_load_demo(load->path, &load->diagnostics);
    }
    if (session->demo == NULL) {
        return false;
    }
    session_follow_demo(session);
    Level *level = demo_level(session->demo);
    stage_close(&session->stage);
    explored_free(&session->explored);
    session->explored = explored_create(level);
    load->earlier = origin_copy(demo_origin(session->demo));
    locations_resolve(load->folder, 0, demo_file(session->demo), load->packs, &load->earlier);
    session->stage.content =
        content_open_origin(&load->earlier, level, load->packs, &load->diagnostics);
    if (session->stage.content != NULL) {
        session->stage.origin = content_identify(session->stage.content, level, &load->earlier);
    }
    return session->stage.content != NULL;
}
