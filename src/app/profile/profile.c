#include "profile/profile.h"

#include "cinderhold/formats/text.h"

#include <string.h>

#include "profile/user_files.h"

#define SETTINGS_FILE "settings.ini"
#define TIMES_FILE "times.txt"

const char *profile_path(const Profile *profile, Arena *arena, const char *name)
{
    if (profile->folder == NULL) {
        return NULL;
    }
    const char *path = path_join(arena, profile->folder, name);
    folder_create(path_folder(arena, path));
    return path;
}

static void read_times(UserFile *file, void *best_times)
{
    best_times_read(best_times, file->path, file->text.bytes, file->text.size, &file->faults);
}

/* The file may hold times that another copy of the game has set since it was read. */
static void merge_times(UserFile *file, void *best_times)
{
    read_times(file, best_times);
    best_times_write(best_times, &file->revised);
}

static void read_settings(UserFile *file, void *settings)
{
    settings_read(settings, file->path, file->text.bytes, file->text.size, &file->faults);
}

static void patch_settings(UserFile *file, void *context)
{
    const Profile *profile = context;
    Settings on_disk = profile->written;
    read_settings(file, &on_disk);
    if (file->text.size == 0) {
        settings_write(&profile->settings, &file->revised);
    } else {
        settings_patch(&profile->written, &profile->settings, file->text.bytes, file->text.size,
                       &file->revised);
    }
}

void profile_open(Profile *profile, Diagnostics *diagnostics)
{
    *profile = (Profile){.settings = settings_default()};
    profile->folder = user_folder_open(&profile->arena, &profile->fault);
    if (profile->fault != NULL) {
        diagnostics_warning(diagnostics, (Place){0}, "nothing can be saved: %s", profile->fault);
    }
    if (profile->folder != NULL) {
        user_file_revise(profile->folder, TIMES_FILE, read_times, &profile->best_times,
                         diagnostics);
        user_file_revise(profile->folder, SETTINGS_FILE, read_settings, &profile->settings,
                         diagnostics);
    }
    profile->written = profile->settings;
    if (profile->fault == NULL &&
        file_info(profile_path(profile, &profile->arena, SETTINGS_FILE)).size == 0) {
        user_file_revise(profile->folder, SETTINGS_FILE, patch_settings, profile, diagnostics);
    }
}

void profile_close(Profile *profile)
{
    save_list_free(&profile->saves);
    map_list_free(&profile->maps);
    best_times_free(&profile->best_times);
    arena_free(&profile->arena);
}

bool profile_write_settings(Profile *profile, Diagnostics *diagnostics)
{
    if (memcmp(&profile->settings, &profile->written, sizeof(Settings)) != 0 &&
        !user_file_revise(profile->folder, SETTINGS_FILE, patch_settings, profile, diagnostics)) {
        return false;
    }
    profile->written = profile->settings;
    return true;
}

int32_t profile_note_time(Profile *profile, const World *world, Diagnostics *diagnostics)
{
    if (world->setup.mode != MODE_SINGLE || world->setup.god || world->setup.give_all) {
        return NONE;
    }
    LevelKey key = level_key(world->level);
    int32_t best_tics = best_times_get(&profile->best_times, &key, world->setup.skill);
    if (best_times_offer(&profile->best_times, &key, world->setup.skill, world->tic)) {
        user_file_revise(profile->folder, TIMES_FILE, merge_times, &profile->best_times,
                         diagnostics);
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
    if (!profile->has_saves) {
        save_list_free(&profile->saves);
        profile->saves = runs_list(profile->folder);
        profile->has_saves = true;
    }
    return &profile->saves;
}
