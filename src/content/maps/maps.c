/* Listing maps, and handing each to the reader of its format. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/demo.h"
#include "cinderhold/formats/level_fields.h"
#include "cinderhold/formats/save.h"
#include "cinderhold/formats/table_reader.h"
#include "cinderhold/formats/text.h"
#include "cinderhold/formats/validate.h"
#include "content_state.h"
#include "cub/cub.h"
#include "tiled/tiled.h"

/* Tiled's tilesets and templates may end with .json too. */
static bool is_map(const Pack *pack, const PackEntry *entry)
{
    const FileType type = entry->is_hidden || entry_is_for_descent(entry)
                              ? FILE_TYPE_OTHER
                              : file_type(entry->folded);
    if (type != FILE_TYPE_JSON || !path_is_in_maps(entry->folded)) {
        return type == FILE_TYPE_MAP;
    }
    Buffer bytes = {0};
    Diagnostics unheard = {0};
    const bool is = !pack_read(pack, entry, &bytes, &unheard) ||
                    strstr(buffer_text(&bytes), "\"layers\"") != NULL;
    buffer_free(&bytes);
    diagnostics_free(&unheard);
    return is;
}

/* As people count: map2 comes before map10. */
static int compare_paths(const void *first, const void *second)
{
    const char *a = *(const char *const *)first;
    const char *b = *(const char *const *)second;
    for (; *a != '\0' || *b != '\0'; a++, b++) {
        const size_t digits_a = strspn(a, "0123456789");
        const size_t digits_b = strspn(b, "0123456789");
        if (digits_a > 0 && digits_b > 0 && digits_a != digits_b) {
            return digits_a < digits_b ? -1 : 1;
        }
        if (string_lower(*a) != string_lower(*b)) {
            return (uint8_t)string_lower(*a) - (uint8_t)string_lower(*b);
        }
    }
    return 0;
}

static NameList list_maps(Content *content, Pack *const *packs, size_t count)
{
    size_t entries = 0;
    for (size_t i = 0; i < count; i++) {
        entries += packs[i]->count;
    }
    NameList maps = {arena_alloc(&content->arena, entries, sizeof(const char *)), 0};
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < packs[i]->count && !packs[i]->beside_map; j++) {
            if (is_map(packs[i], &packs[i]->entries[j])) {
                maps.items[maps.count++] =
                    pack_entry_path(packs[i], &packs[i]->entries[j], &content->arena);
            }
        }
    }
    qsort(maps.items, maps.count, sizeof(const char *), compare_paths);
    return maps;
}

NameList content_built_in_maps(Content *content)
{
    Diagnostics unheard = {0};
    Pack *pack =
        pack_open(path_join(&content->arena, content->home, "maps"), &content->watch, &unheard);
    const NameList maps = list_maps(content, &pack, pack != NULL);
    pack_close(pack);
    diagnostics_free(&unheard);
    return maps;
}

NameList content_mod_maps(Content *content)
{
    return list_maps(content, content->packs + 1, content->layer_count - 1);
}

const char *content_next_map(Content *content, const Level *level, const char *name)
{
    static const char *const ENDINGS[] = {"", ".cmap", ".tmx", ".tmj", ".cub"};
    Arena *arena = &content->arena;
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        const Location next =
            locate_beside(content, level->file, arena_format(arena, "%s%s", name, ENDINGS[i]));
        if (next.path != NULL) {
            return next.path;
        }
    }
    const bool zipped = locate_archive(content, level->file) != NULL;
    const char *path = path_join(arena, path_folder(arena, level->file), name);
    /* Loading this fails, where the other might find something on the disk. */
    return zipped && locate_archive(content, path) == NULL
               ? arena_format(arena, "%s/%s", level->file, path_name(name))
               : path;
}

/* Where the disk ignores case, a file is found under whatever spelling was asked for. */
static const char *as_listed(NameList maps, const char *path)
{
    const char *listed = path;
    for (size_t i = 0; i < maps.count; i++) {
        if (strcmp(maps.items[i], path) == 0) {
            return path;
        }
        listed = string_equal_folded(maps.items[i], path) ? maps.items[i] : listed;
    }
    return listed;
}

/* Its own, or else those of the packs within it. The one at which it starts comes first. */
static NameList maps_of_mod(Content *content, Pack *mod)
{
    NameList maps = list_maps(content, &mod, 1);
    for (size_t i = 0; i < content->pack_count && maps.count == 0 && mod->first_map == NULL; i++) {
        Pack *inner = content->packs[i];
        if (inner->outer == mod) {
            maps = maps_of_mod(content, inner);
        }
    }
    if (mod->first_map == NULL) {
        return maps;
    }
    const bool escapes = mod->kind != PACK_FOLDER && locate_archive(content, mod->first_map) != mod;
    const char *named =
        escapes ? path_join(&content->arena, mod->path, path_name(mod->first_map)) : mod->first_map;
    const char *found = locate_file(content, named).path;
    NameList sorted = {arena_alloc(&content->arena, maps.count + 1, sizeof(const char *)), 1};
    sorted.items[0] = found != NULL ? as_listed(maps, found) : named;
    for (size_t i = 0; i < maps.count; i++) {
        if (strcmp(maps.items[i], sorted.items[0]) != 0) {
            sorted.items[sorted.count++] = maps.items[i];
        }
    }
    return sorted;
}

NameList content_maps_named(Content *content, const char *path)
{
    const char *tidy = path_join(&content->arena, ".", path);
    const char *mod = locate_mod(&content->arena, path);
    Diagnostics unheard = {0};
    Pack *pack =
        mod != NULL && strcmp(mod, tidy) == 0 ? content_add_pack(content, mod, &unheard) : NULL;
    diagnostics_free(&unheard);
    const NameList maps = pack != NULL ? maps_of_mod(content, pack) : (NameList){0};
    return maps.count > 0 ? maps
                          : (NameList){arena_copy(&content->arena, &path, 1, sizeof path), 1};
}

/* Returns the path of the map file itself, or null after adding an error. */
static const char *read_map_file(Content *content, const char *path, Buffer *bytes,
                                 Diagnostics *diagnostics)
{
    path = content_maps_named(content, path).items[0];
    const char *mod = locate_mod(&content->arena, path);
    if (mod == NULL) {
        watch_look(&content->watch, path);
        return file_read(path, FILE_BYTES_MAX, bytes, diagnostics) ? path : NULL;
    }
    path = path_join(&content->arena, ".", path);
    const Pack *pack = locate_archive(content, path);
    pack = pack != NULL ? pack : content_add_pack(content, mod, diagnostics);
    if (pack == NULL) {
        return NULL;
    }
    const Location location = locate_file(content, path);
    if (strcmp(path, mod) == 0) {
        diagnostics_error(diagnostics, (Place){.file = path},
                          "there is no .cmap, .cub, .tmx or .tmj map in this %s",
                          pack->kind == PACK_FOLDER ? "folder" : "pack");
        diagnostics_hint(diagnostics, pack->count > 0
                                          ? "to use its pictures and sounds, name it after --pack"
                                          : "it holds no files at all");
        return NULL;
    }
    if (location.path == NULL) {
        diagnostics_error(diagnostics, (Place){.file = path}, "the mod holds no such map");
        return NULL;
    }
    return location_read(location, bytes, diagnostics) ? location.path : NULL;
}

static void note_facts(const Level *level, const Tables *tables, MapFacts *facts)
{
    facts->width = level->width;
    facts->height = level->height;
    facts->things = level->thing_count;
    for (int32_t i = 0; i < level->thing_count && !facts->has_player; i++) {
        const ActorId actor = tables_find_actor(tables, level->things[i].type);
        if (actor != NONE && tables->actors[actor].player == 1) {
            facts->has_player = true;
            facts->player = level->things[i].position;
            facts->player_angle = level->things[i].angle;
        }
    }
}

static void check_next_map(Content *content, const Level *level, const char *name,
                           Diagnostics *diagnostics)
{
    if (name != NULL && locate_file(content, content_next_map(content, level, name)).path == NULL) {
        diagnostics_warning(diagnostics, level_naming_place(level, name),
                            "the next map, '%s', is not beside this one", name);
    }
}

/* The game's own maps mean the game's actors, though a pack has taken their names. */
static void keep_own_actors(Content *content, Level *level, const Tables *tables)
{
    Arena *arena = &level->arena;
    const char *path = path_relative(arena, content->home, level->file);
    const bool is_own =
        string_starts_folded(path, "maps/") || string_starts_folded(path, "assets/");
    for (ActorId actor = 0; actor < tables->actor_count && is_own; actor++) {
        const char *name = tables->actors[actor].name;
        for (int32_t i = 0; string_starts_folded(name, GAME_PREFIX) && i < level->thing_count;
             i++) {
            if (string_equal_folded(level->things[i].type, name + strlen(GAME_PREFIX))) {
                level->things[i].type = arena_string(arena, name);
            }
        }
    }
}

Level *content_parse_map(Content *content, const char *file, const uint8_t *bytes, size_t size,
                         const Tables *tables, MapFacts *facts, Diagnostics *diagnostics)
{
    const size_t errors = diagnostics->errors;
    Level *level = NULL;
    if (save_recognise(bytes, size)) {
        diagnostics_error(diagnostics, (Place){file}, "this is a saved game, not a map");
        diagnostics_hint(diagnostics, "it can be played, or given to 'cinderhold sim'");
    } else if (demo_recognise(bytes, size)) {
        diagnostics_error(diagnostics, (Place){file}, "this is a demo, not a map");
        diagnostics_hint(diagnostics, "'cinderhold replay' shows it");
    } else if (file_type(file) == FILE_TYPE_INI && tables_recognise(bytes, size)) {
        diagnostics_error(diagnostics, (Place){file}, "this is a table, not a map");
        diagnostics_hint(diagnostics, "name its mod, or one of the mod's maps");
    } else if (string_equal_folded(path_name(file), "pack.ini")) {
        diagnostics_error(diagnostics, (Place){file}, "this is a mod's manifest, not a map");
        diagnostics_hint(diagnostics, "name the folder that holds it");
    } else if (string_ends_folded(file, ".cub")) {
        level = cub_read(file, bytes, size, diagnostics);
    } else if (tiled_is_map_name(file)) {
        level = tiled_read(content, file, bytes, size, tables, facts, diagnostics);
    } else {
        level = cmap_read_leniently(file, bytes, size, diagnostics);
    }
    if (level == NULL) {
        return NULL;
    }
    keep_own_actors(content, level, tables);
    note_facts(level, tables, facts);
    level_validate(level, tables, diagnostics);
    check_next_map(content, level, level->next, diagnostics);
    check_next_map(content, level, level->secret_next, diagnostics);
    if (diagnostics->errors > errors) {
        level_free(level);
        return NULL;
    }
    return level;
}

Level *content_load_map(Content *content, const char *path, const Tables *tables, MapFacts *facts,
                        Diagnostics *diagnostics)
{
    MapFacts unwanted = {0};
    facts = facts != NULL ? facts : &unwanted;
    *facts = MAP_FACTS_UNKNOWN;
    Buffer bytes = {0};
    const char *file = read_map_file(content, path, &bytes, diagnostics);
    Level *level = file != NULL ? content_parse_map(content, file, bytes.bytes, bytes.size, tables,
                                                    facts, diagnostics)
                                : NULL;
    buffer_free(&bytes);
    return level;
}
