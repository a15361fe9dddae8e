#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/table_reader.h"
#include "content_state.h"

enum { TABLES_BYTES_MAX = 128 << 20 };

/* The one nearest the top: a zip may wrap all that it holds in a folder. */
static const PackEntry *find_manifest(const Pack *pack)
{
    const PackEntry *best = NULL;
    for (size_t i = 0; i < pack->count; i++) {
        const PackEntry *entry = &pack->entries[i];
        if (strcmp(path_name(entry->folded), "pack.ini") == 0 &&
            (best == NULL || strlen(entry->folded) < strlen(best->folded))) {
            best = entry;
        }
    }
    return best;
}

bool content_adopt_pack(Content *content, Pack *pack, Diagnostics *diagnostics)
{
    if (pack == NULL) {
        return false;
    }
    content->packs = memory_reserve(content->packs, &content->pack_capacity,
                                    content->pack_count + 1, sizeof(Pack *));
    content->packs[content->pack_count++] = pack;
    const PackEntry *manifest = find_manifest(pack);
    Buffer bytes = {0};
    const bool read =
        manifest == NULL ||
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

/* A map in a folder called `maps` belongs to the mod that holds that folder. */
static bool add_beside_map(Content *content, const char *map, const char *const *packs,
                           size_t count, Diagnostics *diagnostics)
{
    Arena *arena = &content->arena;
    const char *folder = path_folder(arena, map);
    const char *parent = path_join(arena, folder, "..");
    const bool in_maps = string_equal_folded(path_relative(arena, parent, folder), "maps");
    const char *folders[] = {parent, folder};
    for (size_t i = in_maps ? 0 : 1; i < COUNT_OF(folders); i++) {
        if (!is_among(content, folders[i], packs, count) &&
            !is_among(content, folders[i], &content->home, 1) &&
            !is_among(content, folders[i], &content->packs[LAYER_BUILT_IN]->path, 1) &&
            !content_adopt_pack(content,
                                pack_open_beside_map(folders[i], &content->watch, diagnostics),
                                diagnostics)) {
            return false;
        }
    }
    return true;
}

static bool add_layers(Content *content, const char *map, const char *const *packs, size_t count,
                       Diagnostics *diagnostics)
{
    const char *assets = path_join(&content->arena, content->home, "assets");
    if (content_add_pack(content, assets, diagnostics) == NULL) {
        return false;
    }
    bool opened = true;
    if (map != NULL) {
        const char *mod = locate_mod(&content->arena, map);
        if (mod == NULL) {
            opened = add_beside_map(content, map, packs, count, diagnostics);
        } else if (!is_among(content, mod, packs, count)) {
            opened = content_add_pack(content, mod, diagnostics) != NULL;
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

Content *content_open(const char *map, const char *const *packs, size_t pack_count,
                      Diagnostics *diagnostics)
{
    Content *content = memory_alloc(1, sizeof *content);
    content->home = home_find(&content->arena, diagnostics);
    if (content->home == NULL || !add_layers(content, map, packs, pack_count, diagnostics)) {
        content_close(content);
        return NULL;
    }
    content_index_layers(content);
    return content;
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
    misplaced_report(content, diagnostics);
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
    Tables *tables = read ? tables_read(sources, files.count, diagnostics) : NULL;
    arena_free(&arena);
    return tables;
}

const char *content_home(const Content *content)
{
    return content->home;
}

bool content_changed(Content *content)
{
    return watch_changed(&content->watch);
}
