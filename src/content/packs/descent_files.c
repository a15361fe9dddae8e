/* The files under a pack's `descent` folder. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "content_state.h"

/* What follows `descent/` in the path, or null. */
static const char *within_descent(const char *folded)
{
    static const char FOLDER[] = "descent/";
    const char *rest = NULL;
    for (const char *at = strstr(folded, FOLDER); at != NULL; at = strstr(at + 1, FOLDER)) {
        rest = at == folded || at[-1] == '/' ? at + strlen(FOLDER) : rest;
    }
    return rest;
}

bool entry_is_for_descent(const PackEntry *entry)
{
    static const char *const STARTS[] = {"works/", "ossuary/", "furnace/", "upgrades/",
                                         "pacing.ini"};
    const char *rest = within_descent(entry->folded);
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(STARTS) && rest != NULL; i++) {
        found |= string_starts_folded(rest, STARTS[i]);
    }
    return found;
}

static int compare_names(const void *a, const void *b)
{
    return string_compare_folded(path_name(*(const char *const *)a),
                                 path_name(*(const char *const *)b));
}

NameList content_descent_files(Content *content, const char *folder, const char *ending)
{
    Arena *arena = &content->arena;
    const char *start = folder != NULL ? arena_format(arena, "%s/", folder) : ending;
    size_t entries = 0;
    for (size_t layer = 0; layer < content->layer_count; layer++) {
        entries += content->packs[layer]->count;
    }
    NameList files = {arena_alloc(arena, entries, sizeof(const char *)), 0};
    Interner names = {0};
    for (size_t layer = 0; layer < content->layer_count; layer++) {
        const Pack *pack = content->packs[layer];
        for (size_t i = 0; i < pack->count; i++) {
            const PackEntry *at = &pack->entries[i];
            const char *rest = at->is_hidden ? NULL : within_descent(at->folded);
            if (rest != NULL && string_starts_folded(rest, start) &&
                string_ends_folded(rest, ending)) {
                const size_t place =
                    folder != NULL ? (size_t)interner_add(&names, path_name(rest)) : files.count;
                files.items[place] = pack_entry_path(pack, at, arena);
                files.count += place == files.count;
            }
        }
    }
    interner_free(&names);
    if (folder != NULL) {
        qsort(files.items, files.count, sizeof(const char *), compare_names);
    }
    return files;
}
