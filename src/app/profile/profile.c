#include "profile/profile.h"

#include "cinderhold/formats/text.h"

#define SETTINGS_FILE "settings.ini"

const char *profile_path(const Profile *profile, Arena *arena, const char *name)
{
    if (profile->folder == NULL) {
        return NULL;
    }
    const char *path = path_join(arena, profile->folder, name);
    folder_create(path_folder(arena, path));
    return path;
}

static bool read_file(const Profile *profile, const char *name, Buffer *out,
                      Diagnostics *diagnostics)
{
    const char *path = profile_path(profile, &diagnostics->arena, name);
    return path != NULL && file_info(path).kind != FILE_MISSING &&
           file_read(path, FILE_BYTES_MAX, out, diagnostics);
}

bool profile_open(Profile *profile, Diagnostics *diagnostics)
{
    *profile = (Profile){.settings = settings_default()};
    profile->folder = folder_of_user(&profile->arena);
    Buffer file = {0};
    if (read_file(profile, RECORDS_FILE, &file, diagnostics)) {
        best_times_read(&profile->best_times, file.bytes, file.size);
    }
    bool found = read_file(profile, SETTINGS_FILE, &file, diagnostics);
    if (found) {
        settings_read(&profile->settings, profile_path(profile, &profile->arena, SETTINGS_FILE),
                      file.bytes, file.size, diagnostics);
    }
    buffer_free(&file);
    return found;
}

void profile_close(Profile *profile)
{
    save_list_free(&profile->saves);
    map_list_free(&profile->maps);
    best_times_free(&profile->best_times);
    settings_free(&profile->settings);
    arena_free(&profile->arena);
}

bool profile_write(const Profile *profile, const char *name, const Buffer *contents,
                   Diagnostics *diagnostics)
{
    const char *path = profile_path(profile, &diagnostics->arena, name);
    if (path == NULL) {
        diagnostics_error(diagnostics, (Place){arena_string(&diagnostics->arena, name)},
                          "there is no folder for it");
    }
    return path != NULL && file_write(path, contents->bytes, contents->size, diagnostics);
}

bool profile_write_settings(const Profile *profile, Diagnostics *diagnostics)
{
    Buffer text = {0};
    settings_write(&profile->settings, &text);
    bool written = profile_write(profile, SETTINGS_FILE, &text, diagnostics);
    buffer_free(&text);
    return written;
}

int32_t profile_note_time(Profile *profile, const World *world, Diagnostics *diagnostics)
{
    if (world->setup.mode != MODE_SINGLE || world->setup.god || world->setup.give_all) {
        return NONE;
    }
    LevelKey key = level_key(world->level);
    int32_t best_tics = best_times_get(&profile->best_times, &key, world->setup.skill);
    if (best_times_offer(&profile->best_times, &key, world->setup.skill, world->tic)) {
        Buffer text = {0};
        best_times_write(&profile->best_times, &text);
        profile_write(profile, RECORDS_FILE, &text, diagnostics);
        buffer_free(&text);
    }
    return best_tics;
}

MapList *profile_maps(Profile *profile, Content *content)
{
    if (profile->maps.entries == NULL) {
        map_list_load(&profile->maps, content);
    }
    return &profile->maps;
}

SaveList *profile_saves(Profile *profile)
{
    if (!profile->saves.is_current) {
        Arena arena = {0};
        save_list_read(&profile->saves, profile_path(profile, &arena, SAVES_FOLDER));
        arena_free(&arena);
    }
    return &profile->saves;
}
