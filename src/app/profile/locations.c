/* Each line is a fingerprint, a run and a path, the newest last. The path is raw bytes, as the
 * system spells it, so this file does not go through the text reader. */
#include "profile/locations.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/interner.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/formats/text.h"
#include "profile/user_files.h"

#define LOCATIONS_FILE "locations.txt"

enum { LOCATIONS_MAX = 20000, FOLDERS_SEARCHED = 64 };

typedef struct {
    uint32_t fingerprint;
    int32_t run;
    const char *path;
} Location;

typedef struct {
    Location *items;
    size_t count, capacity;
    Buffer text; /* that the paths lie in */
} Locations;

static void add(Locations *list, Location location)
{
    list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof location);
    list->items[list->count++] = location;
}

static bool locations_read(Locations *list, const char *path, Diagnostics *diagnostics)
{
    if (file_info(path).kind != FILE_MISSING &&
        !file_read(path, FILE_BYTES_MAX, &list->text, diagnostics)) {
        return false;
    }
    buffer_text(&list->text);
    char *line = (char *)list->text.bytes;
    for (const char *end = line + list->text.size; line < end;) {
        const size_t length = strcspn(line, "\r\n");
        line[length] = '\0';
        char *at = line;
        Location location = {(uint32_t)strtoul(at, &at, 16)};
        location.run = (int32_t)strtol(at, &at, 10);
        if (at[0] == ' ' && path_is_absolute(at + 1)) {
            location.path = at + 1;
            add(list, location);
        }
        line += length + 1;
    }
    return true;
}

static void locations_free(Locations *list)
{
    free(list->items);
    buffer_free(&list->text);
}

static Location *find(const Locations *list, uint32_t fingerprint, int32_t run)
{
    for (size_t i = list->count; i-- > 0;) {
        if (list->items[i].fingerprint == fingerprint && list->items[i].run == run) {
            return &list->items[i];
        }
    }
    return NULL;
}

static bool locations_write(const Locations *list, const char *path, Diagnostics *diagnostics)
{
    Buffer text = {0};
    buffer_append_text(&text, "; Where mods and packs were last seen: fingerprint, run, path.\n");
    for (size_t i = list->count > LOCATIONS_MAX ? list->count - LOCATIONS_MAX : 0; i < list->count;
         i++) {
        const Location *item = &list->items[i];
        if (item->path != NULL) {
            buffer_format(&text, "%08x %d %s\n", item->fingerprint, item->run, item->path);
        }
    }
    const bool written = file_write(path, text.bytes, text.size, diagnostics);
    buffer_free(&text);
    return written;
}

/* Returns whether any was news. */
static bool add_places(Locations *list, int32_t run, const Origin *origin)
{
    const size_t before = list->count;
    for (size_t i = 0; i < origin->count; i++) {
        const Dependency *item = &origin->items[i];
        Location *known = find(list, item->fingerprint, run);
        if (item->fit == FIT_NONE ||
            (known != NULL && known->path != NULL && strcmp(known->path, item->path) == 0)) {
            continue;
        }
        if (known != NULL) {
            known->path = NULL;
        }
        add(list, (Location){item->fingerprint, run, item->path});
    }
    return list->count > before;
}

bool locations_remember(const char *folder, int32_t run, const Origin *origin,
                        Diagnostics *diagnostics)
{
    if (folder == NULL || origin->count == 0) {
        return true;
    }
    Arena arena = {0};
    Locations list = {0};
    const char *path = path_join(&arena, folder, LOCATIONS_FILE);
    FILE *lock = user_folder_lock(folder);
    const bool kept =
        locations_read(&list, path, diagnostics) &&
        (!add_places(&list, run, origin) || locations_write(&list, path, diagnostics));
    user_folder_unlock(lock);
    locations_free(&list);
    arena_free(&arena);
    return kept;
}

typedef struct {
    Locations known;
    Interner folders; /* in which to look by name */
    NameList packs;
    int32_t run;
    Arena *arena;
} Lookup;

static bool try_place(const Lookup *lookup, Dependency *item, const char *path, Fit least)
{
    const Dependency found = dependency_at(lookup->arena, *item, path);
    *item = found.fit >= least ? found : *item;
    return found.fit >= least;
}

static bool find_among_packs(const Lookup *lookup, Dependency *item)
{
    for (size_t i = 0; i < lookup->packs.count; i++) {
        const char *path = path_absolute(lookup->arena, lookup->packs.items[i]);
        const bool is_namesake = strcmp(path_name(path), item->name) == 0;
        if (try_place(lookup, item, path, is_namesake ? FIT_CHANGED : FIT_SAME)) {
            return true;
        }
    }
    return false;
}

/* Where it was seen, it may have been edited since. Anywhere else it has to be the very same. */
static void resolve(const Lookup *lookup, Dependency *item)
{
    const Location *own = find(&lookup->known, item->fingerprint, lookup->run);
    item->fit = FIT_NONE;
    item->path = own != NULL ? arena_string(lookup->arena, own->path) : item->path;
    if (find_among_packs(lookup, item) ||
        (item->path != NULL && try_place(lookup, item, item->path, FIT_CHANGED))) {
        return;
    }
    for (size_t i = lookup->known.count; i-- > 0;) {
        const Location *other = &lookup->known.items[i];
        if (other->fingerprint != item->fingerprint) {
            continue;
        }
        if (try_place(lookup, item, other->path,
                      own == NULL || item->is_vague ? FIT_CHANGED : FIT_SAME)) {
            return;
        }
        item->path = item->path != NULL ? item->path : arena_string(lookup->arena, other->path);
    }
    for (int32_t i = 0; i < lookup->folders.count && !item->is_vague; i++) {
        const char *path = path_join(lookup->arena, interner_key(&lookup->folders, i), item->name);
        if (file_info(path).kind != FILE_MISSING && try_place(lookup, item, path, FIT_SAME)) {
            return;
        }
    }
}

void locations_resolve(const char *folder, int32_t run, const char *record, NameList packs,
                       Origin *origin)
{
    Arena *arena = &origin->arena;
    Lookup lookup = {.packs = packs, .run = run, .arena = arena};
    Diagnostics unheard = {0};
    origin_recognise_built_in(origin);
    if (record != NULL) {
        interner_add(&lookup.folders, path_folder(arena, record));
    }
    if (folder != NULL && origin->count > 0) {
        interner_add(&lookup.folders, path_join(arena, folder, "maps"));
        locations_read(&lookup.known, path_join(arena, folder, LOCATIONS_FILE), &unheard);
    }
    for (size_t i = lookup.known.count; i-- > 0 && lookup.folders.count < FOLDERS_SEARCHED;) {
        interner_add(&lookup.folders, path_folder(&unheard.arena, lookup.known.items[i].path));
    }
    for (size_t i = 0; i < origin->count; i++) {
        resolve(&lookup, &origin->items[i]);
    }
    interner_free(&lookup.folders);
    locations_free(&lookup.known);
    diagnostics_free(&unheard);
}
