#include "files/watch.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "files/file_type.h"

/* A folder's time also changes with an editor's scratch files, so it is judged by the names in it
 * that could matter. */
static uint64_t hash_entries(Arena *arena, const char *path, FolderEntries entries)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < entries.count; i++) {
        const char *name = entries.items[i].name;
        if (entries.items[i].kind == FILE_FOLDER || file_is_notable(name) ||
            file_info(path_join(arena, path, name)).kind == FILE_FOLDER) {
            hash += hash_bytes(name, strlen(name));
        }
    }
    return hash;
}

static uint64_t hash_listing(const char *path)
{
    Arena arena = {0};
    const uint64_t hash = hash_entries(&arena, path, folder_entries(&arena, path));
    arena_free(&arena);
    return hash;
}

/* Null if it is watched already. */
static FileInfo *begin_watching(Watch *watch, const char *path, FileInfo info)
{
    const size_t count = (size_t)watch->paths.count;
    if (!interner_insert(&watch->paths, path)) {
        return NULL;
    }
    watch->seen = memory_reserve(watch->seen, &watch->capacity, count + 1, sizeof info);
    watch->seen[count] = info;
    return &watch->seen[count];
}

FileInfo watch_look(Watch *watch, const char *path)
{
    const FileInfo info = file_info(path);
    FileInfo *seen = begin_watching(watch, path, info);
    if (seen != NULL && info.kind == FILE_FOLDER) {
        seen->size = hash_listing(path);
    }
    return info;
}

FolderEntries watch_list(Watch *watch, Arena *arena, const char *folder)
{
    FileInfo *seen = begin_watching(watch, folder, file_info(folder));
    const FolderEntries entries = folder_entries(arena, folder);
    if (seen != NULL && seen->kind == FILE_FOLDER) {
        seen->size = hash_entries(arena, folder, entries);
    }
    return entries;
}

bool watch_changed(Watch *watch)
{
    bool changed = false;
    for (int32_t i = 0; i < watch->paths.count; i++) {
        const char *path = interner_key(&watch->paths, i);
        const FileInfo before = watch->seen[i];
        FileInfo now = file_info(path);
        const bool touched = now.modified_ns != before.modified_ns ||
                             now.identity != before.identity || now.kind != before.kind;
        if (now.kind == FILE_FOLDER) {
            now.size = touched ? hash_listing(path) : before.size;
        }
        changed |= now.size != before.size || now.kind != before.kind ||
                   (touched && now.kind == FILE_REGULAR);
        watch->seen[i] = now;
    }
    return changed;
}

void watch_free(Watch *watch)
{
    interner_free(&watch->paths);
    free(watch->seen);
    *watch = (Watch){0};
}
