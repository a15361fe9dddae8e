#include "profile/runs.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/interner.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/content/dependencies.h"
#include "cinderhold/content/image_file.h"
#include "profile/user_files.h"

#define SAVES_FOLDER "saves"
#define RUN_PREFIX "run-"

static const char *const slot_prefixes[] = {"start", "left", "quick", "slot"};

static const char *run_folder(Arena *arena, const char *folder, int32_t run)
{
    return arena_format(arena, "%s/" SAVES_FOLDER "/" RUN_PREFIX "%d", folder, run);
}

static int32_t run_number(const char *name)
{
    const char *digits = name + strlen(RUN_PREFIX);
    int64_t number = 0;
    const bool is_run = strncmp(name, RUN_PREFIX, strlen(RUN_PREFIX)) == 0 && *digits >= '1' &&
                        string_to_integer(digits, &number) && number < INT32_MAX / 2;
    return is_run ? (int32_t)number : 0;
}

/* Any name that the game would not give is the player's. */
static SlotKind slot_kind(const char *name)
{
    for (SlotKind kind = 0; kind < SLOT_NAMED; kind++) {
        const size_t length = strlen(slot_prefixes[kind]);
        if (strncmp(name, slot_prefixes[kind], length) == 0 && string_ends_folded(name, ".csave") &&
            name[length] == (kind == SLOT_QUICK ? '.' : '@')) {
            return kind;
        }
    }
    return SLOT_NAMED;
}

const char *run_slot_path(Arena *arena, const char *folder, int32_t run, SlotKind kind,
                          const char *map)
{
    const char *stem =
        arena_format(arena, "%s/%s", run_folder(arena, folder, run), slot_prefixes[kind]);
    if (kind != SLOT_NAMED) {
        return arena_format(arena, kind == SLOT_QUICK ? "%s.csave" : "%s@%.200s.csave", stem, map);
    }
    for (int32_t number = 1;; number++) {
        const char *path = arena_format(arena, "%s-%d.csave", stem, number);
        if (file_info(path).kind == FILE_MISSING) {
            return path;
        }
    }
}

int32_t run_of_save(const char *folder, const char *path)
{
    Arena arena = {0};
    const char *place = path_absolute(&arena, path_folder(&arena, path));
    const int32_t run = folder != NULL ? run_number(path_name(place)) : 0;
    const bool is_ours =
        run != 0 && strcmp(place, path_absolute(&arena, run_folder(&arena, folder, run))) == 0;
    arena_free(&arena);
    return is_ours ? run : 0;
}

void run_note_finished(const char *folder, int32_t run)
{
    Diagnostics unheard = {0};
    Arena *arena = &unheard.arena;
    file_write(path_join(arena, run_folder(arena, folder, run), "keep"), "", 0, &unheard);
    diagnostics_free(&unheard);
}

void run_close(const char *folder, int32_t run)
{
    Arena arena = {0};
    const char *path = run_folder(&arena, folder, run);
    if (folder_list(&arena, path).count == 1) {
        file_remove(path_join(&arena, path, "keep"));
    }
    file_remove(path);
    arena_free(&arena);
}

typedef struct {
    const char *path;
    NameList files;
    int64_t played_ns;
    int32_t number;
} IdleRun;

static int compare_idle_runs(const void *left, const void *right)
{
    const IdleRun *a = left;
    const IdleRun *b = right;
    return a->played_ns != b->played_ns ? (a->played_ns < b->played_ns ? 1 : -1)
                                        : b->number - a->number;
}

/* An idle run holds automatic saves and nothing else. */
static void prune(Arena *arena, const char *saves, NameList names)
{
    IdleRun *idle = arena_alloc(arena, names.count, sizeof *idle);
    size_t count = 0;
    for (size_t i = 0; i < names.count; i++) {
        const char *path = path_join(arena, saves, names.items[i]);
        const FileInfo info = file_info(path);
        const IdleRun run = {path, folder_list(arena, path), info.modified_ns,
                             run_number(names.items[i])};
        bool is_idle = run.number != 0 && info.kind == FILE_FOLDER;
        for (size_t j = 0; j < run.files.count; j++) {
            is_idle &= slot_kind(run.files.items[j]) <= SLOT_LEFT;
        }
        idle[count] = run;
        count += is_idle;
    }
    qsort(idle, count, sizeof *idle, compare_idle_runs);
    for (size_t i = IDLE_RUNS_KEPT; i < count; i++) {
        for (size_t j = 0; j < idle[i].files.count; j++) {
            file_remove(path_join(arena, idle[i].path, idle[i].files.items[j]));
        }
        file_remove(idle[i].path);
    }
}

/* Under the lock. 0 if the folder cannot be made. */
static int32_t claim_run(Arena *arena, const char *folder, NameList names)
{
    int32_t run = 1;
    for (size_t i = 0; i < names.count; i++) {
        run = int_max(run, run_number(names.items[i]) + 1);
    }
    while (file_info(run_folder(arena, folder, run)).kind != FILE_MISSING) {
        run++;
    }
    return folder_create(run_folder(arena, folder, run)) ? run : 0;
}

int32_t run_create(const char *folder, Diagnostics *diagnostics)
{
    if (folder == NULL) {
        diagnostics_error(diagnostics, (Place){0}, "there is no folder for saved games");
        return 0;
    }
    Arena arena = {0};
    const char *saves = path_join(&arena, folder, SAVES_FOLDER);
    FILE *lock = user_folder_lock(folder);
    const int32_t run = claim_run(&arena, folder, folder_list(&arena, saves));
    if (run != 0) {
        prune(&arena, saves, folder_list(&arena, saves));
    } else {
        diagnostics_error(diagnostics, (Place){0}, "the folder %s cannot be written", saves);
    }
    user_folder_unlock(lock);
    arena_free(&arena);
    return run;
}

static bool peek_file(SavedGame *game, const char *path)
{
    Diagnostics unheard = {0};
    Buffer file = {0};
    const bool read = file_read(path, SAVE_BYTES_MAX, &file, &unheard) &&
                      save_peek(game, path, file.bytes, file.size, &unheard);
    buffer_free(&file);
    diagnostics_free(&unheard);
    return read;
}

/* Returns what tells its game from others, for a save that lies in no run; null if it is
 * unreadable. Numbered levels make one game. */
static const char *peek(SaveSlot *slot, Arena *arena)
{
    SavedGame game = {0};
    const char *key = NULL;
    slot->is_readable = peek_file(&game, slot->path);
    if (slot->is_readable) {
        origin_recognise_built_in(&game.origin);
        const Dependency *holder = origin_holder(&game.origin);
        slot->info = game.info;
        slot->info.thumbnail = slot->info.notes = (Bytes){0};
        slot->info.label = arena_string(arena, game.info.label);
        slot->info.level_name = arena_string(arena, game.info.level_name);
        slot->map = arena_string(arena, game.origin.map);
        slot->mod = holder != NULL ? arena_string(arena, holder->name) : NULL;
        const bool is_numbered = strspn(slot->map, "0123456789") == 2 && slot->map[2] == '-';
        key = arena_format(arena, "%d %d %d %08x %s", game.info.skill, game.info.mode,
                           game.info.player_count, holder != NULL ? holder->fingerprint : 0,
                           is_numbered ? "" : slot->map);
    }
    saved_game_free(&game);
    return key;
}

static bool is_save(const char *path)
{
    return string_ends_folded(path, ".csave") && file_info(path).kind == FILE_REGULAR;
}

/* The first release's automatic saves take today's names. */
static const char *adopted_path(Arena *arena, const char *folder, int32_t run, const SaveSlot *slot)
{
    const char *name = path_name(slot->path);
    for (SlotKind kind = 0; kind <= SLOT_LEFT; kind++) {
        if (strcmp(name, arena_format(arena, "%s.csave", slot_prefixes[kind])) == 0 ||
            strcmp(name, arena_format(arena, "%s-custom.csave", slot_prefixes[kind])) == 0) {
            const char *path = run_slot_path(arena, folder, run, kind, slot->map);
            name = file_info(path).kind == FILE_MISSING ? path_name(path) : name;
        }
    }
    const char *path = path_join(arena, run_folder(arena, folder, run), name);
    return file_info(path).kind == FILE_MISSING ? path
                                                : run_slot_path(arena, folder, run, SLOT_NAMED, "");
}

/* Files are only renamed, so an interruption loses none. */
static void adopt_loose_saves(const char *folder, const char *saves)
{
    Arena arena = {0};
    Interner games = {0};
    FILE *lock = user_folder_lock(folder);
    const NameList names = folder_list(&arena, saves);
    int32_t *runs = arena_alloc(&arena, names.count, sizeof *runs);
    for (size_t i = 0; i < names.count; i++) {
        SaveSlot slot = {path_join(&arena, saves, names.items[i])};
        const char *key = is_save(slot.path) ? peek(&slot, &arena) : NULL;
        int32_t *run = key != NULL ? &runs[interner_add(&games, key)] : NULL;
        if (run != NULL && *run == 0 && (*run = claim_run(&arena, folder, names)) != 0) {
            run_note_finished(folder, *run);
        }
        if (run != NULL && *run != 0) {
            file_rename(slot.path, adopted_path(&arena, folder, *run, &slot));
        }
    }
    user_folder_unlock(lock);
    interner_free(&games);
    arena_free(&arena);
}

/* The time in the file comes first, since copying a folder may reset the files' own. */
static int compare_ages(const void *left, const void *right)
{
    const SaveSlot *a = left;
    const SaveSlot *b = right;
    if (a->is_readable != b->is_readable) {
        return b->is_readable - a->is_readable;
    }
    if (a->info.saved_at != b->info.saved_at) {
        return a->info.saved_at < b->info.saved_at ? 1 : -1;
    }
    if (a->modified_ns != b->modified_ns) {
        return a->modified_ns < b->modified_ns ? 1 : -1;
    }
    return a->run != b->run ? b->run - a->run : strcmp(a->path, b->path);
}

/* Its saves, newest first. */
static SaveList list_run(Arena *arena, const char *place, int32_t run)
{
    const NameList names = folder_list(arena, place);
    SaveList list = {arena_alloc(arena, names.count, sizeof(SaveSlot))};
    for (size_t i = 0; i < names.count; i++) {
        const char *path = path_join(arena, place, names.items[i]);
        if (is_save(path)) {
            SaveSlot *slot = &list.slots[list.count++];
            *slot = (SaveSlot){path, slot_kind(names.items[i]), run, file_info(path).modified_ns};
            peek(slot, arena);
        }
    }
    qsort(list.slots, list.count, sizeof(SaveSlot), compare_ages);
    return list;
}

static int compare_runs(const void *left, const void *right)
{
    return compare_ages(((const SaveList *)left)->slots, ((const SaveList *)right)->slots);
}

SaveList runs_list(const char *folder)
{
    SaveList list = {0};
    if (folder == NULL) {
        return list;
    }
    Arena *arena = &list.arena;
    const char *saves = path_join(arena, folder, SAVES_FOLDER);
    adopt_loose_saves(folder, saves);
    const NameList names = folder_list(arena, saves);
    SaveList *runs = arena_alloc(arena, names.count + 1, sizeof *runs);
    size_t count = 0;
    for (size_t i = 0; i <= names.count; i++) {
        const char *name = i < names.count ? names.items[i] : ".";
        if (i < names.count && run_number(name) == 0) {
            continue;
        }
        runs[count] = list_run(arena, path_join(arena, saves, name), run_number(name));
        count += runs[count].count > 0;
    }
    qsort(runs, count, sizeof *runs, compare_runs);
    for (const SaveList *run = runs; run < runs + count; run++) {
        list.slots =
            memory_reserve(list.slots, &list.capacity, list.count + run->count, sizeof(SaveSlot));
        memcpy(list.slots + list.count, run->slots, run->count * sizeof(SaveSlot));
        list.count += run->count;
    }
    return list;
}

SaveList save_list_run(const SaveList *list, int32_t run)
{
    SaveList part = {0};
    for (size_t i = 0; i < list->count && (part.count == 0 || list->slots[i].run == run); i++) {
        if (list->slots[i].run == run && part.count++ == 0) {
            part.slots = &list->slots[i];
        }
    }
    return part;
}

Image save_slot_thumbnail(const SaveSlot *slot)
{
    Diagnostics unheard = {0};
    SavedGame game = {0};
    Image image = {0};
    if (peek_file(&game, slot->path) && game.info.thumbnail.size > 0) {
        image =
            image_decode(slot->path, game.info.thumbnail.bytes, game.info.thumbnail.size, &unheard);
    }
    saved_game_free(&game);
    diagnostics_free(&unheard);
    return image;
}

void save_list_free(SaveList *list)
{
    free(list->slots);
    arena_free(&list->arena);
    *list = (SaveList){0};
}
