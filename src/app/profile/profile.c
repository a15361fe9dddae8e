#include "profile/profile.h"

#include <string.h>

#include "cinderhold/formats/migrate.h"
#include "cinderhold/formats/text.h"
#include "profile/user_files.h"

#define SETTINGS_FILE "settings.ini"
#define TIMES_FILE "times.txt"
#define MEDALS_FILE "medals.txt"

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

static void read_medals(UserFile *file, void *book)
{
    medal_book_read(book, file->path, file->text.bytes, file->text.size, &file->faults);
}

static void merge_medals(UserFile *file, void *book)
{
    read_medals(file, book);
    medal_book_write(book, &file->revised);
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
        user_file_revise(profile->folder, MEDALS_FILE, read_medals, &profile->medals, diagnostics);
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
    medal_book_free(&profile->medals);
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

/* Unlike a best time, it outlasts an edit of the map. A file's name may be any bytes. */
static const char *marks_key(Buffer *key, const MapEntry *level)
{
    const char *file = path_name(level->path);
    migrate_text((const uint8_t *)level->episode->name, strlen(level->episode->name), key);
    buffer_append_text(key, "/");
    migrate_text((const uint8_t *)file, strlen(file), key);
    return buffer_text(key);
}

uint32_t profile_marks(const Profile *profile, const MapEntry *level)
{
    Buffer key = {0};
    const uint32_t marks =
        level->episode != NULL ? medal_book_get(&profile->medals, marks_key(&key, level)) : 0;
    buffer_free(&key);
    return marks;
}

void profile_note_marks(Profile *profile, const MapEntry *level, uint32_t marks,
                        Diagnostics *diagnostics)
{
    Buffer key = {0};
    if (level->episode != NULL && medal_book_add(&profile->medals, marks_key(&key, level), marks)) {
        user_file_revise(profile->folder, MEDALS_FILE, merge_medals, &profile->medals, diagnostics);
    }
    buffer_free(&key);
}

bool profile_hides(const Profile *profile, const MapEntry *level)
{
    if (!level->is_secret || profile_marks(profile, level) != 0) {
        return false;
    }
    const LevelKey shipped = level_key_as_shipped(level->path);
    return interner_find(&profile->best_times.keys, level->key.text) < 0 &&
           interner_find(&profile->best_times.keys, shipped.text) < 0;
}

MapList *profile_maps(Profile *profile, Content *content)
{
    if (!profile->maps.is_loaded) {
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
