#include "session/saving.h"

#include <string.h>
#include <time.h>

#include "cinderhold/content/image_file.h"

bool saving_allowed(const Session *session)
{
    const World *world = session->world;
    return session_is_played(session) && world->outcome == OUTCOME_PLAYING &&
           (world->setup.mode != MODE_SINGLE || thing_alive(world_body(world, 0)));
}

static const char *free_slot_name(const Profile *profile, Arena *arena)
{
    for (int32_t number = 1;; number++) {
        const char *name = arena_format(arena, NAMED_PREFIX "%d.csave", number);
        const char *path = profile_path(profile, arena, path_join(arena, SAVES_FOLDER, name));
        if (path == NULL || file_info(path).kind == FILE_MISSING) {
            return name;
        }
    }
}

bool saving_write(const Session *session, Profile *profile, Renderer *renderer, const char *name,
                  const char *label, Diagnostics *diagnostics)
{
    Arena *arena = &diagnostics->arena;
    Buffer png = {0};
    Buffer notes = {0};
    Buffer file = {0};
    Image thumbnail = session_thumbnail(session, renderer, 1);
    image_encode_png(canvas_of_image(&thumbnail), false, &png);
    image_free(&thumbnail);
    session_write_notes(session, &notes);
    SaveInfo info = {
        label, session->map, (int64_t)time(NULL), {png.bytes, png.size}, {notes.bytes, notes.size}};
    name = path_join(arena, SAVES_FOLDER, name != NULL ? name : free_slot_name(profile, arena));
    bool written = save_write(session->world, &info, &file, diagnostics) &&
                   profile_write(profile, name, &file, diagnostics);
    buffer_free(&file);
    buffer_free(&notes);
    buffer_free(&png);
    profile->saves.is_current = false;
    return written;
}

static bool is_campaign(const Session *session)
{
    Arena arena = {0};
    const char *home = content_home(session->stage.content);
    const char *own = path_absolute(&arena, path_join(&arena, home, "maps"));
    bool is_own = strcmp(path_folder(&arena, session->map), own) == 0;
    arena_free(&arena);
    return is_own;
}

void saving_autosave(const Session *session, Profile *profile, Renderer *renderer, Autosave when,
                     Diagnostics *diagnostics)
{
    const World *world = session->world;
    if (!session_is_played(session) || world->setup.mode == MODE_VERSUS) {
        return;
    }
    /* A save from the intermission opens there again, so the finished level is not lost. */
    bool between_levels = world->outcome != OUTCOME_PLAYING && session_next_map(session) != NULL;
    if (when == AUTOSAVE_ON_ENTERING && saving_allowed(session)) {
        saving_write(session, profile, renderer,
                     is_campaign(session) ? "start.csave" : "start-custom.csave", "Start of level",
                     diagnostics);
    } else if ((saving_allowed(session) || between_levels) && world->tic > 0) {
        saving_write(session, profile, renderer,
                     is_campaign(session) ? "left.csave" : "left-custom.csave",
                     "Where you left off", diagnostics);
    }
}
