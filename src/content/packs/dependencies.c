#include "cinderhold/content/dependencies.h"

#include <string.h>
#include <zlib.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/level_fields.h"
#include "content_state.h"

enum { READ_BYTES_MAX = 1 << 20 };

static uint32_t print_of_file(const char *path)
{
    Diagnostics unheard = {0};
    Buffer bytes = {0};
    if (file_info(path).kind == FILE_REGULAR) {
        file_read(path, FILE_BYTES_MAX, &bytes, &unheard);
    }
    const uint32_t print = (uint32_t)crc32_z(0, bytes.bytes, bytes.size);
    buffer_free(&bytes);
    diagnostics_free(&unheard);
    return print;
}

/* Its name and size, and for a table or a map its contents. */
static uint32_t print_of_entry(const Pack *pack, const PackEntry *entry)
{
    Diagnostics unheard = {0};
    Buffer bytes = {0};
    const FileType type = file_type(entry->folded);
    const uint64_t size = pack->kind == PACK_FOLDER
                              ? file_info(pack_entry_path(pack, entry, &unheard.arena)).size
                              : entry->size;
    if ((type == FILE_TYPE_INI || type == FILE_TYPE_MAP) && size <= READ_BYTES_MAX) {
        pack_read(pack, entry, &bytes, &unheard);
    }
    buffer_append_text(&bytes, path_name(entry->folded));
    buffer_append_number(&bytes, size, 8);
    const uint32_t print = (uint32_t)crc32_z(0, bytes.bytes, bytes.size);
    buffer_free(&bytes);
    diagnostics_free(&unheard);
    return print;
}

/* A sum that leaves folders out, so that a zip has the fingerprint of what it unpacks to. What lies
 * loose beside a map may be anything, and does not count. */
static uint32_t print_of_pack(const Pack *pack)
{
    uint32_t sum = 0;
    for (size_t i = 0; pack != NULL && i < pack->count; i++) {
        const PackEntry *entry = &pack->entries[i];
        const char *name = path_name(entry->folded);
        if (!entry->is_hidden && file_is_notable(name) &&
            (!pack->only_asset_folders || name != entry->folded)) {
            sum += print_of_entry(pack, entry);
        }
    }
    return sum;
}

static bool is_in_maps_folder(Arena *arena, const char *map)
{
    return string_equal_folded(path_name(path_folder(arena, map)), "maps");
}

/* With the next map and the art and tables, since mods often begin as a copy of one map. */
static uint32_t print_of_map(Arena *arena, const char *map, const char *next)
{
    const char *folder = path_folder(arena, map);
    uint32_t sum = print_of_file(map) + 3 * print_of_file(path_join(arena, folder, next));
    const int32_t folders = is_in_maps_folder(arena, map) ? 2 : 1;
    for (int32_t above = 0; above < folders; above++) {
        Diagnostics unheard = {0};
        Watch watch = {0};
        Pack *pack =
            pack_open_assets(path_join(arena, folder, above ? ".." : "."), &watch, &unheard);
        sum += print_of_pack(pack);
        pack_close(pack);
        watch_free(&watch);
        diagnostics_free(&unheard);
    }
    return sum;
}

/* At that path, or else by its name in any folder. */
static const PackEntry *find_anywhere(const Pack *pack, const char *path)
{
    const PackEntry *entry = pack_find(pack, path);
    for (size_t i = 0; entry == NULL && i < pack->count; i++) {
        if (string_equal_folded(path_name(pack->entries[i].path), path_name(path))) {
            entry = &pack->entries[i];
        }
    }
    return entry;
}

static Fit fit_of_print(const Dependency *wanted, uint32_t print)
{
    return !wanted->is_vague && print == wanted->fingerprint ? FIT_SAME : FIT_CHANGED;
}

static void examine_pack(Arena *arena, Dependency *found)
{
    Diagnostics unheard = {0};
    Watch watch = {0};
    Pack *pack = pack_open(found->path, &watch, &unheard);
    const char *file = found->kind == NEEDS_TABLE ? found->name : found->inner;
    const PackEntry *entry = pack != NULL ? find_anywhere(pack, file) : NULL;
    if (entry != NULL && found->kind == NEEDS_TABLE) {
        found->fit = FIT_SAME;
    } else if (entry != NULL || (pack != NULL && pack->count > 0 && found->kind == NEEDS_PACK)) {
        found->fit = fit_of_print(found, print_of_pack(pack));
        found->inner = entry != NULL ? arena_string(arena, entry->path) : "";
    }
    pack_close(pack);
    watch_free(&watch);
    diagnostics_free(&unheard);
}

/* With its folder's links followed, but not its own: the next map lies beside the link. */
static const char *place_of(Arena *arena, const char *path)
{
    return path_join(arena, path_absolute(arena, path_folder(arena, path)), path_name(path));
}

Dependency dependency_at(Arena *arena, Dependency wanted, const char *path)
{
    Dependency found = wanted;
    found.fit = FIT_NONE;
    if (wanted.kind != NEEDS_MAP && wanted.kind != NEEDS_FILE) {
        found.path = path_absolute(arena, path);
        examine_pack(arena, &found);
        return found;
    }
    if (file_info(path).kind == FILE_FOLDER) {
        const char *in_maps = arena_format(arena, "%s/maps/%s", path, wanted.name);
        path =
            file_info(in_maps).kind == FILE_REGULAR ? in_maps : path_join(arena, path, wanted.name);
    }
    found.path = place_of(arena, path);
    if (file_info(path).kind == FILE_REGULAR && wanted.kind == NEEDS_FILE) {
        found.fit = fit_of_print(&wanted, print_of_file(path));
    } else if (locate_mod(arena, found.path) != NULL && wanted.kind == NEEDS_MAP) {
        /* Its folder has been zipped, or format 1 gave a path into an archive. */
        Dependency mod = {NEEDS_MOD, wanted.name, wanted.name, wanted.fingerprint, true};
        mod.path = locate_mod(arena, found.path);
        mod.inner =
            strcmp(mod.path, found.path) != 0 ? found.path + strlen(mod.path) + 1 : mod.name;
        examine_pack(arena, &mod);
        found = mod.fit != FIT_NONE ? mod : found;
    } else if (file_info(path).kind == FILE_REGULAR &&
               (file_type(path) == FILE_TYPE_MAP || file_type(path) == FILE_TYPE_JSON ||
                strcmp(path_name(path), wanted.name) == 0)) {
        found.fit = fit_of_print(&wanted, print_of_map(arena, found.path, wanted.inner));
    }
    return found;
}

static void add_found(Origin *origin, size_t index, Dependency dependency)
{
    dependency.name = path_name(dependency.path);
    dependency.fit = FIT_SAME;
    origin_insert(origin, index, dependency);
}

static void add_absolute_file(const char **name, void *context)
{
    Origin *origin = context;
    if (!path_is_absolute(*name) || origin->count >= DEPENDENCIES_MAX) {
        return;
    }
    const char *area = file_info(*name).kind == FILE_MISSING ? strrchr(*name, '#') : NULL;
    const char *path =
        area != NULL ? arena_substring(&origin->arena, *name, (size_t)(area - *name)) : *name;
    for (size_t i = 0; i < origin->count; i++) {
        if (origin->items[i].kind == NEEDS_FILE && strcmp(origin->items[i].path, path) == 0) {
            return;
        }
    }
    if (file_info(path).kind == FILE_REGULAR) {
        add_found(origin, origin->count,
                  (Dependency){NEEDS_FILE, .fingerprint = print_of_file(path), .path = path});
    }
}

static bool has_table(const Content *content, const char *name)
{
    const AssetList tables = catalogue_find(&content->catalogue, ASSET_TABLE, "");
    for (size_t i = 0; i < tables.count; i++) {
        if (tables.items[i].layer != LAYER_BUILT_IN &&
            string_equal_folded(path_name(tables.items[i].entry->path), name)) {
            return true;
        }
    }
    return false;
}

/* Returns whether one of them holds the map, which may be null. */
static bool add_packs(Origin *origin, const Content *content, const char *map)
{
    for (size_t i = LAYER_BUILT_IN + 1; i < content->layer_count; i++) {
        const Pack *pack = content->packs[i];
        const char *path = path_absolute(&origin->arena, pack->path);
        const size_t length = strlen(path);
        const bool holds = map != NULL && origin_holder(origin) == NULL &&
                           strncmp(map, path, length) == 0 && map[length] == '/' &&
                           pack_find(pack, map + length + 1) != NULL;
        if (!pack->beside_map && pack->outer == NULL) {
            add_found(origin, origin->count,
                      (Dependency){holds ? NEEDS_MOD : NEEDS_PACK, NULL,
                                   holds ? map + length + 1 : "", print_of_pack(pack),
                                   .path = path});
        }
    }
    return origin_holder(origin) != NULL;
}

Origin content_identify(Content *content, Level *level, const Origin *earlier)
{
    Origin origin = {0};
    Arena *arena = &origin.arena;
    const char *map = place_of(arena, level->file);
    origin.map = path_name(map);
    const Dependency *lost = earlier != NULL ? origin_holder(earlier) : NULL;
    const bool is_same_map =
        earlier != NULL && earlier->count > 0 && strcmp(path_name(level->file), earlier->map) == 0;
    const bool is_lost = is_same_map && lost != NULL && lost->fit == FIT_NONE;
    const bool has_holder =
        !is_lost && strcmp(path_folder(arena, map),
                           path_absolute(arena, path_join(arena, content->home, "maps"))) != 0;
    if (!add_packs(&origin, content, has_holder ? map : NULL) && has_holder) {
        const char *next = level->next != NULL && !path_is_absolute(level->next) ? level->next : "";
        add_found(&origin, 0,
                  (Dependency){NEEDS_MAP, NULL, next, print_of_map(arena, map, next), .path = map});
    }
    level_visit_names(level, add_absolute_file, &origin);
    for (size_t i = 0; earlier != NULL && i < earlier->count; i++) {
        const Dependency *item = &earlier->items[i];
        if (item->fit == FIT_NONE && (is_same_map || (item != lost && item->kind != NEEDS_FILE)) &&
            (item->kind != NEEDS_TABLE || !has_table(content, item->name))) {
            origin_insert(&origin, i, *item);
        }
    }
    return origin;
}

void origin_recognise_built_in(Origin *origin)
{
    Arena *arena = &origin->arena;
    const Dependency *map = origin_holder(origin);
    if (map != NULL && map->is_as_shipped && is_in_maps_folder(arena, map->path) &&
        locate_mod(arena, map->path) == NULL &&
        (file_info(map->path).kind == FILE_MISSING ||
         file_info(path_join(arena, map->path, "../../assets/pack.ini")).kind == FILE_REGULAR)) {
        origin_remove(origin, (size_t)(map - origin->items));
    }
}

static void add_once(Arena *arena, NameList *list, const char *path)
{
    path = path_absolute(arena, path);
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], path) == 0) {
            return;
        }
    }
    list->items[list->count++] = arena_string(arena, path);
}

NameList origin_packs(Arena *arena, const Origin *origin, NameList more)
{
    NameList packs = {arena_alloc(arena, origin->count + more.count, sizeof(const char *)), 0};
    for (size_t i = 0; i < origin->count; i++) {
        const Dependency *item = &origin->items[i];
        if (item->fit != FIT_NONE && item->kind != NEEDS_MAP && item->kind != NEEDS_FILE) {
            add_once(arena, &packs, item->path);
        }
    }
    for (size_t i = 0; i < more.count; i++) {
        add_once(arena, &packs, more.items[i]);
    }
    return packs;
}

/* Where the map is or was; null if that is not known. */
static const char *map_path(Arena *arena, const Origin *origin, Diagnostics *diagnostics)
{
    const Dependency *holder = origin_holder(origin);
    if (holder == NULL) {
        const char *home = home_find(arena, diagnostics);
        return home != NULL ? arena_format(arena, "%s/maps/%s", home, origin->map) : NULL;
    }
    return holder->kind == NEEDS_MOD && holder->path != NULL
               ? path_join(arena, holder->path, holder->inner)
               : holder->path;
}

Content *content_open_origin(Origin *origin, Level *level, NameList more, Diagnostics *diagnostics)
{
    Arena *arena = &level->arena;
    Diagnostics faults = {0};
    const char *map = map_path(arena, origin, &faults);
    level->file = arena_string(arena, map != NULL ? map : origin->map);
    origin->map = arena_string(&origin->arena, path_name(level->file));
    origin_restore_paths(origin, level);

    /* The art beside a map outlasts the map itself. */
    const Dependency *holder = origin_holder(origin);
    const bool has_place =
        map != NULL &&
        (holder == NULL || holder->fit != FIT_NONE ||
         (holder->kind == NEEDS_MAP && file_info(path_folder(arena, map)).kind == FILE_FOLDER));
    const NameList packs = origin_packs(arena, origin, more);
    Content *content = content_open(has_place ? map : NULL, packs.items, packs.count, &faults);
    diagnostics_move(&faults, SEVERITY_WARNING, diagnostics);
    for (size_t i = 0; content == NULL && i < origin->count; i++) {
        origin->items[i].fit =
            origin->items[i].kind == NEEDS_FILE ? origin->items[i].fit : FIT_NONE;
    }
    return content != NULL ? content : content_open(NULL, more.items, more.count, diagnostics);
}
