/* Listing maps, and handing each to the reader of its format. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/demo.h"
#include "cinderhold/formats/save.h"
#include "cinderhold/formats/text.h"
#include "cinderhold/formats/validate.h"
#include "content_state.h"
#include "cub/cub.h"
#include "tiled/tiled.h"

static bool is_map(const PackEntry *entry)
{
    const FileType type = pack_file_type(entry->folded);
    const bool in_maps =
        string_starts_folded(entry->folded, "maps/") || strstr(entry->folded, "/maps/") != NULL;
    return type == FILE_TYPE_MAP || (type == FILE_TYPE_JSON && in_maps);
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
            if (is_map(&packs[i]->entries[j])) {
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
    const char *path = path_join(arena, path_folder(arena, level->file), name);
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        const Location next = locate_file(content, arena_format(arena, "%s%s", path, ENDINGS[i]));
        if (next.path != NULL) {
            return next.path;
        }
    }
    return path;
}

static const char *first_map_of(Content *content, Pack *mod, Diagnostics *diagnostics)
{
    const NameList maps = list_maps(content, &mod, 1);
    if (mod->first_map != NULL || maps.count > 0) {
        return mod->first_map != NULL ? mod->first_map : maps.items[0];
    }
    diagnostics_error(diagnostics, (Place){.file = mod->path},
                      "there is no .cmap, .cub, .tmx or .tmj map in this %s",
                      mod->kind == PACK_FOLDER ? "folder" : "pack");
    diagnostics_hint(diagnostics, "to use its pictures and sounds, name it after --pack");
    return NULL;
}

/* Returns the path of the map file itself, or null after adding an error. */
static const char *read_map_file(Content *content, const char *path, Buffer *bytes,
                                 Diagnostics *diagnostics)
{
    const char *mod = locate_mod(&content->arena, path);
    if (mod == NULL) {
        watch_look(&content->watch, path);
        return file_read(path, FILE_BYTES_MAX, bytes, diagnostics) ? path : NULL;
    }
    Pack *pack = content_add_pack(content, mod, diagnostics);
    path = path_join(&content->arena, ".", path);
    if (pack != NULL && strcmp(path, mod) == 0) {
        path = first_map_of(content, pack, diagnostics);
    }
    if (pack == NULL || path == NULL) {
        return NULL;
    }
    const Location location = locate_file(content, path);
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
        diagnostics_warning(diagnostics, (Place){.file = level->file},
                            "the next map, '%s', is not beside this one", name);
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
