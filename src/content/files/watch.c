#include "files/watch.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "files/file_type.h"

/* A folder's time also changes with an editor's scratch files, so it is judged by the names in it
 * that could matter. */
static uint64_t hash_listing(const char *path)
{
    Arena arena = {0};
    const NameList names = folder_list(&arena, path);
    uint64_t hash = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (file_is_notable(names.items[i]) ||
            file_info(path_join(&arena, path, names.items[i])).kind == FILE_FOLDER) {
            hash += hash_bytes(names.items[i], strlen(names.items[i]));
        }
    }
    arena_free(&arena);
    return hash;
}

FileInfo watch_look(Watch *watch, const char *path)
{
    const FileInfo info = file_info(path);
    const size_t count = (size_t)watch->paths.count;
    if (interner_insert(&watch->paths, path)) {
        watch->seen = memory_reserve(watch->seen, &watch->capacity, count + 1, sizeof info);
        watch->seen[count] = info;
        watch->seen[count].size = info.kind == FILE_FOLDER ? hash_listing(path) : info.size;
    }
    return info;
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
