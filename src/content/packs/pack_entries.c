/* A pack's list of files, which is the same whatever kind of pack they come in. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "packs/pack.h"

/* Zips made on Windows may part folders with backslashes, but in VILE\1.png one is a frame. */
static char *turn_backslashes(Arena *arena, const char *path)
{
    char *copy = arena_string(arena, path);
    const char *part = copy;
    for (char *at = copy; *at != '\0'; at++) {
        if (*at == '\\') {
            const bool frame = (at - part == 4 || at - part == 6) && at[1] >= '0' && at[1] <= '9' &&
                               (strcspn(at, ".") == 2 || strcspn(at, ".") == 4) &&
                               file_type(at) != FILE_TYPE_MAP;
            *at = frame ? '^' : '/';
        }
        part = *at == '/' ? at + 1 : part;
    }
    return copy;
}

bool pack_has_room(const Pack *pack, size_t count, Diagnostics *diagnostics)
{
    if (count >= PACK_ENTRIES_MAX) {
        diagnostics_error(diagnostics, (Place){.file = pack->path},
                          "the pack has more files than the limit of %d", PACK_ENTRIES_MAX);
    }
    return count < PACK_ENTRIES_MAX;
}

/* macOS adds copies of its own attributes to a zip. */
static bool is_hidden(const char *folded)
{
    size_t depth = 0;
    for (const char *at = folded; *at != '\0'; at++) {
        depth += *at == '/';
    }
    return folded[0] == '.' || strstr(folded, "/.") != NULL || strstr(folded, "__macosx") != NULL ||
           depth > NESTING_MAX;
}

bool pack_add(Pack *pack, const char *path, uint64_t position, uint64_t size,
              Diagnostics *diagnostics)
{
    if (!pack_has_room(pack, pack->count, diagnostics)) {
        return false;
    }
    Arena *arena = &pack->arena;
    const char *turned = path_join(arena, ".", turn_backslashes(arena, path));
    turned += strspn(turned, "/");
    const char *folded = arena_folded(arena, turned);
    pack->entries =
        memory_reserve(pack->entries, &pack->capacity, pack->count + 1, sizeof(PackEntry));
    pack->entries[pack->count] =
        (PackEntry){pack->kind == PACK_FOLDER ? arena_string(arena, path) : turned,
                    folded,
                    position,
                    size,
                    (int32_t)pack->count,
                    is_hidden(folded)};
    pack->count++;
    return true;
}

static int compare_paths(const void *first, const void *second)
{
    return strcmp(((const PackEntry *)first)->folded, ((const PackEntry *)second)->folded);
}

static int compare_entries(const void *first, const void *second)
{
    const PackEntry *a = first;
    const PackEntry *b = second;
    int order = compare_paths(a, b);
    order = order != 0 ? order : strcmp(a->path, b->path);
    return order != 0 ? order : a->order - b->order;
}

void pack_sort(Pack *pack)
{
    if (pack->count > 0) {
        qsort(pack->entries, pack->count, sizeof(PackEntry), compare_entries);
    }
    size_t kept = 0;
    for (size_t i = 0; i < pack->count; i++) {
        kept -= kept > 0 && compare_paths(&pack->entries[kept - 1], &pack->entries[i]) == 0;
        pack->entries[kept++] = pack->entries[i];
    }
    pack->count = kept;
}

const PackEntry *pack_find(const Pack *pack, const char *path)
{
    Arena arena = {0};
    const PackEntry key = {.folded = arena_folded(&arena, path)};
    const PackEntry *entry =
        pack->count > 0 ? bsearch(&key, pack->entries, pack->count, sizeof key, compare_paths)
                        : NULL;
    arena_free(&arena);
    return entry;
}

const char *pack_entry_path(const Pack *pack, const PackEntry *entry, Arena *arena)
{
    if (strcmp(pack->path, ".") == 0) {
        return arena_string(arena, entry->path);
    }
    return arena_format(arena, "%s/%s", pack->path, entry->path);
}
