#include "profile/map_list.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"

const char *level_title(const Level *level)
{
    return level->name != NULL && level->name[0] != '\0' ? level->name : path_name(level->file);
}

MapEntry *map_list_find(const MapList *list, const char *path)
{
    Arena arena = {0};
    const int32_t index =
        path != NULL ? interner_find(&list->places, path_absolute(&arena, path)) : NONE;
    arena_free(&arena);
    return index >= 0 ? &list->entries[index] : NULL;
}

typedef struct {
    MapList *list;
    Content *content;
    const Tables *tables;
} Lister;

/* `entry` gives its path and its place in the menus. False if it is listed or does not load. */
static bool add_map(Lister lister, MapEntry entry)
{
    MapList *list = lister.list;
    if (entry.path == NULL || map_list_find(list, entry.path) != NULL) {
        return false;
    }
    Diagnostics ignored = {0};
    Level *level = content_load_map(lister.content, entry.path, lister.tables, NULL, &ignored);
    diagnostics_free(&ignored);
    if (level == NULL) {
        return false;
    }
    entry.title = arena_string(&list->arena, level_title(level));
    entry.par_seconds = level->par_seconds;
    entry.key = level_key(level);
    entry.next = level->next != NULL ? content_next_map(lister.content, level, level->next) : NULL;
    entry.secret_next = level->secret_next != NULL
                            ? content_next_map(lister.content, level, level->secret_next)
                            : NULL;
    level_free(level);
    list->entries =
        memory_reserve(list->entries, &list->capacity, (size_t)list->count + 1, sizeof entry);
    list->entries[list->count++] = entry;
    interner_add(&list->places, path_absolute(&list->arena, entry.path));
    return true;
}

static bool starts_another(const Game *game, const Episode *episode, const char *path)
{
    for (const Episode *other = episode + 1; other < game->episodes + game->count; other++) {
        if (path != NULL && file_is_same(other->path, path)) {
            return true;
        }
    }
    return false;
}

/* Follows `next` from the entry's map. `first` is the index of the episode's first level. */
static void add_chain(Lister lister, MapEntry entry, int32_t first)
{
    const MapList *list = lister.list;
    do {
        entry.number = list->count - first + 1;
        entry.rank = entry.is_secret ? entry.rank : entry.number;
        if (!add_map(lister, entry)) {
            return;
        }
        entry.path = list->entries[list->count - 1].next;
    } while (!starts_another(content_game(lister.content), entry.episode, entry.path));
}

static void add_episode(Lister lister, const Episode *episode, bool is_offered)
{
    const MapList *list = lister.list;
    const int32_t first = list->count;
    add_chain(lister, (MapEntry){episode->path, .episode = episode, .is_offered = is_offered},
              first);
    for (int32_t i = first; i < list->count; i++) {
        MapEntry branch = list->entries[i];
        branch.path = branch.secret_next;
        branch.is_secret = true;
        if (!starts_another(content_game(lister.content), episode, branch.path)) {
            add_chain(lister, branch, first);
        }
    }
}

static void add_others(Lister lister, NameList paths, bool is_offered)
{
    for (size_t i = 0; i < paths.count; i++) {
        const bool is_arena = string_starts_folded(path_name(paths.items[i]), "arena-");
        add_map(lister, (MapEntry){paths.items[i], .kind = is_arena ? MAP_ARENA : MAP_OTHER,
                                   .is_offered = is_offered});
    }
}

void map_list_load(MapList *list, Content *content)
{
    *list = (MapList){.is_loaded = true};
    Diagnostics ignored = {0};
    Tables *tables = content_load_tables(content, &ignored);
    diagnostics_free(&ignored);
    if (tables == NULL) {
        return;
    }
    const Lister lister = {list, content, tables};
    const Game *game = content_game(content);
    for (size_t i = 0; i < game->count; i++) {
        add_episode(lister, &game->episodes[i], i >= game->first_offered);
    }
    add_others(lister, content_mod_maps(content), true);
    add_others(lister, content_built_in_maps(content), game->name == NULL);
    tables_free(tables);
}

void map_list_free(MapList *list)
{
    for (int32_t i = 0; i < list->count; i++) {
        image_free(&list->entries[i].preview);
    }
    free(list->entries);
    interner_free(&list->places);
    arena_free(&list->arena);
    *list = (MapList){0};
}

int32_t map_list_count_levels(const MapList *list, const Episode *episode)
{
    int32_t count = 0;
    for (int32_t i = 0; i < list->count; i++) {
        count += list->entries[i].episode == episode && !list->entries[i].is_secret;
    }
    return count;
}
