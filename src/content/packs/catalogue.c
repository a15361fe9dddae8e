#include "packs/catalogue.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/sim/tables.h"

enum { LUMP_PREFIX = 4, TEXTURE_FRAME_DIGITS = 3 };

static const char *const FOLDERS[] = {"sprites", "textures", "interface",
                                      "sounds",  "music",    "tables"};

bool catalogue_is_asset_folder(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        if (string_equal_folded(name, FOLDERS[i])) {
            return true;
        }
    }
    return false;
}

Folder catalogue_find_folder(const char *path, const char **rest)
{
    *rest = path;
    for (const char *end = strchr(path, '/'); end != NULL; end = strchr(*rest, '/')) {
        const char *part = *rest;
        *rest = end + 1;
        for (Folder folder = FOLDER_SPRITES; folder < FOLDER_NONE; folder++) {
            const size_t length = strlen(FOLDERS[folder]);
            if (part + length == end && memcmp(part, FOLDERS[folder], length) == 0) {
                return folder;
            }
        }
    }
    return FOLDER_NONE;
}

int32_t catalogue_frame_letter(char character)
{
    const char *const letters = FRAME_FILE_LETTERS;
    const char *found = strchr(letters, character == '\\' ? '^' : string_lower(character));
    return found != NULL && character != '\0' ? (int32_t)(found - letters) : -1;
}

/* Sets with sixteen rotations also have the views 9 and A to G, which lie between ours. */
static bool parse_pose(const char *text, FrameView *pose)
{
    pose->letter = (int8_t)catalogue_frame_letter(text[0]);
    pose->view = (int8_t)(text[1] >= '0' && text[1] <= '8' ? text[1] - '0' : VIEW_UNUSED);
    return pose->letter >= 0 && strchr("0123456789abcdefg", text[1]) != NULL;
}

static bool parse_poses(const char *text, FrameView *poses)
{
    const size_t length = strlen(text);
    poses[1].view = VIEW_UNUSED;
    return (length == 2 || length == 4) && parse_pose(text, &poses[0]) &&
           (length == 2 || parse_pose(text + 2, &poses[1])) &&
           (poses[0].view != VIEW_UNUSED || poses[1].view != VIEW_UNUSED);
}

static void add(Catalogue *catalogue, Asset asset, AssetKind kind, const char *name)
{
    asset.kind = kind;
    asset.name = name;
    catalogue->items =
        memory_reserve(catalogue->items, &catalogue->capacity, catalogue->count + 1, sizeof asset);
    catalogue->items[catalogue->count++] = asset;
}

/* Aseprite names its export NAME-Sheet. */
static void add_sheet(Catalogue *catalogue, Asset asset, AssetKind kind, const char *stem,
                      Folder folder)
{
    Arena *arena = &catalogue->arena;
    if (strcmp(stem, "sheet") == 0) {
        add(catalogue, asset, kind, path_name(path_folder(arena, asset.entry->folded)));
    } else if (folder == FOLDER_SPRITES || (folder == FOLDER_NONE && !asset.pack->beside_map)) {
        const bool suffixed = kind == ASSET_ATLAS && string_ends_folded(stem, "-sheet");
        add(catalogue, asset, kind,
            suffixed ? arena_substring(arena, stem, strlen(stem) - strlen("-sheet")) : stem);
    }
}

static void add_sprite(Catalogue *catalogue, Asset asset, const char *stem, Folder folder)
{
    Arena *arena = &catalogue->arena;
    const char *parent = path_name(path_folder(arena, asset.entry->folded));
    if (parse_poses(stem, asset.poses)) {
        asset.is_drawing = true;
        add(catalogue, asset, ASSET_SPRITE, parent);
    } else if (strlen(stem) > LUMP_PREFIX && parse_poses(stem + LUMP_PREFIX, asset.poses)) {
        asset.is_drawing = asset.lump_name = true;
        add(catalogue, asset, ASSET_SPRITE, arena_substring(arena, stem, LUMP_PREFIX));
    }
    add_sheet(catalogue, asset, ASSET_SHEET, stem, folder);
}

static void add_texture(Catalogue *catalogue, Asset asset, const char *stem, Folder folder)
{
    const bool spare = folder == FOLDER_NONE && asset.pack->beside_map;
    const AssetKind kind = spare ? ASSET_SPARE_TEXTURE : ASSET_TEXTURE;
    add(catalogue, asset, kind, stem);
    const char *dash = strrchr(stem, '-');
    int64_t frame = 0;
    if (dash != NULL && strlen(dash + 1) <= TEXTURE_FRAME_DIGITS &&
        string_to_integer(dash + 1, &frame) && frame >= 0) {
        asset.number = (int32_t)frame + 1;
        add(catalogue, asset, kind,
            arena_substring(&catalogue->arena, stem, (size_t)(dash - stem)));
    }
}

static void add_sound(Catalogue *catalogue, Asset asset, const char *stem, const char *within)
{
    const size_t folders = (size_t)(path_name(within) - within);
    add(catalogue, asset, ASSET_SOUND,
        arena_format(&catalogue->arena, "%.*s%s", (int)folders, within, stem));
    if (folders > 0) {
        add(catalogue, asset, string_starts_folded(stem, "ds") ? ASSET_SOUND : ASSET_SOUND_STEM,
            stem);
    }
}

/* Whether a folder of that name lies on the path, before `end`. */
static bool passes_through(const char *path, const char *end, const char *folder)
{
    const size_t length = strlen(folder);
    for (const char *part = path; part < end; part += strcspn(part, "/") + 1) {
        if (strncmp(part, folder, length) == 0 && part[length] == '/') {
            return true;
        }
    }
    return false;
}

/* Other games' pk3s keep pictures with sprites' names in folders that mean something else. */
static void add_picture(Catalogue *catalogue, Asset asset, const char *stem, Folder folder,
                        const char *within)
{
    const char *path = asset.entry->folded;
    const char *name = path_name(path);
    const bool loose = folder == FOLDER_NONE;
    const bool is_mask =
        passes_through(path, name, "brightmaps") || passes_through(path, within, "materials");
    const bool is_flat =
        loose && (passes_through(path, name, "graphics") || passes_through(path, name, "patches") ||
                  passes_through(path, name, "flats"));
    asset.rank = passes_through(path, within, "hires") ? RANK_HIRES : asset.rank;
    if (!is_mask && !is_flat && (folder == FOLDER_SPRITES || loose)) {
        add_sprite(catalogue, asset, stem, folder);
    }
    if (!is_mask && file_type(name) == FILE_TYPE_PICTURE && (folder == FOLDER_TEXTURES || loose)) {
        add_texture(catalogue, asset, stem, folder);
    }
}

static void add_entry(Catalogue *catalogue, Asset asset)
{
    const char *within = NULL;
    const Folder folder = catalogue_find_folder(asset.entry->folded, &within);
    const char *stem = path_stem(&catalogue->arena, within);
    const bool loose = folder == FOLDER_NONE;
    const FileType type = file_type(within);
    const bool lump = type == FILE_TYPE_LUMP;
    asset.rank = loose ? RANK_LOOSE : RANK_IN_ITS_FOLDER;

    if (lump && strcmp(stem, "playpal") == 0) {
        add(catalogue, asset, ASSET_PALETTE, "");
    } else if (type == FILE_TYPE_INI && folder == FOLDER_TABLES) {
        add(catalogue, asset, ASSET_TABLE, "");
    } else if (type == FILE_TYPE_PICTURE && folder == FOLDER_INTERFACE) {
        add(catalogue, asset, ASSET_INTERFACE, stem);
    } else if (type == FILE_TYPE_JSON) {
        add_sheet(catalogue, asset, ASSET_ATLAS, stem, folder);
    } else if (type == FILE_TYPE_PICTURE || lump) {
        add_picture(catalogue, asset, stem, folder, within);
    }
    if ((type == FILE_TYPE_SOUND || lump) && (folder == FOLDER_SOUNDS || loose)) {
        add_sound(catalogue, asset, stem, within);
    }
    if ((type == FILE_TYPE_SOUND || type == FILE_TYPE_TUNE) && (folder == FOLDER_MUSIC || loose)) {
        add(catalogue, asset, ASSET_MUSIC, stem);
    }
}

void catalogue_add(Catalogue *catalogue, const Pack *pack, int32_t layer)
{
    for (size_t i = 0; i < pack->count; i++) {
        if (!pack->entries[i].is_hidden) {
            add_entry(catalogue, (Asset){.pack = pack, .entry = &pack->entries[i], .layer = layer});
        }
    }
}

static int compare_name(const Asset *asset, AssetKind kind, const char *name)
{
    return asset->kind != kind ? (int)asset->kind - (int)kind
                               : string_compare_folded(asset->name, name);
}

static int compare_assets(const void *first, const void *second)
{
    const Asset *a = first;
    const Asset *b = second;
    int order = compare_name(a, b->kind, b->name);
    order = order != 0 ? order : a->layer - b->layer;
    order = order != 0 ? order : a->number - b->number;
    order = order != 0 ? order : (int)a->rank - (int)b->rank;
    return order != 0 ? order : strcmp(a->entry->folded, b->entry->folded);
}

void catalogue_sort(Catalogue *catalogue)
{
    if (catalogue->count > 0) {
        qsort(catalogue->items, catalogue->count, sizeof(Asset), compare_assets);
    }
}

void catalogue_free(Catalogue *catalogue)
{
    free(catalogue->items);
    arena_free(&catalogue->arena);
    *catalogue = (Catalogue){0};
}

static AssetList find_exactly(const Catalogue *catalogue, AssetKind kind, const char *name)
{
    size_t first = 0;
    for (size_t end = catalogue->count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        if (compare_name(&catalogue->items[middle], kind, name) < 0) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    size_t end = first;
    while (end < catalogue->count && compare_name(&catalogue->items[end], kind, name) == 0) {
        end++;
    }
    if (end == first) {
        return (AssetList){0};
    }
    return (AssetList){&catalogue->items[first], end - first};
}

AssetList catalogue_find(const Catalogue *catalogue, AssetKind kind, const char *name)
{
    AssetList list = find_exactly(catalogue, kind, name);
    if (list.count == 0 && string_starts_folded(name, GAME_PREFIX)) {
        list = find_exactly(catalogue, kind, name + strlen(GAME_PREFIX));
        while (list.count > 0 && list.items[list.count - 1].layer != LAYER_BUILT_IN) {
            list.count--;
        }
    }
    return list;
}

AssetList catalogue_newest(AssetList list)
{
    while (list.count > 0 && list.items[0].layer != list.items[list.count - 1].layer) {
        list.items++;
        list.count--;
    }
    return list;
}

const char *catalogue_suggest(const Catalogue *catalogue, AssetKind kind, const char *name)
{
    Suggestion suggestion = {.wanted = name};
    const char *previous = "";
    for (size_t i = 0; i < catalogue->count; i++) {
        const Asset *asset = &catalogue->items[i];
        if (asset->kind == kind && strcmp(asset->name, previous) != 0) {
            suggestion_offer(&suggestion, asset->name);
            previous = asset->name;
        }
    }
    return suggestion.best;
}
