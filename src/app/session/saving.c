#include "session/saving.h"

#include <time.h>

#include "cinderhold/content/image_file.h"
#include "profile/locations.h"

static bool is_in_play(const Session *session)
{
    const World *world = session->world;
    return session_is_played(session) && world->outcome == OUTCOME_PLAYING &&
           (world->setup.mode != MODE_SINGLE || thing_alive(world_body(world, 0)));
}

bool saving_allowed(const Session *session)
{
    return is_in_play(session) && !descent_is_on(&session->descent);
}

bool saving_write(Session *session, Profile *profile, Renderer *renderer, SaveOrder order,
                  Diagnostics *diagnostics)
{
    session->run = session->run != 0 ? session->run : run_create(profile->folder, diagnostics);
    if (session->run == 0) {
        return false;
    }
    Arena *arena = &diagnostics->arena;
    const Origin *origin = &session->stage.origin;
    Buffer png = {0};
    Buffer notes = {0};
    Buffer file = {0};
    Image thumbnail = session_thumbnail(session, renderer, 1);
    image_encode_png_quickly(&thumbnail, &png);
    image_free(&thumbnail);
    session_write_notes(session, &notes);
    const SaveInfo info = {
        order.label, (int64_t)time(NULL), {png.bytes, png.size}, {notes.bytes, notes.size}};
    const char *path = order.path != NULL ? order.path
                                          : run_slot_path(arena, profile->folder, session->run,
                                                          order.kind, origin->map);
    folder_create(path_folder(arena, path));
    const bool written = save_write(session->world, origin, &info, &file, diagnostics) &&
                         file_write(path, file.bytes, file.size, diagnostics) &&
                         locations_remember(profile->folder, session->run, origin, diagnostics);
    buffer_free(&file);
    buffer_free(&notes);
    buffer_free(&png);
    profile->has_saves = false;
    return written;
}

static const SaveOrder LEFT_OFF = {SLOT_LEFT, "Where you left off"};

/* The player stays dead, since they may come back to a browser's tab that they left. */
static void write_before_death(Session *session, Profile *profile, Renderer *renderer,
                               Diagnostics *diagnostics)
{
    World *earlier = session_before_death(session);
    if (earlier == NULL) {
        return;
    }
    session->world = earlier;
    level_visuals_clear_effects(session->stage.visuals, earlier);
    saving_write(session, profile, renderer, LEFT_OFF, diagnostics);
    session->world = session->played;
    level_visuals_clear_effects(session->stage.visuals, session->world);
    world_free(earlier);
}

void saving_autosave(Session *session, Profile *profile, Renderer *renderer, Autosave when,
                     Diagnostics *diagnostics)
{
    const World *world = session->world;
    if (!session_is_played(session) || world->setup.mode == MODE_VERSUS) {
        return;
    }
    const Descent *descent = &session->descent;
    if (descent_is_on(descent)) {
        if (!descent->has_ended && !descent_is_lost(descent, world)) {
            saving_write(session, profile, renderer, (SaveOrder){SLOT_LEFT, "The Descent"},
                         diagnostics);
        }
        return;
    }
    /* A save from the intermission opens there again, so neither the finished level nor the
     * ending is lost. */
    bool between_levels = world->outcome != OUTCOME_PLAYING &&
                          (session_next_map(session) != NULL || session->finished.levels > 0);
    bool has_news = world->tic > 0 && world->tic != session->loaded_tic;
    if (when == AUTOSAVE_ON_ENTERING && saving_allowed(session)) {
        saving_write(session, profile, renderer, (SaveOrder){SLOT_START, "Start of level"},
                     diagnostics);
    } else if (when == AUTOSAVE_ON_REPLAYING && between_levels && session->run != 0) {
        /* Under a name of its own, which leaving the second attempt does not replace. */
        Arena *arena = &diagnostics->arena;
        const char *path = run_slot_path(arena, profile->folder, session->run, SLOT_LEFT,
                                         arena_format(arena, "end@%s", session->stage.origin.map));
        saving_write(session, profile, renderer, (SaveOrder){SLOT_LEFT, "End of level", path},
                     diagnostics);
    } else if ((saving_allowed(session) || between_levels) && has_news) {
        saving_write(session, profile, renderer, LEFT_OFF, diagnostics);
    } else if (when == AUTOSAVE_ON_LEAVING && world->outcome == OUTCOME_PLAYING) {
        write_before_death(session, profile, renderer, diagnostics);
    }
}

void saving_note_finished(const Session *session, const Profile *profile, const char *map)
{
    if (session->run == 0) {
        return;
    }
    Arena arena = {0};
    const char *folder = profile->folder;
    const char *start =
        run_slot_path(&arena, folder, session->run, SLOT_START, session->stage.origin.map);
    run_note_finished(folder, session->run);
    if (session->world->tic == 0 && file_info(start).kind == FILE_REGULAR) {
        file_remove(run_slot_path(&arena, folder, session->run, SLOT_LEFT, map));
    }
    arena_free(&arena);
}

void saving_end_descent(Session *session, Profile *profile)
{
    Arena arena = {0};
    if (session->run != 0) {
        file_remove(run_slot_path(&arena, profile->folder, session->run, SLOT_LEFT,
                                  session->stage.origin.map));
        run_close(profile->folder, session->run);
        session->run = 0;
    }
    profile->has_saves = false;
    arena_free(&arena);
}
