#include "profile/map_list.h"

#include <string.h>

#include "cinderhold/base/strings.h"

const char *level_title(const Level *level)
{
    return level->name != NULL && level->name[0] != '\0' ? level->name : path_name(level->file);
}

MapKind map_kind(const char *path)
{
    const char *name = path_name(path);
    if (strspn(name, "0123456789") == 2 && name[2] == '-') {
        return MAP_CAMPAIGN;
    }
    return string_starts_folded(name, "arena-") ? MAP_ARENA : MAP_OTHER;
}

static void add_maps(MapList *list, Content *content, const Tables *tables, NameList paths,
                     bool built_in)
{
    for (size_t i = 0; i < paths.count; i++) {
        Diagnostics ignored = {0};
        Level *level = content_load_map(content, paths.items[i], tables, NULL, &ignored);
        diagnostics_free(&ignored);
        if (level == NULL) {
            continue;
        }
        MapKind kind = map_kind(paths.items[i]);
        const char *name = path_name(paths.items[i]);
        list->entries[list->count++] = (MapEntry){
            .path = paths.items[i],
            .title = arena_string(&list->arena, level_title(level)),
            .kind = built_in || kind == MAP_ARENA ? kind : MAP_OTHER,
            .number = kind == MAP_CAMPAIGN ? (name[0] - '0') * 10 + name[1] - '0' : 0,
            .par_seconds = level->par_seconds,
            .key = level_key(level),
        };
        level_free(level);
    }
}

void map_list_load(MapList *list, Content *content)
{
    NameList built_in = content_built_in_maps(content);
    NameList modded = content_mod_maps(content);
    *list = (MapList){0};
    list->entries = arena_alloc(&list->arena, built_in.count + modded.count + 1, sizeof(MapEntry));
    Diagnostics ignored = {0};
    Tables *tables = content_load_tables(content, &ignored);
    diagnostics_free(&ignored);
    if (tables != NULL) {
        add_maps(list, content, tables, modded, false);
        add_maps(list, content, tables, built_in, true);
        tables_free(tables);
    }
}

void map_list_free(MapList *list)
{
    for (int32_t i = 0; i < list->count; i++) {
        image_free(&list->entries[i].preview);
    }
    arena_free(&list->arena);
    *list = (MapList){0};
}

MapEntry *map_list_find(const MapList *list, MapKind kind, int32_t index)
{
    for (int32_t i = 0; i < list->count; i++) {
        if (list->entries[i].kind == kind && index-- == 0) {
            return &list->entries[i];
        }
    }
    return NULL;
}
