#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/table_reader.h"
#include "cinderhold/formats/text.h"
#include "content_state.h"

enum { TABLES_BYTES_MAX = 128 << 20, INNER_PACKS_MAX = 32, INNER_BYTES_MAX = 256 << 20 };

/* The one nearest the top: a zip may wrap all that it holds in a folder. */
static const PackEntry *find_manifest(const Pack *pack)
{
    const PackEntry *best = NULL;
    for (size_t i = 0; i < pack->count; i++) {
        const PackEntry *entry = &pack->entries[i];
        if (!entry->is_hidden && strcmp(path_name(entry->folded), "pack.ini") == 0 &&
            (best == NULL || strlen(entry->folded) < strlen(best->folded))) {
            best = entry;
        }
    }
    return best;
}

/* A zip within a mod is likely a stale copy of it. */
static bool is_inner_pack(const Pack *pack, const PackEntry *entry)
{
    const FileType type = file_type(entry->folded);
    return !entry->is_hidden && !path_is_in_maps(entry->folded) &&
           (type == FILE_TYPE_WAD || (type == FILE_TYPE_ZIP && pack->wrapper == NULL));
}

/* One that is at fault is left out, with a warning. False, with an error, past a limit. */
static bool adopt_inner_pack(Content *content, const Pack *outer, const PackEntry *entry,
                             Diagnostics *diagnostics)
{
    const char *path = pack_entry_path(outer, entry, &content->arena);
    content->inner_bytes += entry->size <= FILE_BYTES_MAX ? entry->size : 0;
    if (++content->inner_packs > INNER_PACKS_MAX || content->inner_bytes > INNER_BYTES_MAX) {
        diagnostics_error(
            diagnostics, (Place){.file = path},
            "with this one, the packs within packs pass the limit of %d, or of %d MiB",
            INNER_PACKS_MAX, INNER_BYTES_MAX >> 20);
        return false;
    }
    Buffer bytes = {0};
    Diagnostics faults = {0};
    Pack *pack = pack_read(outer, entry, &bytes, &faults)
                     ? pack_open_bytes(path, bytes.bytes, bytes.size, &faults)
                     : NULL;
    diagnostics_move(&faults, SEVERITY_WARNING, diagnostics);
    if (pack == NULL) {
        buffer_free(&bytes);
        return true;
    }
    pack->outer = outer;
    pack->bytes = bytes;
    return content_adopt_pack(content, pack, diagnostics);
}

bool content_adopt_pack(Content *content, Pack *pack, Diagnostics *diagnostics)
{
    if (pack == NULL) {
        return false;
    }
    const PackEntry *manifest = find_manifest(pack);
    bool read = true;
    /* A folder of downloads is no mod, though a map may lie in it. */
    for (size_t i = 0; i < pack->count && read && (manifest != NULL || !pack->beside_map); i++) {
        read = !is_inner_pack(pack, &pack->entries[i]) ||
               adopt_inner_pack(content, pack, &pack->entries[i], diagnostics);
    }
    content->packs = memory_reserve(content->packs, &content->pack_capacity,
                                    content->pack_count + 1, sizeof(Pack *));
    content->packs[content->pack_count++] = pack;
    Buffer bytes = {0};
    read &= manifest == NULL ||
            (pack_read(pack, manifest, &bytes, diagnostics) &&
             manifest_read_pack(pack_entry_path(pack, manifest, &content->arena), bytes.bytes,
                                bytes.size, pack, &content->aliases, diagnostics));
    buffer_free(&bytes);
    return read;
}

Pack *content_add_pack(Content *content, const char *path, Diagnostics *diagnostics)
{
    path = path_join(&content->arena, ".", path);
    for (size_t i = 0; i < content->pack_count; i++) {
        if (strcmp(content->packs[i]->path, path) == 0 && !content->packs[i]->beside_map) {
            return content->packs[i];
        }
    }
    Pack *pack = pack_open(path, &content->watch, diagnostics);
    return content_adopt_pack(content, pack, diagnostics) ? pack : NULL;
}

static bool is_among(Content *content, const char *folder, const char *const *packs, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (strcmp(path_relative(&content->arena, packs[i], folder), ".") == 0) {
            return true;
        }
    }
    return false;
}

static bool add_assets(Content *content, const char *folder, bool beside_map,
                       Diagnostics *diagnostics)
{
    Pack *pack = pack_open_assets(folder, &content->watch, diagnostics);
    if (pack != NULL) {
        pack->beside_map = beside_map;
    }
    return content_adopt_pack(content, pack, diagnostics);
}

static bool add_beside(Content *content, const char *folder, const char *const *packs, size_t count,
                       Diagnostics *diagnostics)
{
    return is_among(content, folder, packs, count) ||
           is_among(content, folder, &content->home, 1) ||
           is_among(content, folder, &content->packs[LAYER_BUILT_IN]->path, 1) ||
           add_assets(content, folder, true, diagnostics);
}

static bool add_mod_above(Content *content, const char *folder, const char *const *packs,
                          size_t count, Diagnostics *diagnostics)
{
    const char *top = locate_mod_above(&content->arena, folder);
    return top == NULL || add_beside(content, top, packs, count, diagnostics);
}

static bool add_layers(Content *content, const char *map, const char *const *packs, size_t count,
                       Diagnostics *diagnostics)
{
    bool opened = true;
    if (map != NULL) {
        const char *mod = locate_mod(&content->arena, map);
        if (mod == NULL) {
            const char *folder = path_folder(&content->arena, map);
            opened = add_mod_above(content, folder, packs, count, diagnostics) &&
                     add_beside(content, folder, packs, count, diagnostics);
        } else if (!is_among(content, mod, packs, count)) {
            opened = add_mod_above(content, mod, packs, count, diagnostics) &&
                     content_add_pack(content, mod, diagnostics) != NULL;
        }
    }
    for (size_t i = 0; i < count; i++) {
        /* A pack that is named twice counts where it is named last. */
        if (!is_among(content, packs[i], packs + i + 1, count - i - 1)) {
            opened &= content_add_pack(content, packs[i], diagnostics) != NULL;
        }
    }
    return opened;
}

static bool add_built_in(Content *content, const Content *earlier, Diagnostics *diagnostics)
{
    if (earlier == NULL) {
        return add_assets(content, path_join(&content->arena, content->home, "assets"), false,
                          diagnostics);
    }
    return content_adopt_pack(
        content, pack_copy_folder(earlier->packs[LAYER_BUILT_IN], &content->watch), diagnostics);
}

static Content *open_after(const Content *earlier, const char *map, const char *const *packs,
                           size_t pack_count, Diagnostics *diagnostics)
{
    Content *content = memory_alloc(1, sizeof *content);
    Arena *arena = &content->arena;
    content->home = home_find(arena, diagnostics);
    content->map = map != NULL ? arena_string(arena, map) : NULL;
    content->named_packs = (NameList){arena_alloc(arena, pack_count, sizeof *packs), pack_count};
    for (size_t i = 0; i < pack_count; i++) {
        content->named_packs.items[i] = arena_string(arena, packs[i]);
    }
    if (content->home == NULL || !add_built_in(content, earlier, diagnostics) ||
        !add_layers(content, map, packs, pack_count, diagnostics)) {
        content_close(content);
        return NULL;
    }
    content_index_layers(content);
    return content;
}

Content *content_open(const char *map, const char *const *packs, size_t pack_count,
                      Diagnostics *diagnostics)
{
    return open_after(NULL, map, packs, pack_count, diagnostics);
}

Content *content_open_after(const Content *earlier, const char *map, NameList packs,
                            Diagnostics *diagnostics)
{
    return open_after(earlier, map, packs.items, packs.count, diagnostics);
}

Content *content_reopen(const Content *content, Diagnostics *diagnostics)
{
    return content_open(content->map, content->named_packs.items, content->named_packs.count,
                        diagnostics);
}

const char *content_map(const Content *content)
{
    return content->map;
}

NameList content_packs(Content *content)
{
    NameList packs = {arena_alloc(&content->arena, content->layer_count, sizeof(const char *))};
    for (size_t i = LAYER_BUILT_IN + 1; i < content->layer_count; i++) {
        if (!content->packs[i]->beside_map && content->packs[i]->outer == NULL) {
            packs.items[packs.count++] = content->packs[i]->path;
        }
    }
    return packs;
}

void content_index_layers(Content *content)
{
    for (; content->layer_count < content->pack_count; content->layer_count++) {
        catalogue_add(&content->catalogue, content->packs[content->layer_count],
                      (int32_t)content->layer_count);
    }
    catalogue_sort(&content->catalogue);
}

void content_close(Content *content)
{
    if (content == NULL) {
        return;
    }
    for (size_t i = 0; i < content->pack_count; i++) {
        pack_close(content->packs[i]);
    }
    free(content->packs);
    catalogue_free(&content->catalogue);
    aliases_free(&content->aliases);
    watch_free(&content->watch);
    arena_free(&content->arena);
    free(content);
}

Tables *content_load_tables(Content *content, Diagnostics *diagnostics)
{
    const AssetList files = catalogue_find(&content->catalogue, ASSET_TABLE, "");
    Arena arena = {0};
    TableSource *sources = arena_alloc(&arena, files.count, sizeof *sources);
    Buffer bytes = {0};
    size_t total = 0;
    bool read = true;
    for (size_t i = 0; i < files.count && read; i++) {
        const Location location = locate_asset(content, &files.items[i]);
        read = location_read(location, &bytes, diagnostics);
        sources[i] = (TableSource){location.path, arena_copy(&arena, bytes.bytes, bytes.size, 1),
                                   bytes.size};
        total += bytes.size;
        if (total > TABLES_BYTES_MAX) {
            diagnostics_error(diagnostics, (Place){.file = location.path},
                              "together, the tables are larger than the limit of %d MiB",
                              TABLES_BYTES_MAX >> 20);
            read = false;
        }
    }
    buffer_free(&bytes);
    read &= episodes_check(content, diagnostics);
    Tables *tables = read ? tables_read(sources, files.count, diagnostics) : NULL;
    misplaced_report(content, tables, diagnostics);
    arena_free(&arena);
    return tables;
}

bool content_read_file(Content *content, const char *path, Buffer *out, Diagnostics *diagnostics)
{
    const Location location = locate_file(content, path);
    return location_read(location.path != NULL ? location : (Location){path}, out, diagnostics);
}

bool content_has_texture(const Content *content, const char *name)
{
    return catalogue_find(&content->catalogue, ASSET_TEXTURE, name).count > 0;
}

const char *content_home(const Content *content)
{
    return content->home;
}

bool content_changed(Content *content)
{
    return watch_changed(&content->watch);
}
