#include "profile/saves.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/content/image_file.h"
#include "cinderhold/formats/cmap.h"
#include "cinderhold/sim/snapshot.h"
#include "game/flow.h"
#include "game/overlay.h"
#include "game/views.h"
#include "platform/report.h"

#define SAVES_FOLDER "saves"
#define QUICK_SAVE "quick.csave"
#define NAMED_PREFIX "slot-"

enum { SLOTS_LISTED_MAX = 200 };

static int compare_slots(const void *left, const void *right)
{
    const SaveSlot *a = left;
    const SaveSlot *b = right;
    return (a->modified_ns < b->modified_ns) - (a->modified_ns > b->modified_ns);
}

static void peek_slot(SaveSlot *slot)
{
    Diagnostics ignored = {0};
    Buffer file = {0};
    slot->is_readable = file_read(slot->path, SAVE_BYTES_MAX, &file, &ignored) &&
                        save_peek(&slot->game, slot->path, file.bytes, file.size, &ignored);
    buffer_free(&file);
    diagnostics_free(&ignored);
}

SaveList *saves_list(App *app)
{
    SaveList *list = &app->saves;
    if (list->is_current) {
        return list;
    }
    save_list_free(list);
    list->is_current = true;
    const char *folder = app_user_path(app, &list->arena, SAVES_FOLDER);
    NameList names = folder != NULL ? folder_list(&list->arena, folder) : (NameList){0};
    list->slots = arena_alloc(&list->arena, names.count + 1, sizeof *list->slots);
    for (size_t i = 0; i < names.count; i++) {
        const char *path = path_join(&list->arena, folder, names.items[i]);
        FileInfo info = file_info(path);
        if (info.kind == FILE_REGULAR && string_ends_folded(path, ".csave")) {
            list->slots[list->count++] = (SaveSlot){names.items[i], path, info.modified_ns};
        }
    }
    qsort(list->slots, list->count, sizeof *list->slots, compare_slots);
    list->count = list->count < SLOTS_LISTED_MAX ? list->count : SLOTS_LISTED_MAX;
    for (size_t i = 0; i < list->count; i++) {
        peek_slot(&list->slots[i]);
    }
    return list;
}

void save_list_free(SaveList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        saved_game_free(&list->slots[i].game);
        image_free(&list->slots[i].thumbnail);
    }
    arena_free(&list->arena);
    *list = (SaveList){0};
}

const Image *save_slot_thumbnail(SaveSlot *slot)
{
    Bytes *png = &slot->game.info.thumbnail;
    if (slot->is_readable && png->size > 0) {
        Diagnostics ignored = {0};
        slot->thumbnail = image_decode(slot->path, png->bytes, png->size, &ignored);
        diagnostics_free(&ignored);
        png->size = 0;
    }
    return &slot->thumbnail;
}

bool save_slot_is_named(const SaveSlot *slot)
{
    return string_starts_folded(slot->name, NAMED_PREFIX);
}

bool saves_allowed(const App *app)
{
    const World *world = app->session.world;
    return app->screen == SCREEN_GAME && world->outcome == OUTCOME_PLAYING &&
           (world->setup.mode != MODE_SINGLE || thing_alive(world_body(world, 0)));
}

/* A save's notes begin with one byte that says which players are people. The rest is what they
 * have explored. */
static bool write_slot(App *app, const char *name, const char *label)
{
    const Session *session = &app->session;
    Diagnostics diagnostics = {0};
    Buffer png = {0};
    Buffer notes = {0};
    Buffer file = {0};
    Image thumbnail = session_thumbnail(&app->session, app->painter.renderer, 1);
    image_encode_png(canvas_of_image(&thumbnail), false, &png);
    image_free(&thumbnail);
    buffer_append_number(&notes, session->people, 1);
    buffer_append(&notes, session->explored.bits, session->explored.size);
    SaveInfo info = {
        label, session->map, (int64_t)time(NULL), {png.bytes, png.size}, {notes.bytes, notes.size}};
    bool written = save_write(session->world, &info, &file, &diagnostics);
    if (written) {
        written =
            app_write_user_file(app, path_join(&diagnostics.arena, SAVES_FOLDER, name), &file);
    } else {
        app_toast(app, "This level is too large to be saved");
    }
    report_diagnostics(&diagnostics);
    buffer_free(&file);
    buffer_free(&notes);
    buffer_free(&png);
    app->saves.is_current = false;
    return written;
}

static const char *free_slot_name(const App *app, Arena *arena)
{
    for (int32_t number = 1;; number++) {
        const char *name = arena_format(arena, NAMED_PREFIX "%d.csave", number);
        const char *path = app_user_path(app, arena, path_join(arena, SAVES_FOLDER, name));
        if (path == NULL || file_info(path).kind == FILE_MISSING) {
            return name;
        }
    }
}

bool saves_write_named(App *app, const char *name, const char *label)
{
    Arena arena = {0};
    bool written = write_slot(app, name != NULL ? name : free_slot_name(app, &arena), label);
    arena_free(&arena);
    audio_play_cue(app->audio, written ? CUE_SAVE : CUE_DENY);
    if (written) {
        session_set_checkpoint(&app->session);
        app_toast(app, "Game saved");
    }
    return written;
}

void saves_write_quick(App *app)
{
    if (saves_allowed(app)) {
        saves_write_named(app, QUICK_SAVE, "Quick save");
    } else {
        audio_play_cue(app->audio, CUE_DENY);
        app_toast(app, "The game cannot be saved now");
    }
}

void saves_load_quick(App *app)
{
    Arena arena = {0};
    const char *path = app_user_path(app, &arena, SAVES_FOLDER "/" QUICK_SAVE);
    if (path == NULL || file_info(path).kind == FILE_MISSING) {
        audio_play_cue(app->audio, CUE_DENY);
        app_toast(app, "There is no quick save yet");
    } else if (saves_load(app, path)) {
        app_toast(app, "Game loaded");
    }
    arena_free(&arena);
}

void saves_remove(App *app, const char *path)
{
    if (!file_remove(path)) {
        app_toast(app, "%s could not be deleted", path_name(path));
    }
    app->saves.is_current = false;
}

static bool is_campaign(const App *app)
{
    Arena arena = {0};
    const char *own = path_absolute(&arena, path_join(&arena, content_home(app->content), "maps"));
    bool is_own = strcmp(path_folder(&arena, app->session.map), own) == 0;
    arena_free(&arena);
    return is_own;
}

void saves_write_on_entering(App *app)
{
    if (saves_allowed(app) && app->session.world->setup.mode != MODE_VERSUS) {
        write_slot(app, is_campaign(app) ? "start.csave" : "start-custom.csave", "Start of level");
    }
}

void saves_write_on_leaving(App *app)
{
    const World *world = app->session.world;
    /* A save from the intermission opens there again, so the finished level is not lost. */
    bool between_levels = app->screen == SCREEN_GAME && world->outcome != OUTCOME_PLAYING &&
                          flow_next_map(app) != NULL;
    if ((saves_allowed(app) || between_levels) && world->setup.mode != MODE_VERSUS &&
        world->tic > 0) {
        write_slot(app, is_campaign(app) ? "left.csave" : "left-custom.csave",
                   "Where you left off");
    }
}

static uint32_t people_of(const SavedGame *game)
{
    uint32_t everyone = (1U << game->world->setup.player_count) - 1;
    Reader notes = {game->info.notes.bytes, game->info.notes.size};
    uint32_t people = (uint32_t)reader_number(&notes, 1) & everyone;
    return people != 0 ? people : everyone;
}

static void recall_explored(Session *session, const SavedGame *game)
{
    if (game->info.notes.size == 1 + session->explored.size) {
        memcpy(session->explored.bits, game->info.notes.bytes + 1, session->explored.size);
    }
}

static const char *map_of(const App *app, const SavedGame *game)
{
    return flow_find_map(app,
                         game->info.map_path != NULL ? game->info.map_path : game->level->file);
}

static void describe_stage(const World *world, Buffer *out)
{
    cmap_write(world->level, out);
    for (size_t i = 0; i < world->tables->source_count; i++) {
        buffer_append(out, world->tables->sources[i].bytes, world->tables->sources[i].size);
    }
}

/* A save of the very level that is being played needs no art loaded, and so loads at once. */
static bool load_in_place(App *app, const SavedGame *game)
{
    Session *session = &app->session;
    if (app->screen != SCREEN_GAME || strcmp(map_of(app, game), session->map) != 0 ||
        people_of(game) != session->people ||
        game->world->setup.player_count != session->world->setup.player_count) {
        return false;
    }
    Buffer saved = {0};
    Buffer current = {0};
    describe_stage(game->world, &saved);
    describe_stage(session->world, &current);
    World *world = NULL;
    if (saved.size == current.size && memcmp(saved.bytes, current.bytes, saved.size) == 0) {
        saved.size = 0;
        world_snapshot(game->world, &saved);
        world =
            world_restore(session->world->level, session->world->tables, saved.bytes, saved.size);
    }
    buffer_free(&saved);
    buffer_free(&current);
    if (world != NULL) {
        flow_jump(app, world);
        session_set_checkpoint(session);
    }
    return world != NULL;
}

/* Takes over the game's level, tables and world. */
static bool load_afresh(App *app, SavedGame *game, Diagnostics *diagnostics)
{
    overlay_present_loading(app);
    const char *map = map_of(app, game);
    uint32_t people = people_of(game);
    Stage stage = {content_open_beside(map, app->launch.packs, diagnostics)};
    if (stage.content == NULL) {
        return false;
    }
    stage.tables = game->tables;
    stage.level = game->level;
    stage.level->file = arena_string(&stage.level->arena, map);
    World *world = game->world;
    *game = (SavedGame){.info = game->info, .arena = game->arena};

    Session session;
    if (!session_open(&session, stage, world, map, people, flow_make_way(app), diagnostics)) {
        session_close(&session);
        return false;
    }
    flow_enter(app, SCREEN_GAME, session);
    flow_seat_people(app);
    return true;
}

bool saves_load(App *app, const char *path)
{
    Diagnostics diagnostics = {0};
    Buffer file = {0};
    SavedGame game = {0};
    bool loaded = file_read(path, SAVE_BYTES_MAX, &file, &diagnostics) &&
                  save_read(&game, path, file.bytes, file.size, &diagnostics) &&
                  (load_in_place(app, &game) || load_afresh(app, &game, &diagnostics));
    if (loaded) {
        recall_explored(&app->session, &game);
    }
    flow_report(app, "The game did not load", &diagnostics);
    saved_game_free(&game);
    buffer_free(&file);
    return loaded;
}
